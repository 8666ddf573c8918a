"""Reads the saved dailies, and describes one day of them for home and the calendar."""

import re
from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from stonetable.api.wire.clock import Now
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.game import Game
from stonetable.daily.calendar import puzzle, shipped
from stonetable.daily.endgame_results import EndgameDay
from stonetable.daily.entries import KEY_PREFIX, Entry, key_of
from stonetable.daily.move_codes import CODE_LENGTH
from stonetable.daily.tries import Medal
from stonetable.daily.wording import medal_words, outcome_words
from stonetable.games import GAMES

Status = Literal["new", "begun", "done"]

_DAY = re.compile("[0-9]{1,5}")


class SavedDailiesRequest(TypedDict):
    now: Now
    saves: dict[str, str]
    """Every saved daily, by its key."""
    endgames: NotRequired[dict[str, dict[str, EndgameDay]]]
    """Every daily endgame that was begun, by game and by day."""


class DayMark(TypedDict):
    day: int
    status: Status
    medal: Medal | None
    """The day's medal: the best won without help, or else the best won with it."""
    first_try: bool
    """Whether the first finish earned that medal."""
    helped: bool
    line: str
    """The moves of the try that earned that medal, unless it is the first. The day opens on it."""
    label: str


def read_saves(saves: Mapping[str, str]) -> tuple[dict[str, dict[int, Entry]], dict[str, str]]:
    """The entries by game and day, and an error message for each key that could not be read.

    A day that the player has only looked at is left out.
    """
    entries: dict[str, dict[int, Entry]] = {game: {} for game in GAMES}
    unreadable = {}
    for key, text in saves.items():
        game = key.removeprefix(KEY_PREFIX).partition(".")[0]
        if game not in entries:
            continue
        try:
            entry = Entry.read(text)
            if key != key_of(game, entry.day):
                raise UnreadableSaveError("That saved puzzle belongs to another day.")
            if is_begun(GAMES[game], entry):
                entries[game][entry.day] = entry
        except UnreadableSaveError as error:
            unreadable[key] = str(error)
    return entries, unreadable


def read_endgames(request: SavedDailiesRequest) -> dict[str, dict[int, EndgameDay]]:
    """By game and day."""
    sent = request.get("endgames", {})
    if not all(_DAY.fullmatch(day) for days in sent.values() for day in days):
        raise StonetableError("Each key under request.endgames must be a day's number.")
    return {game: {int(day): each for day, each in sent.get(game, {}).items()} for game in GAMES}


def is_begun(game: Game, entry: Entry) -> bool:
    """A day is begun once the player has moved, and not when they have only looked at it."""
    if entry.result or len(entry.line) > CODE_LENGTH:
        return True
    # Whose the one move is depends on the seat. Past the calendar, that would take a search.
    known = bool(entry.line) and entry.day <= len(shipped(game))
    return known and puzzle(game, entry.day).deal.seat == 0


def status_of(entry: Entry | None) -> Status:
    return "new" if entry is None else "done" if entry.result else "begun"


def day_mark(day: int, entry: Entry | None) -> DayMark:
    best = entry.best if entry and entry.result else None
    medal = best.medal(entry.par) if entry and best else None
    state = "In progress" if entry else "Not played"
    if entry and best:
        state = f"{outcome_words(best)}. {medal_words(best, entry.par)}"
    return {
        "day": day,
        "status": status_of(entry),
        "medal": medal,
        "first_try": bool(medal and best and best.number == 1),
        "helped": bool(medal and best and best.helped),
        "line": best.line if medal and best and best.number > 1 else "",
        "label": f"No. {day}. {state}.",
    }
