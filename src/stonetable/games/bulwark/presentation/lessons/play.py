"""The lessons that teach how to play Bulwark well. `make advice` checks what each one advises."""

# ruff: noqa: SIM905  A list would put each move on a line of its own.

from stonetable.core.interfaces.exercises import Verdict
from stonetable.core.interfaces.lessons import Lesson
from stonetable.games.bulwark.presentation.lessons import reasons
from stonetable.games.bulwark.presentation.lessons.rules import deal
from stonetable.games.bulwark.rules.position import BulwarkPosition


def _breaks(after: BulwarkPosition) -> bool:
    return bool(reasons.enemies_broken(reasons.last_turn(after)))


def _sets_up_a_break(after: BulwarkPosition) -> bool:
    return any(health <= reasons.hardest_blow(after) for health in reasons.health_left(after))


def _why_not_cheapest(after: BulwarkPosition) -> Verdict:
    return reasons.why_wasteful(after) if _breaks(after) else reasons.why_not_broken(after)


PLAY_LESSONS: list[Lesson[BulwarkPosition]] = [
    Lesson(
        "Stand out of reach",
        "They have only close fighters left. Break a red crystal from a cell that they can't "
        "strike.",
        deal(
            "ram pikeman slinger tower swordsman archer guard ballista lancer catapult berserker "
            "axeman knight",
            "catapult axeman slinger lancer ballista knight guard berserker ram tower archer "
            "swordsman",
        ),
        "pikeman@e1:W catapult@e4:S ram@d4:E axeman@c5:E tower@d5 slinger@d3:SW archer@c2:N "
        "lancer@c4:S guard@a5:N knight@b2:SW slinger@e3:S berserker@a3:NW swordsman@b3:W "
        "ram@d2:NE lancer@c3:SW ballista@a2:N berserker@c1:NW archer@a1:E".split(),
        goal=lambda after: _breaks(after) and not reasons.threat(after),
        solution="axeman@b1:NW",
        praise="A point, and no empty cell is left beside you for them to strike from.",
        why_not=reasons.why_not_safe,
        topic="play",
    ),
    Lesson(
        "Wound now, break later",
        "Nothing that you hold can break their knight. Wound it, so that another of your units "
        "could finish it next turn.",
        deal("knight", "guard slinger crossbowman tower"),
        ["knight@c3:N"],
        goal=_sets_up_a_break,
        solution="slinger@b1:N",
        praise="Wounds never heal, so your next strike can break it.",
        why_not=reasons.why_no_break_follows,
        topic="play",
    ),
    Lesson(
        "Tower and guard first",
        "Early on there is little to hit, so a good strike is wasted. Play a unit with 6 health "
        "or more, and keep your striker.",
        deal("swordsman", "knight tower guard"),
        ["swordsman@b4:S"],
        goal=lambda after: reasons.unit_of(after.moves[-1]) in ("tower", "guard"),
        solution="tower@c3",
        praise="It is hard to break, and you won't be left holding it when there is plenty to hit.",
        why_not=reasons.why_wasteful,
        topic="play",
    ),
    Lesson(
        "Keep heavy strikers",
        "All three of your units can break their ram. Do it with the one that has the fewest "
        "studs.",
        deal("ram", "berserker knight crossbowman"),
        ["ram@c3:S"],
        goal=lambda after: _breaks(after) and reasons.unit_of(after.moves[-1]) == "crossbowman",
        solution="crossbowman@c1:N",
        praise="The same point, and you keep two units that can each hit several crystals on a "
        "full board.",
        why_not=_why_not_cheapest,
        topic="play",
    ),
]
