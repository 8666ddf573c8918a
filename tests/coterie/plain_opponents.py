"""Coterie's opponents written simply, with no bitboards or pruning, to test the real ones."""

from fractions import Fraction

from stonetable.games.coterie.rules.plain import Tile, place

CELLS = [file + rank for rank in "1234" for file in "abcd"]
NOTCHES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def moves_of(board, hand):
    return [f"{tile}@{cell}" for tile in sorted(set(hand)) for cell in CELLS if cell not in board]


def after(board, seat, move):
    tile, cell = move.split("@")
    return place(board, Tile(seat, tile), cell)[0]


def owned(board, seat):
    return sum(tile.seat == seat for tile in board.values())


def taken(board, seat, move):
    return owned(after(board, seat, move), seat) - owned(board, seat) - 1


def missing_studs(board, seat):
    missing = 0
    for cell, tile in board.items():
        for notch, (east, north) in zip(tile.notches, NOTCHES, strict=True):
            faced = chr(ord(cell[0]) + east) + str(int(cell[1]) + north)
            if tile.seat == seat and faced in CELLS and faced not in board:
                missing += 3 - int(notch)
    return missing


def margin_after(board, seat, hand, other, move, plies):
    """The mover's margin, `plies` moves on, of which `move` is the first."""
    board = after(board, seat, move)
    if plies == 1:
        return owned(board, seat) - owned(board, 1 - seat)
    rest = list(hand)
    rest.remove(move[:4])
    return -max(
        margin_after(board, 1 - seat, other, rest, reply, plies - 1)
        for reply in moves_of(board, other)
    )


def best(view, tie_breaker, value):
    moves = moves_of(view.board, view.hands[view.seat])
    return min(moves, key=lambda move: (-value(move), tie_breaker.rank(move)))


def apprentice(view, tie_breaker):
    if tie_breaker.below(2):
        return tie_breaker.any_of(moves_of(view.board, view.hands[view.seat]))
    return best(view, tie_breaker, lambda move: taken(view.board, view.seat, move))


def rival(view, tie_breaker):
    def value(move):
        missing = missing_studs(after(view.board, view.seat, move), view.seat)
        return taken(view.board, view.seat, move) - Fraction(3, 10) * missing

    return best(view, tie_breaker, value)


def curator(view, tie_breaker):
    board, seat, hands = view.board, view.seat, view.hands
    empty = len(CELLS) - len(board)
    plies = empty if empty <= 6 else 2
    return best(
        view,
        tie_breaker,
        lambda move: margin_after(board, seat, hands[seat], hands[1 - seat], move, plies),
    )
