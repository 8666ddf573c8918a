"""The one door to the table. HTTP and the browser's worker both carry JSON to it and back."""

import json
from collections.abc import Callable
from typing import Any, Literal, TypedDict, get_type_hints

from stonetable.core.documents import parse_json
from stonetable.core.errors import StonetableError, look_up
from stonetable.core.shapes import shaped
from stonetable.table import solo
from stonetable.table.sitting import UnreadableSaveError

MAX_REQUEST_BYTES = 4_000_000

WISHES: dict[str, Callable[[Any], object]] = {
    "start": solo.start,
    "look": solo.look,
    "reveal": solo.reveal,
    "play": solo.play,
    "reply": solo.reply,
    "undo": solo.undo,
    "rematch": solo.rematch,
    "download": solo.download,
    "open": solo.open_record,
}
"""Each takes one argument, `wish`. Its annotations check requests and type the client."""


class Refusal(TypedDict):
    error: str
    kind: Literal["refused", "unreadable"]


def refusal(error: StonetableError) -> Refusal:
    kind = isinstance(error, UnreadableSaveError)
    return {"error": str(error), "kind": "unreadable" if kind else "refused"}


def answer(name: str, request: bytes | str) -> tuple[bool, str]:
    """Whether the wish was granted, and its answer or a `Refusal` as JSON."""
    try:
        grant = look_up("wish", name, WISHES)
        document = parse_json(request, "request", MAX_REQUEST_BYTES)
        granted = grant(shaped(document, get_type_hints(grant)["wish"], "request"))
    except StonetableError as error:
        return False, json.dumps(refusal(error))
    return True, json.dumps(granted, separators=(",", ":"))
