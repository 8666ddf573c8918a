"""The preview of every legal move. A scene has hundreds, so they share most of the work."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from stonetable.core.perspective import Perspective
from stonetable.games.bulwark.presentation.sentences import effect
from stonetable.games.bulwark.presentation.threats import Hits
from stonetable.games.bulwark.rules.board import BoardState, Strike, Turn
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import MOVES
from stonetable.games.bulwark.rules.ruleset import RuleSet
from stonetable.games.bulwark.rules.units import Unit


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


class Impact(NamedTuple):
    """What a placement does to the crystals on the board."""

    says: str
    value: tuple[int, int, int]
    """Higher is better for the mover."""
    hits: Hits
    """The hits that can change the threats to the mover's crystals."""


_Shot = tuple[int, int, tuple[int, ...]]
"""One strike's target, its power, and the cells on which a wall would stop it."""


class _Facing(NamedTuple):
    cells: int
    """A bit for each cell on which a crystal would make a difference."""
    miss: Aim
    """The aim when all of those cells are empty."""
    shots: list[tuple[int, _Shot, Mark]]
    """For each strike: its part of `cells`, and its mark when those are empty."""


_NO_IMPACT = Impact("", (0, 0, 0), ())


class AimFinder:
    """Placements whose strikes meet the same crystals in the same way share one `Impact`."""

    def __init__(self, board: BoardState, seat: int, perspective: Perspective) -> None:
        self._board = board
        self._seat = seat
        self._perspective = perspective
        self._occupied = sum(
            1 << cell
            for cell, crystal in enumerate(board.crystals)
            if crystal and (crystal.health or board.rules.siege)
        )
        self._impacts: dict[tuple[_Shot, ...], Impact] = {}
        self._marks: dict[_Shot, Mark] = {}

    def at(self, unit: str, cell: int) -> tuple[list[Aim], list[Impact]]:
        """The aim and the impact of each facing."""
        rules, occupied, known = self._board.rules, self._occupied, self._marks
        high = cell in self._board.high_ground
        aims, impacts = [], []
        for cells, aim, shots in _facings(rules.units[unit], cell, high, rules.siege):
            impact = _NO_IMPACT
            if cells & occupied:
                move = aim["move"]
                landing = tuple([shot for met, shot, _ in shots if met & occupied])
                impact = self._impacts.get(landing) or self._strike(move, shots, landing)
                found = [known.get(shot, miss) for _, shot, miss in shots]
                aim = {"move": move, "marks": found, "says": impact.says}
            aims.append(aim)
            impacts.append(impact)
        return aims, impacts

    def _strike(
        self, move: str, shots: list[tuple[int, _Shot, Mark]], landing: tuple[_Shot, ...]
    ) -> Impact:
        board = self._board
        turn = board.strike(self._seat, move)
        found = marks(turn)
        hits: Hits = ()
        for (_, shot, _), mark in zip(shots, found, strict=True):
            self._marks[shot] = mark
            # A hit on an enemy changes no threat, unless it leaves rubble that stops shots.
            if mark["hits"] == "friend" or (board.rules.siege and mark["breaks"]):
                hits += ((GRID.numbers[mark["cell"]], mark["damage"]),)
        value = _value(found, ends_game=len(board.empty) == 1)
        impact = self._impacts[landing] = Impact(effect(turn, self._perspective), value, hits)
        return impact


def marks(turn: Turn) -> list[Mark]:
    return [_mark(strike, turn.seat) for strike in turn.strikes]


def _value(marks: list[Mark], ends_game: bool) -> tuple[int, int, int]:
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


# Cached because most aims hit nothing, and are the same in every game. The key is the unit, since a
# key that held a whole rule set would keep its tables in memory.
@lru_cache(maxsize=2048)
def _facings(unit: Unit, cell: int, high: bool, siege: bool) -> list[_Facing]:
    rules = RuleSet("", unit_table=(unit,))
    board = BoardState.initial(rules, (cell,) if high else ())
    facings = []
    for move, reach in zip(MOVES[unit.name][cell], rules.reaches[unit.name][cell], strict=False):
        turn = board.strike(0, move)
        says = effect(turn, Perspective.by_colour())
        miss: Aim = {"move": move, "marks": marks(turn), "says": says}
        shots, all_cells = [], 0
        for (target, damage, between), mark in zip(reach, miss["marks"], strict=True):
            walls = between if siege else ()
            cells = sum(1 << each for each in (target, *walls))
            shots.append((cells, (target, damage + high, walls), mark))
            all_cells |= cells
        facings.append(_Facing(all_cells, miss, shots))
    return facings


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
