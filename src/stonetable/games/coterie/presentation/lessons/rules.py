"""The lessons that teach Coterie's rules."""

from stonetable.core.interfaces.lessons import Lesson
from stonetable.games.coterie.presentation.lessons import reasons
from stonetable.games.coterie.rules.position import CoteriePosition

_SPARE = ["1111", "0220", "1202", "2030", "2112", "0321", "3121", "2231"]


def _deal(first: str, second: str) -> dict[str, list[list[str]]]:
    """A deal whose hands begin with these tiles, and are filled up with spare ones."""
    return {"hands": [(tiles.split() + _SPARE)[:8] for tiles in (first, second)]}


def _praise_capture(after: CoteriePosition) -> str:
    ((_, ours, theirs),) = reasons.contacts(after)
    if ours == theirs:
        return f"It's yours! {ours} against {theirs} is enough. More studs would take it too."
    return f"It's yours! Your {ours} studs beat its {theirs}. The same number would take it too."


RULE_LESSONS: list[Lesson[CoteriePosition]] = [
    Lesson(
        "Take a tile",
        "Take the red tile on b3: put yours beside it, and match or beat its studs on that side.",
        _deal("2123", "0103"),
        ["2123@b3"],
        goal=lambda after: after.score[0] == 0,
        solution="0103@c3",
        praise=_praise_capture,
        why_not=reasons.why_nothing_taken,
    ),
    Lesson(
        "An exact match",
        "Take both red tiles. Match one's studs exactly, and it attacks its neighbours for you.",
        _deal("1312 3331", "2011"),
        ["1312@b3", "2011@d1", "3331@c3"],
        goal=lambda after: after.score[0] == 0,
        solution="0220@a3",
        praise="Two in one move! An exact match is called a coterie: the tile that you take "
        "fights for you at once.",
        why_not=reasons.why_some_are_left,
    ),
    Lesson(
        "A cascade",
        "One exact match can make the next. Take all three red tiles with one move.",
        _deal("0201 2002 0110", "2011 1021"),
        ["0201@b2", "2011@d1", "2002@c2", "1021@a4", "0110@c3"],
        goal=lambda after: after.score[0] == 0,
        solution="1111@a2",
        praise="All three! A tile taken by an exact match then loses a stud from every side.",
        why_not=reasons.why_some_are_left,
    ),
    Lesson(
        "Wear",
        "They took your tile on b2 with an exact match, which cost it a stud on every side. "
        "Take it back.",
        _deal("3333", "1113"),
        ["3333@b2", "1113@c2"],
        goal=lambda after: after.board["b2"].seat == 0,
        solution="2030@b3",
        praise="It's yours again. A worn tile is easier to take, for both of you.",
        why_not=reasons.why_some_are_left,
    ),
]
