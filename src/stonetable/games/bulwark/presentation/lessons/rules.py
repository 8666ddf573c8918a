"""The lessons that teach Bulwark's rules."""

from stonetable.core.interfaces.exercises import Verdict
from stonetable.core.interfaces.lessons import Lesson, rejected
from stonetable.games.bulwark.presentation.lessons import reasons
from stonetable.games.bulwark.presentation.scene import BulwarkScene, Threats
from stonetable.games.bulwark.rules.position import BulwarkPosition
from stonetable.games.bulwark.rules.ruleset import DECK_SIZES

_CLOSE_FIGHTERS = ["swordsman", "knight", "axeman", "berserker", "ram", "guard"] * 3


def deal(first: str, second: str) -> dict[str, object]:
    """Decks that begin with these units."""
    decks = zip((first, second), DECK_SIZES, strict=True)
    return {"decks": [(units.split() + _CLOSE_FIGHTERS)[:size] for units, size in decks]}


def _before_threats(scene: BulwarkScene) -> BulwarkScene:
    none: Threats = {
        "origins": [],
        "now_origins": [],
        "map_origins": [],
        "now": {},
        "maps": [],
        "by_aim": {},
    }
    return {**scene, "threats": none, "hides": ["reserve"]}


def _before_turning(scene: BulwarkScene) -> BulwarkScene:
    return {**_before_threats(scene), "hides": ["facings", "reserve"]}


def _turned_by_hand(scene: BulwarkScene) -> BulwarkScene:
    """With no best facings to start on, the player has to turn the unit."""
    return {**_before_threats(scene), "best_facings": {}}


def _archer_is_safe(after: BulwarkPosition) -> bool:
    return reasons.unit_of(after.moves[-1]) == "archer" and not reasons.threat(after)


def _why_archer_is_not_safe(after: BulwarkPosition) -> Verdict:
    unit = reasons.unit_of(after.moves[-1])
    if unit == "archer":
        return reasons.why_in_reach(after)
    return rejected(f"That is your {unit}. It's the archer, with 2 health, that needs shelter.")


RULE_LESSONS: list[Lesson[BulwarkPosition]] = [
    Lesson(
        "Break a crystal",
        "Break the red crystal, which has 3 health. Your crossbowman deals 3, two cells ahead.",
        deal("ram", "guard crossbowman slinger"),
        ["ram@c4:S"],
        goal=lambda after: after.score == (0, 1),
        solution="crossbowman@c2:N",
        praise="Broken, and that's a point! Gold studs show where a unit strikes. It strikes only "
        "once, as you place it.",
        simplify=_before_turning,
        why_not=reasons.why_not_broken,
    ),
    Lesson(
        "Aiming",
        "Break both red crystals at once. Place the axeman on a star marked 2, and turn it with "
        "the arrows.",
        deal("pikeman slinger", "tower axeman guard tower"),
        ["pikeman@c4:N", "tower@a1", "slinger@d3:E"],
        goal=lambda after: after.score == (0, 2),
        solution="axeman@c3:NE",
        praise="Two at once! On an arrow, a star is a break and a ring is a wound. From now on, a "
        "unit starts on its best facing.",
        simplify=_turned_by_hand,
        why_not=reasons.why_not_broken,
    ),
    Lesson(
        "Spare your knight",
        "A strike hits friends too, and red marks warn you. Break their ram, but not your knight.",
        deal("knight berserker swordsman pikeman", "ram"),
        ["knight@b2:N", "ram@a1:NE"],
        goal=lambda after: after.score == (1, 0),
        solution="pikeman@a3:S",
        praise="Well aimed. If you break one of your own crystals, they get the point.",
        simplify=_before_threats,
        why_not=reasons.why_not_broken,
    ),
    Lesson(
        "Threats",
        "A violet warning means that a unit in their Reserve could break yours: press it to see "
        "how. Find a safe cell for your archer.",
        deal("tower guard", "guard archer guard tower"),
        ["tower@b2", "guard@a2:W", "guard@b1:S"],
        goal=_archer_is_safe,
        solution="archer@a1:N",
        praise="Safe. You never see their hand, but the Reserve shows all that it could hold.",
        why_not=_why_archer_is_not_safe,
    ),
    Lesson(
        "Siege walls",
        "In Siege, towers and rubble stop straight shots. Break the archer behind its walls.",
        deal("tower tower crossbowman ballista slinger", "archer tower")
        | {"high_ground": ["a5", "c3", "e1"]},
        ["tower@a2", "archer@a1:S", "tower@b1", "tower@b2"],
        goal=lambda after: after.score == (1, 0),
        solution="slinger@b3:S",
        praise="A lob clears any wall. And a unit on the high ground adds 1 to each strike.",
        variant="siege",
        why_not=reasons.why_not_broken,
    ),
]
