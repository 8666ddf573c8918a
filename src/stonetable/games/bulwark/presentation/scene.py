"""A view of Bulwark as the browser draws it, with the preview of every legal move."""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from stonetable.core.perspective import Perspective, Side
from stonetable.core.position import ONLOOKER
from stonetable.games.bulwark.presentation.aims import Aim, AimFinder, Impact, Mark, marks
from stonetable.games.bulwark.presentation.sentences import describe_crystal, describe_unit
from stonetable.games.bulwark.presentation.threats import Hits, Threat, ThreatFinder, ThreatMap
from stonetable.games.bulwark.rules.board import Turn
from stonetable.games.bulwark.rules.geometry import FACINGS, GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE
from stonetable.games.bulwark.rules.units import Shot, Unit


class TabletStrike(TypedDict):
    right: int
    forward: int
    damage: int


class Tablet(TypedDict):
    unit: str
    health: int
    shot: Shot
    strikes: list[TabletStrike]
    """For a unit that faces north."""
    label: str


class SceneCrystal(TypedDict):
    side: Side
    unit: str
    health: int
    """0 is rubble."""
    full: int
    facing: int
    """Eighths of a turn, clockwise from north."""
    point: Side | None
    """For rubble, the side that scored by it."""
    label: str


class Volley(TypedDict):
    cell: str
    side: Side
    unit: str
    marks: list[Mark]


class Threats(TypedDict):
    """A threat map gives, by cell, the units that could break the crystal there in one placement.

    The units are a bit mask over the other side's list in `reserves`. Safe crystals are left out.
    """

    now: dict[str, int]
    """The map for both sides' crystals, as the board stands."""
    maps: list[dict[str, int]]
    """The maps that the aims leave for the mover's crystals, the new one included."""
    by_aim: dict[str, dict[str, list[int]]]
    """Laid out as `aims` is: an index into `maps`."""
    origins: list[list[int]]
    """Each is, by place in the reserve, the cells from which that unit breaks some crystal.

    The cells are a bit mask, from a1 along each rank. It may hold the cell of the unit being aimed.
    """
    now_origins: list[int]
    """For each crystal of `now`, in its order: an index into `origins`."""
    map_origins: list[list[int]]
    """The same for each of `maps`."""


class BulwarkScene(TypedDict):
    board: dict[str, SceneCrystal]
    high_ground: list[str]
    tablets: dict[str, Tablet]
    """Every unit, by name."""
    holder: Side | None
    """Whose hand is face up."""
    hand: list[str]
    """Oldest first: the unit drawn last is at the end."""
    hand_sizes: dict[Side, int]
    reserves: dict[Side, list[str]]
    aims: dict[str, dict[str, list[Aim]]]
    """By unit, cell and facing. The tower has one aim for each cell. Empty out of turn."""
    best_facings: dict[str, dict[str, list[int]]]
    """By unit and cell: the facings with the best immediate result. Left out if all are equal."""
    threats: Threats
    last: Volley | None
    hides: NotRequired[list[Literal["facings", "reserve"]]]
    """The controls that a lesson leaves out, because a later lesson teaches them."""


_Impacts = dict[str, dict[int, list[Impact]]]
"""By unit, cell and facing."""


def scene(view: BulwarkView, perspective: Perspective) -> BulwarkScene:
    units = view.units
    reserves = {perspective.side(seat): list(reserve) for seat, reserve in enumerate(view.reserves)}
    finder = AimFinder(view.board_state, view.seat, perspective)
    aims: dict[str, dict[str, list[Aim]]] = {}
    impacts: _Impacts = {}
    for unit in dict.fromkeys(view.hand if view.legal_moves else ()):
        aims[unit], impacts[unit] = {}, {}
        for cell in view.board_state.empty:
            aims[unit][GRID.names[cell]], impacts[unit][cell] = finder.at(unit, cell)
    return {
        "board": {
            cell: {
                "side": perspective.side(crystal.seat),
                "unit": crystal.unit,
                "health": crystal.health,
                "full": units[crystal.unit].health,
                "facing": FACINGS.index(crystal.facing),
                "point": None if crystal.health else perspective.side(1 - crystal.seat),
                "label": describe_crystal(crystal, units[crystal.unit].health, perspective),
            }
            for cell, crystal in view.board.items()
        },
        "high_ground": list(view.high_ground),
        "tablets": {name: _tablet(unit) for name, unit in units.items()},
        "holder": None if view.seat == ONLOOKER else perspective.side(view.seat),
        "hand": list(view.hand),
        "hand_sizes": {side: min(HAND_SIZE, len(reserve)) for side, reserve in reserves.items()},
        "reserves": reserves,
        "aims": aims,
        "best_facings": _best_facings(impacts),
        "threats": _threats(view, impacts),
        "last": _volley(view.last_turn, perspective) if view.last_turn else None,
    }


def owners(view: BulwarkView) -> list[list[int | None]]:
    living = {cell: crystal.seat for cell, crystal in view.board.items() if crystal.health}
    return [[living.get(cell) for cell in row] for row in GRID.rows]


def _best_facings(impacts: _Impacts) -> dict[str, dict[str, list[int]]]:
    best: dict[str, dict[str, list[int]]] = {unit: {} for unit in impacts}
    for unit, cells in impacts.items():
        for cell, facings in cells.items():
            values = [impact.value for impact in facings]
            if values.count(top := max(values)) < len(values):
                best[unit][GRID.names[cell]] = [at for at, each in enumerate(values) if each == top]
    return best


def _threats(view: BulwarkView, impacts: _Impacts) -> Threats:
    origins: dict[Threat, int] = {}
    finders = [
        ThreatFinder(view.board_state, seat, view.reserves[1 - seat], origins) for seat in (0, 1)
    ]
    now = () if view.over else finders[0].now() + finders[1].now()
    maps: dict[ThreatMap, int] = {}

    def by_facing(unit: str, cell: int, facings: list[Impact]) -> list[int]:
        known: dict[Hits, int] = {}
        for _, _, hits in facings:
            if hits not in known:
                known[hits] = maps.setdefault(finders[view.seat].after(unit, cell, hits), len(maps))
        return [known[impact.hits] for impact in facings]

    by_aim = {
        unit: {GRID.names[cell]: by_facing(unit, cell, each) for cell, each in cells.items()}
        for unit, cells in impacts.items()
    }
    return {
        "now": {cell: units for cell, units, _ in now},
        "maps": [{cell: units for cell, units, _ in each} for each in maps],
        "by_aim": by_aim,
        "origins": [list(each) for each in origins],
        "now_origins": [number for _, _, number in now],
        "map_origins": [[number for _, _, number in each] for each in maps],
    }


@lru_cache(maxsize=256)
def _tablet(unit: Unit) -> Tablet:
    return {
        "unit": unit.name,
        "health": unit.health,
        "shot": unit.shot,
        "strikes": [
            {"right": right, "forward": forward, "damage": damage}
            for right, forward, damage in unit.strikes
        ],
        "label": describe_unit(unit),
    }


def _volley(turn: Turn, perspective: Perspective) -> Volley:
    unit, cell, _ = PLACEMENTS[turn.move]
    side = perspective.side(turn.seat)
    return {"cell": GRID.names[cell], "side": side, "unit": unit, "marks": marks(turn)}
