"""Judges a move in one of Coterie's lessons, from the position after it, and says why it missed."""

from functools import cache

from stonetable.core.interfaces.exercises import Verdict
from stonetable.core.interfaces.lessons import rejected
from stonetable.core.perspective import listing
from stonetable.games.coterie.rules.plain import GRID, SIDES, Turn
from stonetable.games.coterie.rules.position import CoteriePosition

_SIDE_NAMES = ("top", "right", "bottom", "left")


@cache
def neighbours(cell: str) -> list[tuple[int, str]]:
    """Each side of a cell that has a neighbour, with that neighbour.

    >>> neighbours("a1")
    [(0, 'a2'), (1, 'b1')]
    """
    steps = [GRID.step(GRID.numbers[cell], east, north) for east, north in SIDES]
    return [(side, GRID.names[near]) for side, near in enumerate(steps) if near is not None]


def last_turn(after: CoteriePosition) -> Turn:
    turn = after.last_turn
    assert turn is not None
    return turn


def placed(after: CoteriePosition) -> str:
    return after.moves[-1].partition("@")[2]


def tiles(count: int) -> str:
    return {0: "nothing", 1: "1 tile"}.get(count, f"{count} tiles")


def studs(notch: str) -> str:
    return {"0": "no studs", "1": "1 stud"}.get(notch, f"{notch} studs")


def contacts(after: CoteriePosition) -> list[tuple[str, str, str]]:
    """Each enemy tile that the new tile touched: its cell, our notch and its notch."""
    assert after.previous is not None
    before, turn = after.previous.board, last_turn(after)
    return [
        (near, turn.move[side], before[near].notches[side - 2])
        for side, near in neighbours(placed(after))
        if near in before and before[near].seat != turn.seat
    ]


def why_nothing_taken(after: CoteriePosition) -> Verdict:
    touched = contacts(after)
    if not touched:
        return rejected(f"On {placed(after)}, no side of your tile touches a red one.")
    cell, ours, theirs = touched[0]
    if ours == "0":
        return rejected(f"Your side that faces {cell} has no studs, so it can't take anything.")
    return rejected(f"You face {cell} with {studs(ours)}, against its {theirs}.")


def why_some_are_left(after: CoteriePosition) -> Verdict:
    turn = last_turn(after)
    if not turn.waves:
        return why_nothing_taken(after)
    for cell, ours, theirs in contacts(after):
        if ours > theirs:
            return rejected(f"That takes {cell}, but {ours} against {theirs} is no exact match.")
    left = sorted(cell for cell, tile in after.board.items() if tile.seat != turn.seat)
    return rejected(f"That takes {listing(turn.taken)}, but the chain misses {listing(left)}.")


def retaking(after: CoteriePosition) -> Turn | None:
    """The reply that takes the new tile in the fewest waves, if any takes it."""
    turns = [turn for turn in map(after.preview, after.legal_moves) if placed(after) in turn.taken]
    return min(turns, key=lambda turn: len(turn.waves), default=None)


def takes_safely(after: CoteriePosition) -> bool:
    return bool(last_turn(after).waves) and retaking(after) is None


def why_exposed(after: CoteriePosition) -> Verdict:
    reply = retaking(after)
    assert reply is not None
    tile, cell = reply.move.split("@")
    if (cell, placed(after)) not in reply.waves[0].challenges:
        return rejected(f"They play on {cell}, and the chain takes your tile.", reply.move)
    side = next(side for side, near in neighbours(placed(after)) if near == cell)
    return rejected(
        f"Your {_SIDE_NAMES[side]} side is open, with {studs(after.moves[-1][side])}. "
        f"They face it with {tile[side - 2]} from {cell}, and take your tile.",
        reply.move,
    )


def why_not_safe(after: CoteriePosition) -> Verdict:
    return why_exposed(after) if last_turn(after).waves else why_nothing_taken(after)


def best_finish(position: CoteriePosition) -> CoteriePosition:
    """The end of the game with best play. It searches every line, so few cells may be left."""
    if position.over:
        return position
    ends = (best_finish(position.play(move)) for move in position.legal_moves)
    return max(ends, key=lambda end: end.score[position.to_move])


def rest_of_game(after: CoteriePosition) -> tuple[str, ...]:
    return best_finish(after).moves[len(after.moves) :]


def why_not_won(after: CoteriePosition) -> Verdict:
    end, turn = best_finish(after), last_turn(after)
    mine, theirs = end.score[turn.seat], end.score[1 - turn.seat]
    return rejected(
        f"That takes {tiles(len(turn.taken))} now. The tile you kept takes "
        f"{tiles(len(last_turn(end).taken))} at the end, and it finishes {mine} to {theirs}.",
        *rest_of_game(after),
    )
