"""Reads the saved dailies, and describes one day of them for home and the calendar."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from stonetable.api.wire.clock import Now
from stonetable.core.errors import UnreadableSaveError
from stonetable.core.game import Game
from stonetable.daily.calendar import puzzle, shipped
from stonetable.daily.entries import KEY_PREFIX, Entry, key_of
from stonetable.daily.move_codes import CODE_LENGTH
from stonetable.daily.tries import Medal, best_of, first_to_earn
from stonetable.daily.wording import outcome_words, which_try
from stonetable.games import GAMES

Status = Literal["new", "begun", "done"]


class SavedDailiesRequest(TypedDict):
    now: Now
    saves: dict[str, str]
    """Every saved daily, by its key."""


class DayMark(TypedDict):
    day: int
    status: Status
    medal: Medal | None
    """The best medal of any try."""
    first_try: bool
    """Whether the first finish earned that medal."""
    helped: bool
    label: str


def read_saves(saves: Mapping[str, str]) -> tuple[dict[str, dict[int, Entry]], dict[str, str]]:
    """The entries by game and day, and an error message for each key that could not be read."""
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
            entries[game][entry.day] = entry
        except UnreadableSaveError as error:
            unreadable[key] = str(error)
    return entries, unreadable


def status_of(game: Game, entry: Entry | None) -> Status:
    """A day is begun once the player has moved, and not when they have only looked at it."""
    if entry and entry.result:
        return "done"
    if entry is None or not entry.line:
        return "new"
    if len(entry.line) > CODE_LENGTH:
        return "begun"
    # Whose the one move is depends on the seat. Past the calendar, that would take a search.
    moves_first = entry.day <= len(shipped(game)) and puzzle(game, entry.day).deal.seat == 0
    return "begun" if moves_first else "new"


def day_mark(game: Game, day: int, entry: Entry | None) -> DayMark:
    status = status_of(game, entry)
    medal = earned = None
    state = "In progress" if status == "begun" else "Not played"
    if entry and entry.result:
        best, par = best_of(entry.tries), entry.result.par
        state = outcome_words(entry.result)
        if medal := best.medal(par):
            earned = first_to_earn(entry.tries, best.level(par), par) or best
            state += f". {medal.title()}, {which_try(earned)}"
    return {
        "day": day,
        "status": status,
        "medal": medal,
        "first_try": earned is not None and earned.number == 1,
        "helped": earned is not None and earned.helped,
        "label": f"No. {day}. {state}.",
    }
