"""Handlers that summarise the saved dailies: the home screen's cards, statistics and archive."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import groupby
from typing import Literal, TypedDict

from stonetable.api.clock import Now, today
from stonetable.core.errors import UnreadableSaveError
from stonetable.daily.calendar import FIRST_DAY, date_of
from stonetable.daily.entries import KEY_PREFIX, Entry, key_of
from stonetable.daily.sharing import outcome_words, par_figure, par_words
from stonetable.daily.streaks import best_streak, current_streak, unfinished_yesterday
from stonetable.games import GAMES, find_game

DAYS_AHEAD = 60
"""The home screen is computed this many days ahead, so that it can draw before Python starts."""

_STREAK_TO_SUGGEST_BACKUP = 7
_DAYS_BETWEEN_BACKUPS = 30
_BANDS = {
    "5 or more short": -5,
    "3 or 4 short": -3,
    "1 or 2 short": -1,
    "Exactly par": 0,
    "1 or 2 better": 2,
    "3 or more better": 99,
}
"""The label of each bar in the chart, and the highest result against par that the bar counts."""

Status = Literal["new", "begun", "done"]


class SavedDailiesRequest(TypedDict):
    now: Now
    saves: dict[str, str]
    """Every saved daily, by its key."""


class HomeRequest(SavedDailiesRequest):
    backed_up: int
    """The number of the day of the last backup, or 0."""


class Card(TypedDict):
    game: str
    day: int
    status: Status
    caption: str
    streak: int
    yesterday: bool
    """Whether yesterday's game is unfinished and can still count towards the streak."""


class HomeView(TypedDict):
    cards: list[Card]
    message: str
    suggest_backup: bool


class HomeViews(TypedDict):
    views: dict[str, HomeView]
    """The view for each date from today on, assuming that nothing more is played."""
    unreadable: dict[str, str]
    """An error message for each key whose save could not be read."""


class DaysRequest(SavedDailiesRequest):
    game: str


class Day(TypedDict):
    day: int
    date: int
    """The day of the month."""
    status: Status
    figure: str
    made_par: bool
    label: str


class Month(TypedDict):
    title: str
    blanks: int
    """The number of empty cells before the first day, in a week that starts on Monday."""
    days: list[Day]


class Bar(TypedDict):
    label: str
    count: int
    made_par: bool


class Days(TypedDict):
    played: int
    won: int
    made_par: int
    streak: int
    best_streak: int
    chart: list[Bar]
    months: list[Month]
    """Oldest first, ending with today."""


def _read(saves: Mapping[str, str]) -> tuple[dict[str, dict[int, Entry]], dict[str, str]]:
    entries: dict[str, dict[int, Entry]] = {game: {} for game in GAMES}
    unreadable = {}
    for key, text in saves.items():
        game = key.removeprefix(KEY_PREFIX).partition(".")[0]
        if game not in entries:
            continue
        try:
            entry = Entry.read(text)
            if key != key_of(game, entry.day):
                raise UnreadableSaveError("The saved daily is another day's.")
            entries[game][entry.day] = entry
        except UnreadableSaveError as error:
            unreadable[key] = str(error)
    return entries, unreadable


def home(request: HomeRequest) -> HomeViews:
    first = today(request["now"])
    entries, unreadable = _read(request["saves"])
    views = {
        date_of(day).isoformat(): _home_view(entries, day, request["backed_up"])
        for day in range(first, first + DAYS_AHEAD)
    }
    return {"views": views, "unreadable": unreadable}


def _home_view(entries: Mapping[str, Mapping[int, Entry]], day: int, backed_up: int) -> HomeView:
    if day < 1:
        message = (
            f"The dailies begin on {FIRST_DAY}. This device says that today is {date_of(day)}."
        )
        return {"cards": [], "message": message, "suggest_backup": False}
    cards: list[Card] = [
        {
            "game": game,
            "day": day,
            "status": _status(played.get(day)),
            "caption": _caption(played.get(day)),
            "streak": current_streak(played, day),
            "yesterday": unfinished_yesterday(played, day),
        }
        for game, played in entries.items()
    ]
    long_streak = any(card["streak"] >= _STREAK_TO_SUGGEST_BACKUP for card in cards)
    due = not backed_up or day - backed_up >= _DAYS_BETWEEN_BACKUPS
    return {"cards": cards, "message": "", "suggest_backup": long_streak and due}


def _status(entry: Entry | None) -> Status:
    return "new" if entry is None else "done" if entry.result else "begun"


def _caption(entry: Entry | None) -> str:
    if entry is None:
        return "Not begun"
    return f"Done: {par_words(entry.result).lower()}" if entry.result else "In progress"


def days(request: DaysRequest) -> Days:
    number = today(request["now"])
    entries = _read(request["saves"])[0][find_game(request["game"]).name]
    results = [entry.result for entry in entries.values() if entry.result]
    limits = list(_BANDS.values())
    bands = [bisect_left(limits, result.against_par, hi=len(limits) - 1) for result in results]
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
            _month(list(month), entries)
            for _, month in groupby(range(1, number + 1), key=lambda day: date_of(day).month)
        ],
    }


def _month(numbers: list[int], entries: Mapping[int, Entry]) -> Month:
    first = date_of(numbers[0])
    return {
        "title": f"{first:%B %Y}",
        "blanks": first.weekday(),
        "days": [_day(number, date, entries.get(number)) for date, number in enumerate(numbers, 1)],
    }


def _day(number: int, date: int, entry: Entry | None) -> Day:
    result = entry.result if entry else None
    state = f"{outcome_words(result)}. {par_words(result)}" if result else _caption(entry)
    return {
        "day": number,
        "date": date,
        "status": _status(entry),
        "figure": par_figure(result) if result else "",
        "made_par": result is not None and result.against_par >= 0,
        "label": f"No. {number}. {state}.",
    }
