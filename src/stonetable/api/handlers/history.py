"""Handlers for the browser's history of games: summarise saves, and merge imported dailies."""

from typing import TypedDict

from stonetable.api.cost import costly
from stonetable.api.sessions.session import Session, session_at
from stonetable.api.sessions.summary import Summary, summarise
from stonetable.api.wire.clock import LAST_DAY
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import KEY_PREFIX, Entry, key_of, merged
from stonetable.games import find_game

MAX_SUMMARIES = 50
MAX_DAILIES = 200


class SummariesRequest(TypedDict):
    saves: dict[str, str]
    """Saved sessions under any names, and saved dailies under their storage keys."""


class Summaries(TypedDict):
    summaries: dict[str, Summary]
    """A save that cannot be read has none."""


class DailyPair(TypedDict):
    ours: str | None
    theirs: str


class MergeDailiesRequest(TypedDict):
    pairs: dict[str, DailyPair]
    """By storage key, what the browser has (ours) and what the backup has (theirs)."""


class MergedDaily(TypedDict):
    text: str | None
    """What to store, or null to leave the browser's as it is."""
    why: str
    """Why one was preferred, for the player. Empty if the day is new."""


class MergedDailies(TypedDict):
    merged: dict[str, MergedDaily]


@costly
def summaries(request: SummariesRequest) -> Summaries:
    _check_count(len(request["saves"]), MAX_SUMMARIES)
    found = {}
    for key, text in request["saves"].items():
        try:
            daily = key.startswith(KEY_PREFIX)
            found[key] = summarise(_daily_session(key, text) if daily else Session.read(text))
        except StonetableError:
            continue
    return {"summaries": found}


@costly
def merge_dailies(request: MergeDailiesRequest) -> MergedDailies:
    _check_count(len(request["pairs"]), MAX_DAILIES)
    return {"merged": {key: _merge(key, pair) for key, pair in request["pairs"].items()}}


def _check_count(count: int, limit: int) -> None:
    if count > limit:
        raise StonetableError(f"That is too many saves for one request: the limit is {limit}.")


def _game_of(key: str) -> str:
    return find_game(key.removeprefix(KEY_PREFIX).partition(".")[0]).name


def _entry(key: str, text: str) -> Entry:
    entry = Entry.read(text)
    if key != key_of(_game_of(key), entry.day) or entry.day > LAST_DAY:
        raise UnreadableSaveError("That saved puzzle belongs to another day.")
    return entry


def _daily_session(key: str, text: str) -> Session:
    entry = _entry(key, text)
    day = puzzle(find_game(_game_of(key)), entry.day)
    return session_at(day)._replace(position=entry.position(day))


def _merge(key: str, pair: DailyPair) -> MergedDaily:
    try:
        theirs = _entry(key, pair["theirs"])
        if pair["ours"] is None:
            return {"text": pair["theirs"], "why": ""}
        ours = _entry(key, pair["ours"])
        best = merged(ours, theirs)
        if best.line != ours.line:
            # Replaying is slow, so it is done only before moves that are here are overwritten.
            _daily_session(key, best.text())
        if best.replays.best_line != ours.replays.best_line:
            best.best_position(puzzle(find_game(_game_of(key)), best.day))
    except StonetableError:
        return {"text": None, "why": "it could not be read"}
    return {"text": None if best == ours else best.text(), "why": _why(ours, theirs, best)}


def _why(ours: Entry, theirs: Entry, best: Entry) -> str:
    if best == ours:
        if ours.result and theirs.result:
            return "the one here was finished first"
        return "it is finished here" if ours.result else "it is in progress here"
    if (best.line, best.result) == (ours.line, ours.result):
        if best.replays != ours.replays:
            return "the backup adds its tries, and the first result here stays"
        return "the backup shows that it was begun on its own day"
    if ours.result:
        return "the backup's was finished first, and the first finish counts"
    return "it is finished in the backup" if best.result else "the backup's had more moves"
