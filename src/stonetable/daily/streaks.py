"""The streak: a run of days on each of which some puzzle, of any game, was finished in time."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from stonetable.daily import endgame_results
from stonetable.daily.endgame_results import EndgameDay
from stonetable.daily.entries import Entry


class Streaks(NamedTuple):
    done: set[int]
    """The days that count."""
    begun: set[int]
    """The days with a puzzle that was begun in time, and is unfinished."""

    @classmethod
    def of(
        cls,
        dailies: Iterable[Mapping[int, Entry]],
        endgames: Iterable[Mapping[int, EndgameDay]] = (),
    ) -> "Streaks":
        """From each game's puzzles, by day."""
        streaks = cls(set(), set())
        for played in dailies:
            streaks.done.update(day for day, entry in played.items() if entry.counts)
            streaks.begun.update(day for day, entry in played.items() if could_count(entry))
        for tried in endgames:
            streaks.done.update(day for day in tried if endgame_results.counts(tried[day]))
            streaks.begun.update(day for day in tried if endgame_results.could_count(tried[day]))
        return streaks

    def current(self, today: int) -> int:
        """A day that can still be finished in time adds nothing, and does not break the run."""
        day, length = today, 0
        while day in self.done or day == today or (day == today - 1 and day in self.begun):
            length += day in self.done
            day -= 1
        return length

    @property
    def best(self) -> int:
        runs: dict[int, int] = {}
        for day in sorted(self.done):
            runs[day] = runs.get(day - 1, 0) + 1
        return max(runs.values(), default=0)


def could_count(entry: Entry | None) -> bool:
    """Whether a daily is unfinished, and will count if it is finished by the next day."""
    return entry is not None and entry.result is None and entry.could_count_on(entry.day)
