"""The API's entry point, JSON in and JSON out. The server and the Pyodide worker both call it."""

from collections.abc import Callable
from typing import Any, Literal, TypedDict, get_type_hints

from stonetable.api import compat
from stonetable.api.cost import is_costly
from stonetable.api.handlers import (
    backup,
    coach,
    daily,
    daily_endgame,
    endgame_page,
    endgames,
    history,
    lessons,
    link_games,
    links,
    replays,
    review,
    solo,
    win_back,
    workshop,
)
from stonetable.core.errors import StonetableError, UnreadableSaveError, look_up
from stonetable.core.parsing.documents import compact_json, parse_json
from stonetable.core.parsing.schema import validate

MAX_REQUEST_BYTES = 6_000_000
"""Enough to back up all that a browser can store."""

HANDLERS: dict[str, Callable[[Any], object]] = {
    "start": solo.start,
    "look": solo.look,
    "reveal": solo.reveal,
    "play": solo.play,
    "reply": solo.reply,
    "undo": solo.undo,
    "note_help": solo.note_help,
    "rematch": solo.rematch,
    "download": solo.download,
    "open": solo.open_record,
    "restart": solo.restart,
    "review": review.review,
    "judge": review.judge,
    "hint": review.hint,
    "explain": coach.explain,
    "retry": coach.retry,
    "sum_up": coach.sum_up,
    "next_endgame": endgames.next_endgame,
    "endgame": endgames.endgame,
    "endgame_page": endgame_page.endgame_page,
    "daily_endgame": daily_endgame.daily_endgame,
    "merge_endgames": endgames.merge_endgames,
    "try_from": review.try_from,
    "links": links.links,
    "follow": links.follow,
    "link_start": link_games.start,
    "link_play": link_games.play,
    "link_rematch": link_games.rematch,
    "link_peek": link_games.peek,
    "link_join": link_games.join,
    "link_receive": link_games.receive,
    "share_rules": workshop.share_rules,
    "follow_rules": workshop.follow_rules,
    "open_rules": workshop.open_rules,
    "try_rules": workshop.try_rules,
    "lesson": lessons.lesson,
    "learn": lessons.learn,
    "daily": compat.daily,
    "daily_practice": replays.practice,
    "daily_try": compat.daily_try,
    "daily_helped": replays.helped,
    "daily_line": replays.line,
    "daily_rewind": win_back.rewind,
    "daily_outlook": win_back.outlook,
    "daily_played": daily.played,
    "daily_par": daily.par_line,
    "home": compat.home,
    "days": compat.days,
    "pack": backup.pack,
    "unpack": backup.unpack,
    "merge": compat.merge,
    "summaries": history.summaries,
    "merge_dailies": history.merge_dailies,
}
"""Each handler takes one argument, named `request`.

Its annotations are used to validate requests, and to generate the client's types.
"""


class ErrorResponse(TypedDict):
    error: str
    kind: Literal["refused", "unreadable"]


def error_response(error: StonetableError) -> ErrorResponse:
    unreadable = isinstance(error, UnreadableSaveError)
    return {"error": str(error), "kind": "unreadable" if unreadable else "refused"}


def dispatch(name: str, body: bytes | str) -> tuple[bool, str]:
    """Run the named handler. Return `(True, response)` or `(False, ErrorResponse)`, as JSON."""
    try:
        handler, request = _read(name, body)
        return True, compact_json(handler(request))
    except StonetableError as error:
        return False, compact_json(error_response(error))


def dispatch_if_quick(name: str, body: bytes | str) -> tuple[bool, str] | None:
    """Like `dispatch`, but return None if the handler declares the request costly."""
    try:
        handler, request = _read(name, body)
        return None if is_costly(handler, request) else (True, compact_json(handler(request)))
    except StonetableError as error:
        return False, compact_json(error_response(error))


def _read(name: str, body: bytes | str) -> tuple[Callable[[Any], object], object]:
    handler = look_up("request", name, HANDLERS)
    document = parse_json(body, "request", MAX_REQUEST_BYTES)
    return handler, validate(document, get_type_hints(handler)["request"], "request")
