"""An entry is what the browser stores for one daily: the first attempt's moves and result.

Ten years of entries must fit in 2 MB. So an entry holds the day's number instead of the deal, and
each move as its index in the sorted list of legal moves.
"""

import json
from typing import NamedTuple, Self

from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.parsing.documents import compact_json
from stonetable.core.position import Position
from stonetable.core.records import check_format
from stonetable.daily.calendar import Puzzle

ENTRY_FORMAT = 1
KEY_PREFIX = "daily."

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_MAX_ENTRY_LENGTH = 400


class Result(NamedTuple):
    at: int
    """When it was finished, in milliseconds since 1970."""
    on: int
    """The number of the day on which it was finished."""
    outcome: int
    """1 for a win, 0 for a draw and -1 for a loss."""
    margin: int
    par: int

    @property
    def against_par(self) -> int:
        return self.margin - self.par


class Entry(NamedTuple):
    day: int
    begun: int
    """The number of the day on which it was begun."""
    line: str = ""
    """The moves so far, as two base-36 digits each."""
    result: Result | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        # The home screen reads thousands of entries, and `match` is faster than `validate`.
        try:
            document = json.loads(text) if len(text) <= _MAX_ENTRY_LENGTH else None
        except ValueError:
            document = None
        match document:
            case {"format": 1, "day": int(day), "begun": int(begun), "line": str(line), **rest}:
                match rest.get("result"):
                    case None if day > 0:
                        return cls(day, begun, line)
                    case [int(at), int(on), -1 | 0 | 1 as outcome, int(margin), int(par)] if (
                        day > 0
                    ):
                        return cls(day, begun, line, Result(at, on, outcome, margin, par))
            case {"format": int()}:
                try:
                    check_format(document, "saved daily", ENTRY_FORMAT)
                except StonetableError as error:
                    raise UnreadableSaveError(str(error)) from None
        raise UnreadableSaveError("The saved daily is damaged.")

    def text(self) -> str:
        return compact_json({"format": ENTRY_FORMAT, **self._asdict()})

    @property
    def counts(self) -> bool:
        """Whether it was begun and finished in time to count towards the streak."""
        return self.result is not None and self.could_count_on(self.result.on)

    def could_count_on(self, today: int) -> bool:
        return self.begun == self.day and today <= self.day + 1

    def position(self, puzzle: Puzzle) -> Position:
        position = puzzle.deal.start
        try:
            for index in range(0, len(self.line), 2):
                high, low = map(_DIGITS.index, self.line[index : index + 2])
                position = position.play(sorted(position.legal_moves)[high * len(_DIGITS) + low])
        except (ValueError, IndexError):
            raise UnreadableSaveError("The saved daily's moves do not fit its day.") from None
        if position.over != (self.result is not None):
            raise UnreadableSaveError("The saved daily's result does not fit its moves.")
        return position

    def after(self, position: Position, puzzle: Puzzle, *, today: int, at: int) -> Self:
        """Add the move that led to `position`, and the result if that move ended the game."""
        assert position.previous is not None
        index = sorted(position.previous.legal_moves).index(position.moves[-1])
        high, low = divmod(index, len(_DIGITS))
        entry = self._replace(line=self.line + _DIGITS[high] + _DIGITS[low])
        return entry._replace(result=result_of(position, puzzle, today=today, at=at))


def result_of(position: Position, puzzle: Puzzle, *, today: int, at: int) -> Result | None:
    ended = position.outcome()
    if ended is None:
        return None
    outcome = 0 if ended.winner is None else 1 if ended.winner == puzzle.deal.seat else -1
    return Result(at, today, outcome, puzzle.deal.margin(position), puzzle.par)


def merged(ours: Entry, theirs: Entry) -> Entry:
    """Merge two entries for the same day, so that importing a backup never gives a second try.

    The one that finished first wins. If neither is finished, theirs wins only if it continues ours.
    """
    if ours.result and theirs.result:
        winner = theirs if theirs.result.at < ours.result.at else ours
    elif ours.result or theirs.result:
        winner = theirs if theirs.result else ours
    else:
        winner = theirs if theirs.line.startswith(ours.line) else ours
    # If either entry was begun on its own day, so is the merged one, which preserves the streak.
    return winner._replace(begun=winner.day) if winner.day in (ours.begun, theirs.begun) else winner


def key_of(game: str, day: int) -> str:
    return f"{KEY_PREFIX}{game}.{day}"
