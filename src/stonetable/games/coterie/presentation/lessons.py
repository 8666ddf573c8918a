"""Coterie's four lessons, of one move each."""

from stonetable.core.interfaces.lessons import Lesson
from stonetable.games.coterie.rules.plain import Wave
from stonetable.games.coterie.rules.position import CoteriePosition

_SPARE = ["1111", "0220", "1202", "2030", "2112", "0321", "3121", "2231"]


def _deal(first: str, second: str) -> dict[str, list[list[str]]]:
    """A deal whose hands begin with these tiles, and are filled up with spare ones."""
    return {"hands": [(tiles.split() + _SPARE)[:8] for tiles in (first, second)]}


def _waves(position: CoteriePosition) -> tuple[Wave, ...]:
    return position.last_turn.waves if position.last_turn else ()


LESSONS: list[Lesson[CoteriePosition]] = [
    Lesson(
        "A stronger notch",
        "Put a tile beside the garnet one, so that more of your studs face fewer of its studs.",
        _deal("2123", "0103"),
        ["2123@b3"],
        goal=lambda after: any(wave.converted for wave in _waves(after)),
        solution="0103@c3",
        praise="More studs take the tile. Whoever owns more tiles at the end wins.",
    ),
    Lesson(
        "A coterie",
        "Face the tile on b3 with exactly as many studs as it shows you, and watch what it does.",
        _deal("1312 3331", "2011"),
        ["1312@b3", "2011@d1", "3331@c3"],
        goal=lambda after: after.score[0] == 0,
        solution="0220@a3",
        praise="An exact match is a coterie: the tile that you take fires too, for you.",
    ),
    Lesson(
        "A cascade",
        "One match can make the next. Take all three garnet tiles with one move.",
        _deal("0201 2002 0110", "2011 1021"),
        ["0201@b2", "2011@d1", "2002@c2", "1021@a4", "0110@c3"],
        goal=lambda after: after.score[0] == 0,
        solution="1111@a2",
        praise="Each match fired the next tile, link by link.",
    ),
    Lesson(
        "Wear",
        "Your tile on b2 had three studs a side until a coterie took it and wore it. Take it back.",
        _deal("3333", "1113"),
        ["3333@b2", "1113@c2"],
        goal=lambda after: after.board["b2"].seat == 0,
        solution="2030@b3",
        praise="A tile taken by a coterie loses a stud from every side, so it is easier to take.",
    ),
]
