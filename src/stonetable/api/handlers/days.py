"""The handler for one game's statistics and its calendar of medals."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypedDict

from stonetable.api.dailies.saved_days import DayMark, SavedDailiesRequest, day_mark, read_saves
from stonetable.api.wire.clock import today
from stonetable.core.game import Game
from stonetable.daily.calendar import date_of, why_hard
from stonetable.daily.entries import Entry
from stonetable.daily.streaks import best_streak, current_streak
from stonetable.daily.tries import MEDALS, Medal, best_of
from stonetable.daily.wording import par_figure
from stonetable.games import find_game

_WINDOW = 7
"""Each point of the trend is the mean of this many games."""
_MAX_POINTS = 60
_BANDS = {
    "5 or more short": -5,
    "3 or 4 short": -3,
    "1 or 2 short": -1,
    "Exactly par": 0,
    "1 or 2 better": 2,
    "3 or more better": 99,
}
"""The label of each bar in the chart, and the highest result against par that the bar counts."""


class DaysRequest(SavedDailiesRequest):
    game: str


class Day(DayMark):
    date: int
    """The day of the month."""
    figure: str
    made_par: bool
    archive: bool
    """Whether it was finished too late to count towards the streak."""
    hard: bool


class Month(TypedDict):
    title: str
    blanks: int
    """The number of empty cells before the first day, in a week that starts on Monday."""
    days: list[Day]


class Bar(TypedDict):
    label: str
    count: int
    made_par: bool


class MedalCount(TypedDict):
    medal: Medal
    count: int
    """The days on which it is the best medal."""
    first_try: int


class Trend(TypedDict):
    """Moving averages of the margin, in the order that the days were first finished."""

    first: list[float]
    best: list[float]
    summary: str


class Days(TypedDict):
    played: int
    won: int
    made_par: int
    streak: int
    best_streak: int
    chart: list[Bar]
    months: list[Month]
    """Oldest first, ending with today."""
    medals: list[MedalCount]
    trend: Trend


def days(request: DaysRequest) -> Days:
    number, game = today(request["now"]), find_game(request["game"])
    entries = read_saves(request["saves"])[0][game.name]
    results = [entry.result for entry in entries.values() if entry.result]
    limits = list(_BANDS.values())
    bands = [bisect_left(limits, result.against_par, hi=len(limits) - 1) for result in results]
    marks = [day_mark(game, day, entry) for day, entry in entries.items()]
    return {
        "played": len(results),
        "won": sum(result.outcome > 0 for result in results),
        "made_par": sum(result.against_par >= 0 for result in results),
        "streak": current_streak(entries, number),
        "best_streak": best_streak(entries),
        "chart": [
            {"label": label, "count": bands.count(band), "made_par": limit >= 0}
            for band, (label, limit) in enumerate(_BANDS.items())
        ],
        "months": [
            _month(game, list(month), entries)
            for _, month in groupby(range(1, number + 1), key=lambda day: date_of(day).month)
        ],
        "medals": [_count(medal, marks) for medal in MEDALS],
        "trend": _trend(entries),
    }


def _count(medal: Medal, marks: Sequence[DayMark]) -> MedalCount:
    firsts = [mark["first_try"] for mark in marks if mark["medal"] == medal]
    return {"medal": medal, "count": len(firsts), "first_try": sum(firsts)}


def _trend(entries: Mapping[int, Entry]) -> Trend:
    finished = sorted((entry.result.at, day) for day, entry in entries.items() if entry.result)
    tries = [entries[day].tries for _, day in finished]
    margins = [each[0].margin for each in tries]
    return {
        "first": _smoothed(margins),
        "best": _smoothed([best_of(each).margin for each in tries]),
        "summary": _summary(margins),
    }


def _mean(margins: Sequence[int]) -> float:
    return round(sum(margins) / len(margins), 1)


def _smoothed(margins: Sequence[int]) -> list[float]:
    """Moving averages, thinned to `_MAX_POINTS`. The last always ends with the latest game."""
    step = -(-len(margins) // _MAX_POINTS) or 1
    ends = reversed(range(len(margins), 0, -step))
    return [_mean(margins[max(0, end - _WINDOW * step) : end]) for end in ends]


def _summary(margins: Sequence[int]) -> str:
    count = min(_WINDOW, len(margins) // 2)
    if count < 2:
        return "Finish four dailies to see how your play is changing."
    then, now = _mean(margins[:count]), _mean(margins[-count:])
    said = f"Over your last {count} dailies, your first try averages {_average(now)}"
    if now == then:
        return f"{said}, just as when you began."
    return f"{said}, {'up' if now > then else 'down'} from {_average(then)} when you began."


def _average(margin: float) -> str:
    return f"a {'win' if margin > 0 else 'loss'} by {abs(margin):g}" if margin else "a draw"


def _month(game: Game, numbers: list[int], entries: Mapping[int, Entry]) -> Month:
    first = date_of(numbers[0])
    return {
        "title": f"{first:%B %Y}",
        "blanks": first.weekday(),
        "days": [_day(game, day, date, entries.get(day)) for date, day in enumerate(numbers, 1)],
    }


def _day(game: Game, number: int, date: int, entry: Entry | None) -> Day:
    result = entry.result if entry else None
    mark, hard = day_mark(game, number, entry), bool(why_hard(game, number))
    archive = bool(entry and result and not entry.counts)
    notes = " A hard day." * hard + " Played from the archive." * archive
    return {
        **mark,
        "label": mark["label"] + notes,
        "date": date,
        "figure": par_figure(result) if result else "",
        "made_par": result is not None and result.against_par >= 0,
        "archive": archive,
        "hard": hard,
    }
