"""Handlers for share links, which hold a deal or a finished game in a URL's fragment.

A link's code holds `SessionFields`. The opponent's seed is included, so that it plays against the
friend as it did against the sender.
"""

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from stonetable.api.sessions.account import Outcome, account_of
from stonetable.api.sessions.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.sessions.session import Session, SessionFields, player_names
from stonetable.api.wire.clock import Now, today
from stonetable.api.wire.link_codes import read_code, write_code
from stonetable.core.errors import StonetableError
from stonetable.core.names import display_name
from stonetable.core.parsing.schema import validate
from stonetable.daily.calendar import puzzle


class LinksRequest(SessionRequest):
    now: Now


class LinkedSession(SessionFields):
    names: NotRequired[list[str]]
    """In a finished game between two people, their names by seat."""


class ScoreToBeat(TypedDict):
    """The sender's result, which the client puts at the end of the link with their name."""

    outcome: Outcome
    points: list[int]
    """The sender's, and then the opponent's."""
    helped: bool
    attempt: int


class Links(TypedDict):
    deal: str
    game: str | None
    """Null until the game is over."""
    warning: str
    score: ScoreToBeat | None
    """Null unless the sender has finished the game against the computer."""
    sentences: dict[Literal["deal", "game"], str]
    """To send with each link."""


class FollowRequest(TypedDict):
    code: str
    name: NotRequired[str]
    """The sender's, if the link has it."""


def links(request: LinksRequest) -> Links:
    """Make a session's link codes. An unfinished daily is not saved as a session, so has none."""
    session = Session.read(request["saved"])
    session.check_shareable()
    deal = session.rewound(0)
    day = today(request["now"])
    spoils = day > 0 and deal.position == puzzle(session.game, day).deal.start
    warning = "This is today's daily. The link spoils it for anyone who has not played it yet."
    game = dict(session.fields())
    if session.names and not session.opponent:
        game["names"] = list(session.names)
    title, score = session.game.title, _score(session)
    challenge = f"I have played this deal of {title}. Can you beat my score?"
    return {
        "deal": write_code(deal.fields()),
        "game": write_code(game) if session.position.over else None,
        "warning": warning if spoils else "",
        "score": score,
        "sentences": {
            "deal": challenge if score else f"Try this deal of {title}.",
            "game": f"See how this game of {title} went.",
        },
    }


def _score(session: Session) -> ScoreToBeat | None:
    account, points = account_of(session), session.position.score
    if not session.opponent or not account["outcome"]:
        return None
    return {
        "outcome": account["outcome"],
        "points": [points[session.seat], points[1 - session.seat]],
        "helped": account["helped"],
        "attempt": account["try_number"] or 1,
    }


def follow(request: FollowRequest) -> SessionResponse:
    def read(document: object) -> Session:
        link = validate(document, LinkedSession, "link")
        session = Session.from_fields(link)
        if not session.position.over:
            return session._replace(kind="friends_deal")
        names = link.get("names", [])
        if session.opponent:
            names = [session.opponent.title] * 2
            names[session.seat] = request.get("name", "")
        # A name that a table would refuse is no reason to refuse the game.
        with suppress(StonetableError):
            session = session._replace(names=player_names([display_name(each) for each in names]))
        return session._replace(kind="friends_game")

    return session_response(read_code(request["code"], read))
