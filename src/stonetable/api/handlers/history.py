"""Handlers for the browser's history of games: summarise saves, and merge imported dailies."""

import json
from typing import Literal, TypedDict

from stonetable.api.cost import costly
from stonetable.api.dailies.saved_days import is_begun
from stonetable.api.handlers.daily import OpenDay, open_day
from stonetable.api.sessions.session import Session
from stonetable.api.sessions.summary import Summary, summarise
from stonetable.api.wire.clock import LAST_DAY
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.daily.entries import KEY_PREFIX, Entry, key_of, merged, replayed
from stonetable.games import find_game

MAX_SUMMARIES = 50
MAX_DAILIES = 200


class SummariesRequest(TypedDict):
    saves: dict[str, str]
    """Saved sessions under any names, and saved dailies under their storage keys.

    A key followed by a dot and the moves of one of that day's tries asks for that try.
    """


class Summaries(TypedDict):
    summaries: dict[str, Summary]
    """A save that cannot be read has none."""
    sessions: dict[str, str]
    """Each session that an older release saved, as this release would save it."""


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
    """Why one was preferred, for the player. Empty if the day is new, or ours has it all."""
    change: Literal["added", "updated", "same", "unreadable"]
    added: int
    """How many finished games are new to the browser."""
    games: list[str]
    """A first game in progress that another has displaced, as the saved session of a replay."""


class MergedDailies(TypedDict):
    merged: dict[str, MergedDaily]


@costly
def summaries(request: SummariesRequest) -> Summaries:
    _check_count(len(request["saves"]), MAX_SUMMARIES)
    found, upgraded = {}, {}
    for key, text in request["saves"].items():
        try:
            if key.startswith(KEY_PREFIX):
                day_key, line = ".".join(key.split(".")[:3]), ".".join(key.split(".")[3:])
                session = _open(day_key, _entry(day_key, text)).session(line)
            else:
                session = Session.read(text)
                if "kind" not in json.loads(text):
                    upgraded[key] = session.text()
            found[key] = summarise(session)
        except StonetableError:
            continue
    return {"summaries": found, "sessions": upgraded}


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


def _open(key: str, entry: Entry) -> OpenDay:
    return open_day(_game_of(key), entry.day, entry)


def _merge(key: str, pair: DailyPair) -> MergedDaily:
    nothing: MergedDaily = {"text": None, "why": "", "change": "same", "added": 0, "games": []}
    try:
        theirs, game = _entry(key, pair["theirs"]), find_game(_game_of(key))
        if pair["ours"] is None:
            added = len(_lines(theirs))
            return {**nothing, "text": pair["theirs"], "change": "added", "added": added}
        ours = _entry(key, pair["ours"])
        if not is_begun(game, theirs):
            return nothing
        begun = is_begun(game, ours)
        best = merged(ours, theirs) if begun else theirs
        new = _lines(best) - _lines(ours)
        # Replaying is slow, so only the moves that are new here are checked.
        for line in new:
            replayed(_open(key, best).puzzle, line)
        if best.line != ours.line:
            _open(key, best).session()
        games = [
            _open(key, each).session()._replace(kind="replay").text()
            for each in (ours, theirs)
            if is_begun(game, each) and _is_displaced(each, best)
        ]
    except StonetableError:
        return {**nothing, "why": "it could not be read", "change": "unreadable"}
    if best == ours:
        why = "the backup's game in progress is kept as a replay" if games else ""
        return {**nothing, "why": why, "games": games}
    return {
        "text": best.text(),
        "why": _why(ours, best, displaced=bool(games)) if begun else "",
        "change": "updated" if begun else "added",
        "added": len(new),
        "games": games,
    }


def _lines(entry: Entry) -> set[str]:
    return {each.line for each in entry.tries if each.line}


def _is_displaced(entry: Entry, best: Entry) -> bool:
    """Whether it is a game in progress that no game of the merged day continues."""
    held = {best.line, *_lines(best)}
    return not entry.result and not any(line.startswith(entry.line) for line in held)


def _why(ours: Entry, best: Entry, *, displaced: bool) -> str:
    if not best.result:
        if best.line != ours.line:
            return "the backup's had more moves"
    elif displaced:
        return "it is finished in the backup, and the game in progress here is kept as a replay"
    elif not ours.result:
        return "it is finished in the backup"
    elif best.line != ours.line:
        return "the backup's was finished first, and the first game here is now a later try"
    elif _lines(best) != _lines(ours):
        return "the backup adds its tries, and the first result here stays"
    elif best.shown != ours.shown:
        return "the backup shows that a move was shown, so the tries after that are helped"
    if best.begun != ours.begun:
        return "the backup shows that it was begun on its own day"
    return "the backup has more of its history"
