"""A view of Bulwark as the browser draws it, with the preview of every legal move."""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from stonetable.core.perspective import Perspective, Side
from stonetable.core.position import ONLOOKER
from stonetable.games.bulwark.presentation.sentences import describe_crystal, describe_unit, effect
from stonetable.games.bulwark.presentation.threats import Hits, Threat, ThreatFinder
from stonetable.games.bulwark.rules.board import BoardState, Strike, Turn
from stonetable.games.bulwark.rules.geometry import FACINGS, GRID
from stonetable.games.bulwark.rules.notation import MOVES, PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE, RuleSet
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


class Mark(TypedDict):
    cell: str
    hits: Literal["enemy", "friend", "nothing"]
    """Relative to the seat that strikes."""
    damage: int
    """The damage taken. Where nothing is hit, the damage that a crystal would take at most."""
    breaks: bool
    blocked_by: str | None


class Aim(TypedDict):
    move: str
    marks: list[Mark]
    says: str


class Volley(TypedDict):
    cell: str
    side: Side
    unit: str
    marks: list[Mark]


class Threats(TypedDict):
    """What could be broken in one placement.

    A threat map gives, for each crystal that could be, an index into `origins`.
    """

    origins: list[list[int]]
    """By place in the other side's reserve: the cells from which that unit breaks the crystal.

    The cells are a bit mask, from a1 along each rank. It may hold the cell of the unit being aimed.
    """
    now: dict[str, int]
    """The map for both sides' crystals, as the board stands."""
    maps: list[dict[str, int]]
    """Each distinct map that an aim leaves for the mover's crystals, the new one included."""
    by_aim: dict[str, dict[str, list[int]]]
    """Laid out as `aims` is: an index into `maps`. Where all facings agree, there is just one."""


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


def scene(view: BulwarkView, perspective: Perspective) -> BulwarkScene:
    units = view.units
    reserves = {perspective.side(seat): list(reserve) for seat, reserve in enumerate(view.reserves)}
    aims = _aims(view, perspective)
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
        "best_facings": _best_facings(aims, ends_game=len(view.board_state.empty) == 1),
        "threats": _threats(view, aims),
        "last": _volley(view.last_turn, perspective) if view.last_turn else None,
    }


def owners(view: BulwarkView) -> list[list[int | None]]:
    living = {cell: crystal.seat for cell, crystal in view.board.items() if crystal.health}
    return [[living.get(cell) for cell in row] for row in GRID.rows]


def _aims(view: BulwarkView, perspective: Perspective) -> dict[str, dict[str, list[Aim]]]:
    board = view.board_state
    in_the_way = sum(
        1 << cell
        for cell, crystal in enumerate(board.crystals)
        if crystal and (crystal.health or board.rules.siege)
    )
    return {
        unit: {
            GRID.names[cell]: [
                _aim(board.strike(view.seat, aim["move"]), perspective)
                if crossed & in_the_way
                else aim
                for crossed, aim in _aims_on_empty_board(
                    board.rules.units[unit], cell, cell in board.high_ground
                )
            ]
            for cell in board.empty
        }
        for unit in (view.hand if view.legal_moves else ())
    }


def _best_facings(
    aims: dict[str, dict[str, list[Aim]]], ends_game: bool
) -> dict[str, dict[str, list[int]]]:
    best: dict[str, dict[str, list[int]]] = {unit: {} for unit in aims}
    for unit, cells in aims.items():
        for cell, facings in cells.items():
            results = [_result(aim["marks"], ends_game) for aim in facings]
            if (top := max(results)) != min(results):
                best[unit][cell] = [facing for facing, each in enumerate(results) if each == top]
    return best


def _result(marks: list[Mark], ends_game: bool) -> tuple[int, int, int]:
    """Orders strikes by points, then by damage, and then by how little they hurt their own side.

    Points and damage are net of the mover's own losses. A wound to one's own crystal costs nothing
    once the game is over, so the last move goes by the tie-break alone.
    """
    points = dealt = suffered = 0
    for mark in marks:
        if mark["hits"] == "enemy":
            points, dealt = points + mark["breaks"], dealt + mark["damage"]
        elif mark["hits"] == "friend":
            points, suffered = points - mark["breaks"], suffered + mark["damage"]
    return points, dealt if ends_game else dealt - suffered, -suffered


def _threats(view: BulwarkView, aims: dict[str, dict[str, list[Aim]]]) -> Threats:
    board, siege = view.board_state, view.rules.siege
    finders = [ThreatFinder(board, seat, view.reserves[1 - seat]) for seat in (0, 1)]
    maps: dict[tuple[tuple[str, Threat], ...], int] = {}

    def by_facing(unit: str, cell: int, facings: list[Aim]) -> list[int]:
        known: dict[Hits, int] = {}
        indices = []
        for aim in facings:
            # A hit on an enemy changes no threat, unless it leaves rubble that stops shots.
            hits: Hits = ()
            for mark in aim["marks"]:
                if mark["hits"] == "friend" or (siege and mark["breaks"]):
                    hits += ((GRID.numbers[mark["cell"]], mark["damage"]),)
            if hits not in known:
                threats = finders[view.seat].after(unit, cell, hits)
                known[hits] = maps.setdefault(tuple(threats.items()), len(maps))
            indices.append(known[hits])
        return indices if len(set(indices)) > 1 else indices[:1]

    by_aim = {
        unit: {cell: by_facing(unit, GRID.numbers[cell], each) for cell, each in cells.items()}
        for unit, cells in aims.items()
    }
    now = {} if view.over else finders[0].now() | finders[1].now()
    origins: dict[Threat, int] = {}
    now_map, *aimed_maps = [
        {cell: origins.setdefault(threat, len(origins)) for cell, threat in each}
        for each in (now.items(), *maps)
    ]
    return {
        "origins": [list(each) for each in origins],
        "now": now_map,
        "maps": aimed_maps,
        "by_aim": by_aim,
    }


# Cached because most of a scene's hundreds of aims hit nothing, and are the same in every game.
# The key is the unit, since a key that held a whole rule set would keep its tables in memory.
@lru_cache(maxsize=2048)
def _aims_on_empty_board(unit: Unit, cell: int, high: bool) -> list[tuple[int, Aim]]:
    """By facing: the cells that the strike reaches or crosses, and its aim if all are empty."""
    rules = RuleSet("", unit_table=(unit,))
    board = BoardState.initial(rules, (cell,) if high else ())
    return [
        (
            sum({1 << each for target, _, between in reach for each in (target, *between)}),
            _aim(board.strike(0, move), Perspective.by_colour()),
        )
        for move, reach in zip(MOVES[unit.name][cell], rules.reaches[unit.name][cell], strict=False)
    ]


def _aim(turn: Turn, perspective: Perspective) -> Aim:
    return {"move": turn.move, "marks": _marks(turn), "says": effect(turn, perspective)}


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
    return {"cell": GRID.names[cell], "side": side, "unit": unit, "marks": _marks(turn)}


def _marks(turn: Turn) -> list[Mark]:
    return [_mark(strike, turn.seat) for strike in turn.strikes]


# Cached because a scene's hundreds of aims strike the same few cells in the same few ways.
@lru_cache(maxsize=4096)
def _mark(strike: Strike, seat: int) -> Mark:
    target = strike.target if strike.damage else None
    return {
        "cell": strike.cell,
        "hits": "nothing" if target is None else "friend" if target.seat == seat else "enemy",
        "damage": strike.damage or strike.power,
        "breaks": strike.breaks,
        "blocked_by": strike.blocked_by,
    }
