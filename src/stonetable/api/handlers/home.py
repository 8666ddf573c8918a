"""The handler for what the home screen shows of the day's puzzles."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, TypedDict

from stonetable.api.dailies.saved_days import (
    DayMark,
    SavedDailiesRequest,
    Status,
    day_mark,
    read_endgames,
    read_saves,
)
from stonetable.api.wire.clock import today
from stonetable.core.game import Game
from stonetable.daily import endgame_results
from stonetable.daily.calendar import FIRST_DAY, date_of, why_hard
from stonetable.daily.endgame_results import EndgameDay
from stonetable.daily.entries import Entry
from stonetable.daily.streaks import Streaks, could_count
from stonetable.games import GAMES

DAYS_AHEAD = 60
"""The home screen is computed this many days ahead, so that it can draw before Python starts."""

_STREAK_TO_SUGGEST_BACKUP = 7
_DAYS_BETWEEN_BACKUPS = 30


class HomeRequest(SavedDailiesRequest):
    backed_up: int
    """The number of the day of the last backup, or 0."""


class PuzzleOffer(TypedDict):
    """A puzzle that is still to be done, with the two lines of its button."""

    kind: Literal["endgame", "daily", "win_back"]
    day: int
    title: str
    detail: str


class Card(TypedDict):
    game: str
    day: int
    daily: DayMark
    endgame: Status | None
    """Null for a game that has no daily endgame."""
    puzzles_left: list[PuzzleOffer]
    """In the order to offer them. When it is empty, the day is done."""


class HomeView(TypedDict):
    cards: list[Card]
    streak: int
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
    return home_from(request, *read_saves(request["saves"]))


def home_from(
    request: HomeRequest, dailies: Mapping[str, Mapping[int, Entry]], unreadable: dict[str, str]
) -> HomeViews:
    first, endgames = today(request["now"]), read_endgames(request)
    streaks, backed_up = Streaks.of(dailies.values(), endgames.values()), request["backed_up"]

    def view(day: int) -> HomeView:
        if day < 1:
            says = (
                f"The dailies begin on {FIRST_DAY}. This device says that today is {date_of(day)}."
            )
            return {"cards": [], "streak": 0, "message": says, "suggest_backup": False}
        streak = streaks.current(day)
        due = not backed_up or day - backed_up >= _DAYS_BETWEEN_BACKUPS
        return {
            "cards": [_card(GAMES[name], dailies[name], endgames[name], day) for name in dailies],
            "streak": streak,
            "message": "",
            "suggest_backup": due and streak >= _STREAK_TO_SUGGEST_BACKUP,
        }

    return {
        "views": {date_of(day).isoformat(): view(day) for day in range(first, first + DAYS_AHEAD)},
        "unreadable": unreadable,
        "records": {name: _record(GAMES[name], played) for name, played in dailies.items()},
    }


def _record(game: Game, played: Mapping[int, Entry]) -> DailyRecord:
    counts = Counter(entry.result.outcome for entry in played.values() if entry.result)
    won, drawn, lost = counts[1], counts[0], counts[-1]
    return {"opponent": game.daily.opponent, "won": won, "drawn": drawn, "lost": lost}


def _card(
    game: Game, dailies: Mapping[int, Entry], endgames: Mapping[int, EndgameDay], day: int
) -> Card:
    endgame: Status = "new"
    if day in endgames:
        endgame = "done" if endgames[day].get("solved") else "begun"
    return {
        "game": game.name,
        "day": day,
        "daily": day_mark(day, dailies.get(day)),
        "endgame": endgame if game.daily.endgames else None,
        "puzzles_left": list(_puzzles_left(game, dailies, endgames, day)),
    }


def _puzzles_left(
    game: Game, dailies: Mapping[int, Entry], endgames: Mapping[int, EndgameDay], day: int
) -> Iterator[PuzzleOffer]:
    """Yesterday's come first, since they lapse at midnight. Then a daily that is under way."""
    if could_count(dailies.get(day - 1)):
        yield _offer("daily", day - 1, "Finish yesterday's daily", "It still counts for yesterday")
    if day - 1 in endgames and endgame_results.could_count(endgames[day - 1]):
        yield _offer(
            "endgame", day - 1, "Finish yesterday's endgame", "It still counts for yesterday"
        )
    entry, hard = dailies.get(day), why_hard(game, day)
    against = f"A whole game against the {game.opponent(game.daily.opponent).title}"
    detail = f"A hard day. {hard}" if hard else against
    if entry and not entry.result:
        yield _offer("daily", day, "Finish today's daily", detail)
    if game.daily.endgames and not (day in endgames and endgames[day].get("solved")):
        title = "Finish today's endgame" if day in endgames else "Today's endgame"
        yield _offer("endgame", day, title, "A minute's puzzle: find the win")
    if entry is None:
        yield _offer("daily", day, "Today's daily", detail)
    elif entry.result and not entry.best.medal(entry.par):
        yield _offer("win_back", day, "Win it back", "Rewind today's daily, and earn a medal")


def _offer(
    kind: Literal["endgame", "daily", "win_back"], day: int, title: str, detail: str
) -> PuzzleOffer:
    return {"kind": kind, "day": day, "title": title, "detail": detail}
