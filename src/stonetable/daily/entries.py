"""What the browser keeps of one day of one game: the first attempt, and its result.

Ten years of these must fit in 2 MB, so an entry names its day and does not hold the deal, and
writes each move as its place among the legal moves in alphabetical order.
"""

import json
from typing import NamedTuple, Self

from stonetable.core.documents import compact_json
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.position import Position
from stonetable.core.records import check_format
from stonetable.daily.calendar import Puzzle

ENTRY_FORMAT = 1
KEY_PREFIX = "daily."

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_ENTRY = 400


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
    result: Result | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        # The home screen reads thousands of these, which is why their shape is matched directly.
        try:
            document = json.loads(text) if len(text) <= _LONGEST_ENTRY else None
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
        """Whether it is finished and adds to the streak, or is archive play."""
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
        """With the move that led to `position` added, and the result if that move was the last."""
        assert position.previous is not None
        place = sorted(position.previous.legal_moves).index(position.moves[-1])
        high, low = divmod(place, len(_DIGITS))
        entry = self._replace(line=self.line + _DIGITS[high] + _DIGITS[low])
        return entry._replace(result=result_of(position, puzzle, today=today, at=at))


def result_of(position: Position, puzzle: Puzzle, *, today: int, at: int) -> Result | None:
    ended = position.outcome()
    if ended is None:
        return None
    outcome = 0 if ended.winner is None else 1 if ended.winner == puzzle.deal.seat else -1
    return Result(at, today, outcome, puzzle.deal.margin(position), puzzle.par)


def merged(ours: Entry, theirs: Entry) -> Entry:
    """One entry from two for the same day. The earlier finish stands, and no move is given back."""
    if ours.result and theirs.result:
        kept = theirs if theirs.result.at < ours.result.at else ours
    elif ours.result or theirs.result:
        kept = theirs if theirs.result else ours
    else:
        kept = theirs if theirs.line.startswith(ours.line) else ours
    # A day that was begun in time on either side was begun in time.
    return kept._replace(begun=kept.day) if kept.day in (ours.begun, theirs.begun) else kept


def key_of(game: str, day: int) -> str:
    return f"{KEY_PREFIX}{game}.{day}"
