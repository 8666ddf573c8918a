"""A compact form of a day's moves: each is two base-36 digits, its index among the sorted moves."""

from stonetable.core.position import Position

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
CODE_LENGTH = 2


def last_move_code(position: Position) -> str:
    assert position.previous is not None
    index = sorted(position.previous.legal_moves).index(position.moves[-1])
    high, low = divmod(index, len(_DIGITS))
    return _DIGITS[high] + _DIGITS[low]


def encode(position: Position) -> str:
    return "".join(map(last_move_code, position.history()[1:]))


def decode(start: Position, codes: str) -> Position:
    """Play the moves from `start`. Raises `ValueError` if they do not fit it."""
    position = start
    for index in range(0, len(codes), CODE_LENGTH):
        high, low = map(_DIGITS.index, codes[index : index + CODE_LENGTH])
        try:
            position = position.play(sorted(position.legal_moves)[high * len(_DIGITS) + low])
        except IndexError:
            raise ValueError(f"Move {index // CODE_LENGTH + 1} is not legal.") from None
    return position
