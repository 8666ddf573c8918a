"""An entry is what the browser stores for one daily: the first game, and the tries after it.

Ten years of entries must fit in a browser's storage. So an entry holds the day's number instead of
the deal, each move as a short code, and a limited number of replays.
"""

import json
from binascii import crc32
from typing import Any, NamedTuple, Self

from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.formats.records import check_format
from stonetable.core.parsing.documents import compact_json
from stonetable.core.position import Position
from stonetable.daily.calendar import Puzzle
from stonetable.daily.move_codes import decode, last_move_code
from stonetable.daily.tries import Try, best_of, highest, in_order, outcome_for, trimmed

ENTRY_FORMAT = 2
KEY_PREFIX = "daily."
MAX_REPLAYS = 4
"""How many replays a day holds for good. The history has the others, until they are its oldest."""
MAX_MERGED_REPLAYS = 19
"""A merge may go past `MAX_REPLAYS`, so that it loses no game."""

_MAX_ENTRY_LENGTH = 2_000
_FINGERPRINT_LENGTH = 3
_DAMAGED = "The saved daily is damaged."


class Result(NamedTuple):
    at: int
    """When it was finished, in milliseconds since 1970."""
    on: int
    """The number of the day on which it was finished."""
    outcome: int
    """1 for a win, 0 for a draw and -1 for a loss."""
    margin: int
    par: int


class Entry(NamedTuple):
    day: int
    begun: int
    """The number of the day on which the player made their first move."""
    line: str = ""
    """The first game's moves so far, as two base-36 digits each."""
    result: Result | None = None
    replays: tuple[Try, ...] = ()
    finished: int = 1
    """The number of the latest try. It counts those that are no longer held."""
    shown: int | None = None
    """When the player was first shown a move, in seconds since 1970. Later tries are helped."""
    fingerprints: tuple[int, str] | None = None
    """From format 1: its count of tries, and a checksum of the moves of each of the latest."""

    @classmethod
    def read(cls, text: str) -> Self:
        # The home screen reads thousands of entries, and `match` is faster than `validate`.
        try:
            document: Any = json.loads(text) if len(text) <= _MAX_ENTRY_LENGTH else None
        except (ValueError, RecursionError):
            document = None
        match document:
            case {"format": 1 | 2, "day": int(day), "begun": int(begun), "line": str(line)} if (
                day > 0
            ):
                match document.get("result"):
                    case None:
                        return cls(day, begun, line)
                    case [int(at), int(on), -1 | 0 | 1 as outcome, int(margin), int(par)]:
                        entry = cls(day, begun, line, Result(at, on, outcome, margin, par))
                        if document["format"] == ENTRY_FORMAT:
                            return entry._with_replays(document)
                        if "replays" in document:
                            return entry._with_older_replays(document["replays"])
                        return entry
            case {"format": int()}:
                try:
                    check_format(document, "saved daily", ENTRY_FORMAT)
                except StonetableError as error:
                    raise UnreadableSaveError(str(error)) from None
        raise UnreadableSaveError(_DAMAGED)

    def _with_replays(self, document: dict[str, object]) -> Self:
        start = self.first.at
        match document.get("count"), document.get("shown"), document.get("tries"):
            case int(count), (int() | None) as shown, list(rows) if count > len(rows):
                entry = self._replace(
                    replays=tuple(_read_try(row, start) for row in rows),
                    finished=count,
                    shown=None if shown is None else start + shown,
                )
                match document.get("older"):
                    case None:
                        return entry
                    case [int(count), str(recent)]:
                        return entry._replace(fingerprints=(count, recent))
        raise UnreadableSaveError(_DAMAGED)

    def _with_older_replays(self, document: object) -> Self:
        """Format 1 has no times, so try N is taken to have come N seconds after the first."""
        start = self.first.at
        match document:
            case [int(count), str(recent), int(helped_from), str(best_line), list(rows)] if (
                count > len(recent) // _FINGERPRINT_LENGTH
            ):
                tries = [_read_older_try(row, start) for row in rows]
                best = highest([self.first, *tries])
                tries = [each._replace(line=best_line) if each is best else each for each in tries]
                return self._replace(
                    replays=tuple(in_order(self.first, tries)),
                    finished=max(count, len(tries) + 1),
                    shown=start + helped_from if helped_from else None,
                    fingerprints=(count, recent) if recent else None,
                )
        raise UnreadableSaveError(_DAMAGED)

    def text(self) -> str:
        """A day with only a first game keeps format 1, which a tab of an older release can read."""
        document: dict[str, object] = {"format": 1, "day": self.day, "begun": self.begun}
        document |= {"line": self.line, "result": self.result}
        if self.finished > 1 or self.shown is not None:
            start = self.first.at
            rows = [_try_row(each, start) for each in self.replays]
            document |= {"format": ENTRY_FORMAT, "count": self.finished, "tries": rows}
            if self.shown is not None:
                document["shown"] = self.shown - start
            if self.fingerprints:
                document["older"] = self.fingerprints
        return compact_json(document)

    @property
    def par(self) -> int:
        assert self.result is not None
        return self.result.par

    @property
    def first(self) -> Try:
        assert self.result is not None
        at, _, outcome, margin, _ = self.result
        return Try(1, outcome, margin, line=self.line, at=at // 1000, first=True)

    @property
    def tries(self) -> list[Try]:
        """The first finish, and then the replays that are held."""
        return [self.first, *self.replays] if self.result else []

    @property
    def best(self) -> Try:
        """The try whose medal is the day's."""
        return best_of(self.tries, self.par)

    def find(self, line: str) -> Try | None:
        return next((each for each in self.tries if line and each.line == line), None)

    @property
    def counts(self) -> bool:
        """Whether it was begun and finished in time to count towards the streak."""
        return self.result is not None and self.could_count_on(self.result.on)

    def could_count_on(self, today: int) -> bool:
        return self.begun == self.day and today <= self.day + 1

    def position(self, puzzle: Puzzle) -> Position:
        return replayed(puzzle, self.line, over=self.result is not None)

    def after(self, position: Position, puzzle: Puzzle, *, today: int, at: int) -> Self:
        """Add the move that led to `position`, and the result if that move ended the game."""
        deal, result = puzzle.deal, None
        if position.over:
            outcome = outcome_for(deal.seat, position)
            result = Result(at, today, outcome, deal.margin(position), puzzle.par)
        return self._replace(line=self.line + last_move_code(position), result=result)

    def with_replay(self, game: Try, *, at: int = 0) -> tuple[Self, Try]:
        """Count a finished game, unless its moves are known. Returns it with its number and help.

        `at` is the time in milliseconds. The first result stays as it is.
        """
        if known := self.find(game.line):
            return self, known
        entry = self.with_move_shown(at=at) if game.helped else self
        if number := self._older_number(game):
            entry, time = self, self.first.at + number
        else:
            number, time = self.finished + 1, entry._next_time(at)
        new = entry._judged(game._replace(number=number, at=time))
        replays = in_order(self.first, [*self.replays, new])
        new = next(each for each in replays if each.line == game.line)
        return entry._replace(
            replays=trimmed(self.first, replays, self.par, max(MAX_REPLAYS, len(self.replays))),
            finished=max(self.finished, replays[-1].number),
        ), new

    def with_move_shown(self, *, at: int = 0) -> Self:
        """Make every later try a helped one."""
        return self._replace(shown=self._next_time(at)) if self.shown is None else self

    def _next_time(self, at: int) -> int:
        """In seconds. One browser's events keep their order, whatever its clock does."""
        latest = max(self.first.at + self.finished, *(each.at for each in self.tries))
        return max(at // 1000, latest + 1, self.shown or 0)

    def _judged(self, game: Try) -> Try:
        return game._replace(
            helped=game.helped or (self.shown is not None and self.shown <= game.at)
        )

    def _older_number(self, game: Try) -> int | None:
        """The number under which format 1 counted this game, if it did."""
        # Two lines can share a checksum, so a better result than any is always a new try.
        if not self.fingerprints or game.strength > highest(self.tries).strength:
            return None
        (count, recent), size = self.fingerprints, _FINGERPRINT_LENGTH
        latest_first = [recent[at - size : at] for at in range(len(recent), 0, -size)]
        fingerprint = f"{crc32(game.line.encode()):08x}"[:size]
        return count - latest_first.index(fingerprint) if fingerprint in latest_first else None


def _try_row(each: Try, start: int) -> list[object]:
    flags = int(each.helped), int(each.first)
    return [each.number, each.line, each.at - start, each.outcome, each.margin, *flags]


def _read_try(row: object, start: int) -> Try:
    match row:
        case [int(number), str(line), int(at), -1 | 0 | 1 as outcome, int(margin), *flags] if (
            number > 1 and len(flags) == 2
        ):
            helped, first = map(bool, flags)
            return Try(number, outcome, margin, helped, line, start + at, first)
    raise UnreadableSaveError(_DAMAGED)


def _read_older_try(row: object, start: int) -> Try:
    match row:
        case [int(number), outcome, margin, helped]:
            return _read_try([number, "", number, outcome, margin, helped, 0], start)
    raise UnreadableSaveError(_DAMAGED)


def replayed(puzzle: Puzzle, line: str, *, over: bool = True) -> Position:
    """The position after a stored line."""
    try:
        position = decode(puzzle.deal.start, line)
    except ValueError:
        raise UnreadableSaveError("The saved daily's moves do not fit its day.") from None
    if position.over != over:
        raise UnreadableSaveError("The saved daily's result does not fit its moves.")
    return position


def merged(ours: Entry, theirs: Entry) -> Entry:
    """Merge two entries for the same day, so that a backup never gives a second first try.

    The game that finished first is the first, and every other finished one is a replay. If neither
    is finished, theirs is taken only if it continues ours.
    """
    if ours.result and theirs.result:
        entry = _merged_results(*sorted([ours, theirs], key=lambda each: (each.result, each.line)))
    elif ours.result or theirs.result:
        entry = theirs if theirs.result else ours
    else:
        entry = theirs if theirs.line.startswith(ours.line) and theirs.line != ours.line else ours
    # If either entry was begun on its own day, so is the merged one, which preserves the streak.
    return entry._replace(begun=entry.day) if entry.day in (ours.begun, theirs.begun) else entry


def _merged_results(earlier: Entry, later: Entry) -> Entry:
    both, first = (earlier, later), earlier.first
    same_first = [each for each in both if each.result == earlier.result]
    entry = earlier._replace(
        begun=min(each.begun for each in same_first),
        shown=min((each.shown for each in both if each.shown is not None), default=None),
        fingerprints=max(filter(None, (each.fingerprints for each in same_first)), default=None),
    )
    replays = [entry._judged(each) for each in in_order(first, [*earlier.replays, *later.tries])]
    return entry._replace(
        replays=trimmed(first, replays, entry.par, MAX_MERGED_REPLAYS),
        finished=max(earlier.finished, later.finished, *(each.number for each in replays)),
    )


def key_of(game: str, day: int) -> str:
    return f"{KEY_PREFIX}{game}.{day}"
