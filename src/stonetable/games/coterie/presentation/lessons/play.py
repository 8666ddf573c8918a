"""The lessons that teach how to play Coterie well. `make advice` checks what each one advises."""

# ruff: noqa: SIM905  A list would put each move on a line of its own.

from stonetable.core.interfaces.lessons import Lesson
from stonetable.games.coterie.presentation.lessons import reasons
from stonetable.games.coterie.rules.position import CoteriePosition


def _deal(first: str, second: str) -> dict[str, list[list[str]]]:
    return {"hands": [first.split(), second.split()]}


PLAY_LESSONS: list[Lesson[CoteriePosition]] = [
    Lesson(
        "Hide a weak side",
        "Only a side that faces an empty cell can be attacked. Take a tile, and leave your new "
        "one where they can't take it.",
        _deal("1021 2002 1022 1121 2022 1311 3202 3212", "2101 3001 1130 2102 1311 1203 1033 3113"),
        "3202@d1 1203@c1 3212@c2 1033@d2 1311@d3".split(),
        goal=reasons.takes_safely,
        solution="3113@d4",
        praise="Your weak sides are covered, and only your 3 studs face an empty cell.",
        why_not=reasons.why_not_safe,
        topic="play",
    ),
    Lesson(
        "Use the corners",
        "The edge of the board guards any side that faces it. Place your first tile where they "
        "can't take it.",
        _deal("1111 2011 0221 1202 0330 3013 2122 2222", "1111 2101 1022 0212 2220 1122 2212 2222"),
        [],
        goal=lambda after: reasons.retaking(after) is None,
        solution="0330@a4",
        praise="A corner leaves only two sides open, and yours are the strong ones.",
        why_not=reasons.why_exposed,
        topic="play",
    ),
    Lesson(
        "Read the other hand",
        "Look at their two tiles: which way can't they attack? Take a tile, and leave your new "
        "one where they can't take it.",
        _deal("3010 1003 2021 3101 1221 1113 1123 2033", "1111 2110 2111 0032 2310 2022 1321 3212"),
        "2033@d4 3212@d3 1123@d2 2022@d1 1221@c1 2310@c2 3101@c3 0032@c4 1113@b1 2111@b2 "
        "2021@b3".split(),
        goal=reasons.takes_safely,
        solution="1321@b4",
        praise="One stud is enough there, because neither of their tiles has any on its right.",
        why_not=reasons.why_not_safe,
        topic="play",
    ),
    Lesson(
        "Keep a tile for last",
        "You place the last tile, and nothing can answer it. Choose which one to keep, and win "
        "the game.",
        _deal("2101 0301 0131 1121 2121 2013 3130 3122", "2020 1102 2012 1121 1113 2121 1321 3122"),
        "2013@d1 3122@d2 3130@d3 1113@c2 1121@c1 2121@b1 3122@a1 1102@c3 0131@d4 1121@c4 2121@b4 "
        "2012@b2 0301@b3".split(),
        goal=lambda after: reasons.best_finish(after).score[1] > 8,
        solution="2020@a2",
        praise="You kept your strongest tile, and it had the last word.",
        why_not=reasons.why_not_won,
        topic="play",
        follow_up=reasons.rest_of_game,
    ),
]
