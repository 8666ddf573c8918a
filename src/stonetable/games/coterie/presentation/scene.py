"""A view of Coterie as the browser draws it, with the preview of every legal move."""

from functools import cache, lru_cache
from sys import intern
from typing import TypedDict

from stonetable.core.perspective import Perspective, Side
from stonetable.core.randomness import Rng, derive_seed
from stonetable.games.coterie.presentation.sentences import describe_tile, effect
from stonetable.games.coterie.presentation.sigils import sigil
from stonetable.games.coterie.rules.plain import FACING, GRID, Board, Turn, worn
from stonetable.games.coterie.rules.position import CoterieView


class SceneTile(TypedDict):
    id: int
    """From 0 to 15. A tile keeps its id for the whole game."""
    side: Side
    notches: list[int]
    """North, east, south, west."""
    sigil: list[str]
    """Seven rows of seven, top row first: "#" is raised and "." is not."""
    label: str


class HandTile(SceneTile):
    moves: dict[str, str]
    """Maps each cell to the move that puts this tile there. Empty if it cannot be played now."""


class Capture(TypedDict):
    cell: str
    coterie: bool
    by: list[str]
    """The cells whose notches took it."""
    notches: list[int]
    """As they were when it was taken."""
    worn: list[int]
    """As they are afterwards. They differ only for a coterie."""


class Cascade(TypedDict):
    cell: str
    side: Side
    waves: list[list[Capture]]
    says: str


class CoterieScene(TypedDict):
    board: dict[str, SceneTile]
    hands: dict[Side, list[HandTile | None]]
    """Eight slots each. A tile stays in its slot, which becomes null once it is played."""
    previews: dict[str, Cascade]
    """What each legal move would do."""
    last: Cascade | None


def scene(view: CoterieView, perspective: Perspective) -> CoterieScene:
    dealt = view.dealt
    sigils = _sigils(dealt)
    board = view.board
    previews = _previews(view, board, perspective)
    playable: dict[str, dict[str, str]] = {}
    for move, preview in previews.items():
        playable.setdefault(move[:4], {})[preview["cell"]] = move

    def tile(seat: int, slot: int, owner: int, notches: str) -> SceneTile:
        return {
            "id": seat * len(dealt[0]) + slot,
            "side": perspective.side(owner),
            "notches": _numbers(notches),
            "sigil": list(sigils[seat][slot]),
            "label": f"{perspective.whose(owner)} tile: {describe_tile(notches)}",
        }

    def held(seat: int, slot: int, notches: str) -> HandTile:
        moves = playable.get(notches, {}) if seat == view.to_move else {}
        return {**tile(seat, slot, seat, notches), "moves": moves}

    left: list[list[str | None]] = [list(hand) for hand in dealt]
    placed = {}
    for ply, move in enumerate(view.moves):
        seat, (notches, cell) = ply & 1, move.split("@")
        slot = left[seat].index(notches)
        left[seat][slot] = None
        placed[cell] = tile(seat, slot, *board[cell])

    last = view.last_turn
    return {
        "board": placed,
        "hands": {
            perspective.side(seat): [
                held(seat, slot, notches) if notches else None for slot, notches in enumerate(hand)
            ]
            for seat, hand in enumerate(left)
        },
        "previews": previews,
        "last": _cascade(last, view.previous_board, perspective) if last else None,
    }


def owners(view: CoterieView) -> list[list[int | None]]:
    board = view.board
    return [[board[cell].seat if cell in board else None for cell in row] for row in GRID.rows]


def _previews(view: CoterieView, board: Board, perspective: Perspective) -> dict[str, Cascade]:
    """Only the notches that face an enemy matter, so most moves share another's preview."""
    if not view.legal_moves:
        return {}
    enemies = {cell for cell, tile in board.items() if tile.seat != view.to_move}
    sides = {
        cell: [side for side, near in FACING[cell] if near in enemies]
        for cell in GRID.names
        if cell not in board
    }
    previews, known = {}, {}
    for move in view.legal_moves:
        key = cell = move[5:]
        for side in sides[cell]:
            key += move[side]
        if key not in known:
            known[key] = _cascade(view.preview(move), board, perspective)
        previews[move] = known[key]
    return previews


# Sigils take longer to make than the rest of a scene, and a server has hundreds of deals in play.
@lru_cache(maxsize=1024)
def _sigils(dealt: tuple[tuple[str, ...], ...]) -> list[list[tuple[str, ...]]]:
    """The sigils by seat and slot. Identical tiles share one: a move cannot tell them apart."""
    seed = derive_seed(*dealt[0], *dealt[1])
    return [
        [(*map(intern, sigil(Rng(derive_seed(seed, seat, tile)).below)),) for tile in hand]
        for seat, hand in enumerate(dealt)
    ]


def _cascade(turn: Turn, before: Board, perspective: Perspective) -> Cascade:
    def capture(cell: str, coterie: bool, challenges: tuple[tuple[str, str], ...]) -> Capture:
        notches = before[cell].notches
        return {
            "cell": cell,
            "coterie": coterie,
            "by": [firing for firing, target in challenges if target == cell],
            "notches": _numbers(notches),
            "worn": _numbers(worn(notches) if coterie else notches),
        }

    return {
        "cell": turn.move.partition("@")[2],
        "side": perspective.side(turn.seat),
        "waves": [
            [capture(cell, cell in coterie, challenges) for cell in converted + coterie]
            for converted, coterie, challenges in turn.waves
        ],
        "says": effect(turn),
    }


@cache
def _numbers(notches: str) -> list[int]:
    return [int(notch) for notch in notches]
