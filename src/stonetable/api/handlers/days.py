"""The handler for one game's statistics and its calendar of medals."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TypedDict

from stonetable.api.dailies.saved_days import (
    DayMark,
    SavedDailiesRequest,
    day_mark,
    read_endgames,
    read_saves,
)
from stonetable.api.wire.clock import today
from stonetable.core.game import Game
from stonetable.daily.calendar import date_of, why_hard
from stonetable.daily.entries import Entry
from stonetable.daily.streaks import Streaks
from stonetable.daily.tries import MEDALS, Medal, highest
from stonetable.games import find_game


class DaysRequest(SavedDailiesRequest):
    game: str


class Day(DayMark):
    date: int
    """The day of the month."""
    archive: bool
    """Whether it was finished too late to count towards the streak."""
    counts: bool
    """Whether any puzzle of the day, of any game, counts towards the streak."""
    hard: bool


class Month(TypedDict):
    title: str
    blanks: int
    """The number of empty cells before the first day, in a week that starts on Monday."""
    days: list[Day]


class MedalCount(TypedDict):
    medal: Medal
    count: int
    """The days on which it is the best medal won without help."""
    first_try: int
    helped: int
    """The days on which it was reached only with help."""


class Days(TypedDict):
    played: int
    won: int
    """At the first try."""
    streak: int
    """Of the whole site, so it needs every game's saves."""
    best_streak: int
    months: list[Month]
    """Oldest first, ending with today."""
    medals: list[MedalCount]


def days(request: DaysRequest) -> Days:
    number, game = today(request["now"]), find_game(request["game"])
    dailies = read_saves(request["saves"])[0]
    entries, streaks = (
        dailies[game.name],
        Streaks.of(dailies.values(), read_endgames(request).values()),
    )
    finished = [entry for entry in entries.values() if entry.result]
    return {
        "played": len(finished),
        "won": sum(entry.first.outcome > 0 for entry in finished),
        "streak": streaks.current(number),
        "best_streak": streaks.best,
        "months": [
            _month(game, list(month), entries, streaks)
            for _, month in groupby(range(1, number + 1), key=lambda day: date_of(day).month)
        ],
        "medals": _medal_counts(finished),
    }


def _medal_counts(finished: Iterable[Entry]) -> list[MedalCount]:
    counts = {medal: MedalCount(medal=medal, count=0, first_try=0, helped=0) for medal in MEDALS}
    for entry in finished:
        best, top = entry.best, highest(entry.tries)
        solid = None if best.helped else best.medal(entry.par)
        if solid:
            counts[solid]["count"] += 1
            counts[solid]["first_try"] += best.number == 1
        if (hollow := top.medal(entry.par)) and hollow != solid:
            counts[hollow]["helped"] += 1
    return list(counts.values())


def _month(game: Game, numbers: list[int], entries: Mapping[int, Entry], streaks: Streaks) -> Month:
    first = date_of(numbers[0])
    return {
        "title": f"{first:%B %Y}",
        "blanks": first.weekday(),
        "days": [
            _day(game, day, date, entries.get(day), counts=day in streaks.done)
            for date, day in enumerate(numbers, 1)
        ],
    }


def _day(game: Game, number: int, date: int, entry: Entry | None, *, counts: bool) -> Day:
    mark, hard = day_mark(number, entry), bool(why_hard(game, number))
    archive = bool(entry and entry.result and not entry.counts)
    notes = " A hard day." * hard + " Played from the archive." * archive
    notes += " The day counts for your streak." * counts
    return {
        **mark,
        "label": mark["label"] + notes,
        "date": date,
        "archive": archive,
        "counts": counts,
        "hard": hard,
    }
