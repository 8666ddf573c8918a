"""The handler for what the home screen shows of the dailies."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, TypedDict

from stonetable.api.dailies.saved_days import (
    DayMark,
    SavedDailiesRequest,
    Status,
    day_mark,
    read_saves,
    status_of,
)
from stonetable.api.wire.clock import today
from stonetable.core.game import Game
from stonetable.daily.best_lines import best_margin
from stonetable.daily.calendar import FIRST_DAY, date_of, why_hard
from stonetable.daily.entries import Entry
from stonetable.daily.streaks import current_streak, unfinished_yesterday
from stonetable.daily.tries import highest
from stonetable.daily.wording import medal_words, next_goal, outcome_words
from stonetable.games import GAMES

DAYS_AHEAD = 60
"""The home screen is computed this many days ahead, so that it can draw before Python starts."""

_WEEK = 7
_STREAK_TO_SUGGEST_BACKUP = 7
_DAYS_BETWEEN_BACKUPS = 30


class HomeRequest(SavedDailiesRequest):
    backed_up: int
    """The number of the day of the last backup, or 0."""


class DailyAction(TypedDict):
    """The best thing to do next about a game's daily, with the two lines of its button."""

    kind: Literal["play", "continue", "replay", "result"]
    """With "result", no better medal is known to be possible, so anything else may come first."""
    day: int
    title: str
    detail: str


class Card(TypedDict):
    game: str
    day: int
    status: Status
    streak: int
    yesterday: bool
    """Whether yesterday's game is unfinished and can still count towards the streak."""
    week: list[DayMark | None]
    """The last seven days, ending with today. A day that was never opened is null."""
    hard: str
    """Why today is a hard day, if it is."""
    action: DailyAction


class HomeView(TypedDict):
    cards: list[Card]
    message: str
    suggest_backup: bool


class DailyRecord(TypedDict):
    """The first finishes of one game's dailies. Replays are not in it."""

    opponent: str
    won: int
    drawn: int
    lost: int


class HomeViews(TypedDict):
    views: dict[str, HomeView]
    """The view for each date from today on, assuming that nothing more is played."""
    unreadable: dict[str, str]
    """An error message for each key whose save could not be read."""
    records: dict[str, DailyRecord]
    """By game."""


def home(request: HomeRequest) -> HomeViews:
    first = today(request["now"])
    entries, unreadable = read_saves(request["saves"])
    views = {
        date_of(day).isoformat(): _home_view(entries, day, request["backed_up"])
        for day in range(first, first + DAYS_AHEAD)
    }
    records = {game: _record(GAMES[game], played) for game, played in entries.items()}
    return {"views": views, "unreadable": unreadable, "records": records}


def _record(game: Game, played: Mapping[int, Entry]) -> DailyRecord:
    counts = Counter(entry.result.outcome for entry in played.values() if entry.result)
    won, drawn, lost = counts[1], counts[0], counts[-1]
    return {"opponent": game.daily.opponent, "won": won, "drawn": drawn, "lost": lost}


def _home_view(entries: Mapping[str, Mapping[int, Entry]], day: int, backed_up: int) -> HomeView:
    if day < 1:
        message = (
            f"The dailies begin on {FIRST_DAY}. This device says that today is {date_of(day)}."
        )
        return {"cards": [], "message": message, "suggest_backup": False}
    cards = [_card(GAMES[game], played, day) for game, played in entries.items()]
    long_streak = any(card["streak"] >= _STREAK_TO_SUGGEST_BACKUP for card in cards)
    due = not backed_up or day - backed_up >= _DAYS_BETWEEN_BACKUPS
    return {"cards": cards, "message": "", "suggest_backup": long_streak and due}


def _card(game: Game, played: Mapping[int, Entry], day: int) -> Card:
    entry = played.get(day)
    return {
        "game": game.name,
        "day": day,
        "status": status_of(entry),
        "streak": current_streak(played, day),
        "yesterday": unfinished_yesterday(played, day),
        "week": [
            day_mark(each, played[each]) if each in played else None
            for each in range(day - _WEEK + 1, day + 1)
        ],
        "hard": why_hard(game, day),
        "action": _action(game, played, day),
    }


def _action(game: Game, played: Mapping[int, Entry], day: int) -> DailyAction:
    entry = played.get(day)
    detail = f"No. {day}, against the {game.opponent(game.daily.opponent).title}"
    if hard := why_hard(game, day):
        detail = f"A hard day. {hard}"
    if status_of(entry) == "begun":
        title = "Finish today's puzzle"
        return {"kind": "continue", "day": day, "title": title, "detail": detail}
    if unfinished_yesterday(played, day):
        title, detail = "Finish yesterday's puzzle", "It still counts for your streak"
        return {"kind": "continue", "day": day - 1, "title": title, "detail": detail}
    if entry is None or entry.result is None:
        return {"kind": "play", "day": day, "title": "Today's puzzle", "detail": detail}
    best, par = entry.best, entry.par
    said = f"{outcome_words(best)}. {medal_words(best, par)}."
    if label := next_goal(highest(entry.tries).level(par), par, best_margin(game, day, par)):
        return {"kind": "replay", "day": day, "title": label, "detail": said}
    return {"kind": "result", "day": day, "title": "See your medal", "detail": said}
