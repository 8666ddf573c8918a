"""An entry is what the browser stores for one daily: the first attempt, and the best replays.

Ten years of entries must fit in 2 MB. So an entry holds the day's number instead of the deal, and
each move as a short code.
"""

import json
from typing import NamedTuple, Self

from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.formats.records import check_format
from stonetable.core.parsing.documents import compact_json
from stonetable.core.position import Position
from stonetable.daily.calendar import Puzzle
from stonetable.daily.move_codes import decode, encode, last_move_code
from stonetable.daily.tries import Replays, Try

ENTRY_FORMAT = 1
KEY_PREFIX = "daily."

_NO_REPLAYS = Replays()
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

    def as_try(self) -> Try:
        return Try(1, self.outcome, self.margin)


class Entry(NamedTuple):
    day: int
    begun: int
    """The number of the day on which it was begun."""
    line: str = ""
    """The moves so far, as two base-36 digits each."""
    result: Result | None = None
    replays: Replays = _NO_REPLAYS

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
                        entry = cls(day, begun, line, Result(at, on, outcome, margin, par))
                        if "replays" in rest:
                            return entry._replace(replays=Replays.read(rest["replays"]))
                        return entry
            case {"format": int()}:
                try:
                    check_format(document, "saved daily", ENTRY_FORMAT)
                except StonetableError as error:
                    raise UnreadableSaveError(str(error)) from None
        raise UnreadableSaveError("The saved daily is damaged.")

    def text(self) -> str:
        document = {"format": ENTRY_FORMAT, **self._asdict(), "replays": self.replays.to_json()}
        if self.replays == _NO_REPLAYS:
            del document["replays"]
        return compact_json(document)

    @property
    def tries(self) -> list[Try]:
        """The first finish, and then the replays that were kept."""
        return [self.result.as_try(), *self.replays.kept] if self.result else []

    @property
    def counts(self) -> bool:
        """Whether it was begun and finished in time to count towards the streak."""
        return self.result is not None and self.could_count_on(self.result.on)

    def could_count_on(self, today: int) -> bool:
        return self.begun == self.day and today <= self.day + 1

    def position(self, puzzle: Puzzle) -> Position:
        return _replayed(puzzle, self.line, over=self.result is not None)

    def best_position(self, puzzle: Puzzle) -> Position:
        """The end of the best try."""
        return _replayed(puzzle, self.replays.best_line or self.line, over=True)

    def after(self, position: Position, puzzle: Puzzle, *, today: int, at: int) -> Self:
        """Add the move that led to `position`, and the result if that move ended the game."""
        result = result_of(position, puzzle, today=today, at=at)
        return self._replace(line=self.line + last_move_code(position), result=result)

    def with_replay(self, end: Position, puzzle: Puzzle) -> tuple[Self, Try]:
        """Add a finished replay, which leaves the first result as it is. Also returns its try."""
        result = result_of(end, puzzle, today=0, at=0)
        assert self.result is not None
        assert result is not None
        replays, attempt = self.replays.with_try(
            self.result.as_try(), puzzle.par, encode(end), result.outcome, result.margin
        )
        return self._replace(replays=replays), attempt

    def with_help(self) -> Self:
        return self._replace(replays=self.replays.with_help())


def _replayed(puzzle: Puzzle, line: str, *, over: bool) -> Position:
    try:
        position = decode(puzzle.deal.start, line)
    except ValueError:
        raise UnreadableSaveError("The saved daily's moves do not fit its day.") from None
    if position.over != over:
        raise UnreadableSaveError("The saved daily's result does not fit its moves.")
    return position


def result_of(position: Position, puzzle: Puzzle, *, today: int, at: int) -> Result | None:
    ended = position.outcome()
    if ended is None:
        return None
    outcome = 0 if ended.winner is None else 1 if ended.winner == puzzle.deal.seat else -1
    return Result(at, today, outcome, puzzle.deal.margin(position), puzzle.par)


def merged(ours: Entry, theirs: Entry) -> Entry:
    """Merge two entries for the same day, so that a backup never gives a second first try.

    The one that finished first wins, and the other's games count as replays, so no medal is lost.
    If neither is finished, theirs wins only if it continues ours.
    """
    if ours.result and theirs.result:
        winner = _merged_results(*sorted([ours, theirs], key=lambda entry: entry.result or ()))
    elif ours.result or theirs.result:
        winner = theirs if theirs.result else ours
    else:
        winner = theirs if theirs.line.startswith(ours.line) else ours
    # If either entry was begun on its own day, so is the merged one, which preserves the streak.
    return winner._replace(begun=winner.day) if winner.day in (ours.begun, theirs.begun) else winner


def _merged_results(earlier: Entry, later: Entry) -> Entry:
    assert earlier.result is not None
    assert later.result is not None
    others = later.replays
    if later.line != earlier.line:
        others = others.after_an_earlier_game(later.result.as_try(), later.line)
    replays = earlier.replays.merged(others, earlier.result.as_try(), earlier.result.par)
    return earlier._replace(replays=replays)


def key_of(game: str, day: int) -> str:
    return f"{KEY_PREFIX}{game}.{day}"
