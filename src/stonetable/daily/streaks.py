"""A streak is a run of consecutive days whose dailies were each played in time."""

from collections.abc import Mapping

from stonetable.daily.entries import Entry


def current_streak(entries: Mapping[int, Entry], today: int) -> int:
    """The streak's length. A day that can still be finished in time does not break it."""
    day = today
    if not _counts(entries, day):
        day -= 1
        if unfinished_yesterday(entries, today):
            day -= 1
    streak = 0
    while _counts(entries, day - streak):
        streak += 1
    return streak


def best_streak(entries: Mapping[int, Entry]) -> int:
    runs: dict[int, int] = {}
    for day in sorted(entries):
        if entries[day].counts:
            runs[day] = runs.get(day - 1, 0) + 1
    return max(runs.values(), default=0)


def unfinished_yesterday(entries: Mapping[int, Entry], today: int) -> bool:
    """Whether yesterday's game was begun in time, and will count if it is finished today."""
    entry = entries.get(today - 1)
    return entry is not None and entry.result is None and entry.could_count_on(today)


def _counts(entries: Mapping[int, Entry], day: int) -> bool:
    return day in entries and entries[day].counts
