"""Handlers for share links, which hold a deal or a finished game in a URL's fragment.

A link's code holds `SessionFields`. The opponent's seed is included, so that it plays against the
friend as it did against the sender.
"""

from typing import TypedDict

from stonetable.api.sessions.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.sessions.session import Session, SessionFields
from stonetable.api.wire.clock import Now, today
from stonetable.api.wire.link_codes import read_code, write_code
from stonetable.core.parsing.schema import validate
from stonetable.daily.calendar import puzzle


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
        "deal": write_code(deal.fields()),
        "game": write_code(session.fields()) if session.position.over else None,
        "warning": warning if spoils else "",
    }


def follow(request: FollowRequest) -> SessionResponse:
    session = read_code(
        request["code"], lambda read: Session.from_fields(validate(read, SessionFields, "link"))
    )
    over = session.position.over
    return session_response(session._replace(kind="friends_game" if over else "friends_deal"))
