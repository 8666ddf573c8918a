"""Handlers for share links, which hold a deal or a finished game in a URL's fragment.

A link's code is a stored format: `SessionFields` as JSON, compressed with zlib, in URL-safe
base64, and then ".v1". zlib's checksum detects damage, and the suffix detects truncation. The
opponent's seed is included, so that it plays against the friend as it did against the sender.
"""

import base64
import re
import zlib
from textwrap import shorten
from typing import TypedDict

from stonetable.api.clock import Now, today
from stonetable.api.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.session import Session, SessionFields, SessionKind
from stonetable.core.errors import StonetableError
from stonetable.core.parsing.compression import TooLargeError, decompress
from stonetable.core.parsing.documents import compact_json, parse_json
from stonetable.core.parsing.schema import validate
from stonetable.core.records import check_format
from stonetable.daily.calendar import puzzle

LINK_FORMAT = 1
MAX_CODE_LENGTH = 2000
_MAX_BYTES = 20_000
_MAX_CAUSE_LENGTH = 250

_CODE = re.compile(r"(.*)\.v([1-9][0-9]{0,5})")
_DAMAGED = "This link is damaged or cut short. Ask your friend to send it again."


class LinksRequest(SessionRequest):
    now: Now


class Links(TypedDict):
    deal: str
    game: str | None
    """Null until the game is over."""
    warning: str


class FollowRequest(TypedDict):
    code: str


def links(request: LinksRequest) -> Links:
    """Make a session's link codes. An unfinished daily is not saved as a session, so has none."""
    session = Session.read(request["saved"])
    session.check_shareable()
    deal = session.rewound(0)
    day = today(request["now"])
    spoils = day > 0 and deal.position == puzzle(session.game, day).deal.start
    warning = "This is today's daily. The link spoils it for anyone who has not played it yet."
    return {
        "deal": _encode(deal),
        "game": _encode(session) if session.position.over else None,
        "warning": warning if spoils else "",
    }


def _encode(session: Session) -> str:
    compressed = zlib.compress(compact_json(session.fields()).encode(), 9)
    return f"{base64.urlsafe_b64encode(compressed).decode().rstrip('=')}.v{LINK_FORMAT}"


def follow(request: FollowRequest) -> SessionResponse:
    data = _decode(request["code"])
    try:
        session = Session.from_fields(validate(parse_json(data, "link"), SessionFields, "link"))
    except StonetableError as error:
        cause = shorten(str(error), _MAX_CAUSE_LENGTH, placeholder="…")
        raise StonetableError(f"This link cannot be opened: {cause}") from None
    kind = SessionKind.FRIENDS_GAME if session.position.over else SessionKind.FRIENDS_DEAL
    return session_response(session.as_kind(kind))


def _decode(code: str) -> bytes:
    if len(code) > MAX_CODE_LENGTH:
        raise StonetableError(f"This link is too long: the limit is {MAX_CODE_LENGTH} characters.")
    # Ignore anything after the version: chat apps often include trailing punctuation in a link.
    parts = _CODE.match(code)
    if not parts:
        raise StonetableError(_DAMAGED)
    check_format({"format": int(parts[2])}, "link", LINK_FORMAT)
    try:
        return decompress(base64.urlsafe_b64decode(parts[1] + "=="), _MAX_BYTES)
    except TooLargeError:
        raise StonetableError(
            f"This link holds too much: the limit is {_MAX_BYTES // 1000} KB."
        ) from None
    except ValueError:
        raise StonetableError(_DAMAGED) from None
