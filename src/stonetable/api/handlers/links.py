"""A link carries a deal or a finished game to a friend, in the fragment of an address.

Its code is a stored format: zlib's compression of a JSON object, in base64 for addresses, and
then ".v1". zlib's checksum shows damage, and the ending shows a link that was cut short.
"""

import base64
import re
import zlib
from textwrap import shorten
from typing import Literal, TypedDict

from stonetable.api.clock import Now, today
from stonetable.api.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.session import FRIENDS_GAME, Session
from stonetable.core.documents import compact_json, parse_json
from stonetable.core.errors import StonetableError
from stonetable.core.records import check_format, replay
from stonetable.core.schema import validate
from stonetable.daily.calendar import puzzle
from stonetable.games import GAMES

LINK_FORMAT = 1
LONGEST_CODE = 2000
_MOST_BYTES = 20_000
_LONGEST_CAUSE = 250

_CODE = re.compile(r"(.*)\.v([1-9][0-9]{0,5})")
_DAMAGED = "This link is damaged or cut short. Ask your friend to send it again."


class _Carried(TypedDict):
    record: dict[str, object]
    opponent: str | None
    seat: Literal[0, 1]
    seed: int
    """The opponent's, so that it answers the friend as it answered the sender."""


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
    """The codes for a sitting. An unfinished daily is no sitting, so has none."""
    session = Session.read(request["saved"])
    deal = session._replace(position=session.position.history()[0])
    day = today(request["now"])
    spoils = day > 0 and deal.position == puzzle(session.game, day).deal.start
    warning = "This is today's daily. The link spoils it for anyone who has not played it yet."
    return {
        "deal": _code(deal),
        "game": _code(session) if session.position.over else None,
        "warning": warning if spoils else "",
    }


def _code(session: Session) -> str:
    carried = {
        key: value for key, value in session.saved().items() if key in _Carried.__annotations__
    }
    packed = zlib.compress(compact_json(carried).encode(), 9)
    return f"{base64.urlsafe_b64encode(packed).decode().rstrip('=')}.v{LINK_FORMAT}"


def follow(request: FollowRequest) -> SessionResponse:
    data = _unpacked(request["code"])
    try:
        carried = validate(parse_json(data, "link"), _Carried, "link")
        position = replay(carried["record"], GAMES)
        name = carried["opponent"]
        opponent = None if name is None else GAMES[position.game].opponent(name)
    except StonetableError as error:
        cause = shorten(str(error), _LONGEST_CAUSE, placeholder="…")
        raise StonetableError(f"This link cannot be opened: {cause}") from None
    note = FRIENDS_GAME if position.over else "A friend's deal"
    return session_response(Session(position, opponent, carried["seat"], carried["seed"], note))


def _unpacked(code: str) -> bytes:
    if len(code) > LONGEST_CODE:
        raise StonetableError(f"This link is too long: the limit is {LONGEST_CODE} characters.")
    # Whatever follows the version is punctuation that a chat has taken for part of the link.
    parts = _CODE.match(code)
    if not parts:
        raise StonetableError(_DAMAGED)
    check_format({"format": int(parts[2])}, "link", LINK_FORMAT)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(parts[1] + "=="), _MOST_BYTES)
    except (ValueError, zlib.error):
        raise StonetableError(_DAMAGED) from None
    if len(data) == _MOST_BYTES:
        raise StonetableError(f"This link holds too much: the limit is {_MOST_BYTES // 1000} KB.")
    if not inflater.eof:
        raise StonetableError(_DAMAGED)
    return data
