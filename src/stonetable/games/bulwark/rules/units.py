"""The fourteen units. Records name only their variant, so this table must never change."""

from typing import Final, Literal, NamedTuple

Shot = Literal["melee", "straight", "lob"]


class Unit(NamedTuple):
    name: str
    health: int
    shot: Shot
    strikes: tuple[tuple[int, int, int], ...]
    """Each is (right, forward, damage), for a unit that faces north."""


TOWER: Final = "tower"

UNITS: Final = (
    Unit("swordsman", 5, "melee", ((-1, 0, 2), (0, 1, 3), (1, 0, 2))),
    Unit("knight", 5, "melee", ((-1, 1, 2), (0, 1, 3), (1, 1, 2))),
    Unit("pikeman", 3, "melee", ((0, 1, 2), (0, 2, 3))),
    Unit("axeman", 4, "melee", ((-1, 1, 3), (1, 1, 3))),
    Unit("berserker", 3, "melee", ((0, 1, 3), (1, 0, 3), (0, -1, 1), (-1, 0, 3))),
    Unit("guard", 6, "melee", ((-1, 0, 1), (0, 1, 1), (1, 0, 1))),
    Unit("lancer", 4, "melee", ((0, 1, 1), (0, 2, 4))),
    Unit("ram", 3, "melee", ((0, 1, 4),)),
    Unit("archer", 2, "straight", ((0, 2, 3), (0, 3, 4))),
    Unit("crossbowman", 4, "straight", ((0, 2, 3),)),
    Unit("ballista", 3, "straight", ((0, 1, 2), (0, 2, 2), (0, 3, 2))),
    Unit("catapult", 3, "lob", ((0, 2, 1), (-1, 3, 2), (0, 3, 3), (1, 3, 2))),
    Unit("slinger", 3, "lob", ((-1, 2, 2), (1, 2, 2))),
    Unit("tower", 9, "melee", ()),
)
