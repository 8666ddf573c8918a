"""Handlers for a game on one device: start, play, undo, and open or download a record."""

import re
from io import BytesIO
from typing import Literal, NotRequired, TypedDict

from stonetable.api.cost import costly_if
from stonetable.api.sessions.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.sessions.session import Help, Session, player_names
from stonetable.api.wire.files import Download, Upload, decode_upload
from stonetable.core.errors import StonetableError
from stonetable.core.formats.records import read_records, warning_for, write_record
from stonetable.core.game import opponent_seed
from stonetable.core.parsing.json_lines import split_documents
from stonetable.core.randomness import fresh_seed
from stonetable.games import GAMES, find_game

_PERSON = "person"
_BACKUP = re.compile(rb'\W*(format\W+\d+\W+)?saves"|\s*stonetable:')
"""How a backup's file or code begins."""


class StartRequest(TypedDict):
    game: str
    variant: str
    opponent: str | None
    seat: Literal[0, 1] | None
    seed: NotRequired[int]
    rules: NotRequired[dict[str, object]]
    """House rules, as in a rules file."""
    ranked: NotRequired[bool]
    """False keeps the game off the ladder's record, as house rules always do."""


class PlayRequest(SessionRequest):
    ply: int
    """How many moves had been played when this one was chosen. It detects a stale request."""
    move: str


class OpenRequest(Upload):
    seat: NotRequired[Literal[0, 1]]
    """Between two people, the seat to show as Jade."""
    online: NotRequired[Literal["played", "watched"]]
    """Set for the record of an online game that has just been on this screen."""
    number: NotRequired[int]
    """Which game to open, from 1, in a file of several."""


class OpenResponse(SessionResponse):
    count: int
    """How many games the file holds."""
    warning: str
    """Usually empty."""


class HelpRequest(SessionRequest):
    help: Help


def start(request: StartRequest) -> SessionResponse:
    game = find_game(request["game"])
    seed = request.get("seed", fresh_seed())
    position = game.variant(request["variant"], request.get("rules")).seeded(seed)
    opponent = None if request["opponent"] is None else game.opponent(request["opponent"])
    seat = game.seat_for(seed) if request["seat"] is None else request["seat"]
    ranked = request.get("ranked", True) and not position.house_rules
    return session_response(Session(position, opponent, seat, opponent_seed(seed), ranked=ranked))


def look(request: SessionRequest) -> SessionResponse:
    return session_response(Session.read(request["saved"]))


def reveal(request: SessionRequest) -> SessionResponse:
    """In a game between two people, show the hand of the one whose turn it is."""
    return session_response(Session.read(request["saved"]), revealed=True)


def play(request: PlayRequest) -> SessionResponse:
    session = Session.read(request["saved"])
    if request["ply"] != len(session.position.moves):
        raise StonetableError("The game has moved on since you chose that move.")
    return session_response(session.play(request["move"]))


def _has_strong_opponent(request: SessionRequest) -> bool:
    """Whether the opponent is stronger than the daily's. Opponents are listed weakest first."""
    session = Session.read(request["saved"])
    names, daily = list(session.game.opponents), session.game.daily.opponent
    return session.opponent is not None and names.index(session.opponent.name) > names.index(daily)


@costly_if(_has_strong_opponent)
def reply(request: SessionRequest) -> SessionResponse:
    return session_response(Session.read(request["saved"]).reply())


def undo(request: SessionRequest) -> SessionResponse:
    session = Session.read(request["saved"]).undone()
    if session is None:
        raise StonetableError("There is no move to take back.")
    return session_response(session)


def note_help(request: HelpRequest) -> SessionResponse:
    """Note help. Once the game is over, a move shown helps only a game that is begun from it."""
    return session_response(Session.read(request["saved"]).with_help(request["help"]))


def rematch(request: SessionRequest) -> SessionResponse:
    """Start a new deal, with the seats swapped."""
    session = Session.read(request["saved"])
    return start(
        {
            "game": session.position.game,
            "variant": session.position.variant,
            "rules": session.position.house_rules,
            "opponent": session.opponent.name if session.opponent else None,
            "seat": 0 if session.seat else 1,
            "ranked": session.ranked or not session.game.twist_of(session.position),
        }
    )


def restart(request: SessionRequest) -> SessionResponse:
    """Play the same deal again from where this session began, unranked."""
    session = Session.read(request["saved"])
    again = session.branched(session.first_ply)
    if session.kind in ("standard", "friends_deal"):
        again = again._replace(kind=session.kind)
    return session_response(again)


def download(request: SessionRequest) -> Download:
    session = Session.read(request["saved"])
    session.check_shareable()
    names = {"names": list(session.names)} if session.names else {}
    players = [_PERSON, _PERSON]
    if session.opponent:
        players[1 - session.seat] = session.opponent.name
    return {
        "name": f"{session.game.name}-{'-'.join(players)}.json",
        "text": write_record({**session.position.record(), "players": players, **names}),
    }


def open_record(request: OpenRequest) -> OpenResponse:
    """Resume a record's game: against the opponent that it names, or else between two people."""
    data = decode_upload(request)
    if _BACKUP.match(data):
        raise StonetableError(
            "That is a backup, not a game's record. Import it under “Saved data”."
        )
    _, record, position = next(read_records(BytesIO(data), GAMES, request.get("number", 1)))
    count = sum(1 for _ in split_documents(BytesIO(data), "record"))
    session = Session(position, None, request.get("seat", 0), fresh_seed())
    session = _with_players(session, record)
    if "online" in request:
        played = request["online"] == "played"
        names = player_names(record.get("names"), blanks=True)
        session = session._replace(kind="online" if played else "watched", names=names)
    return {**session_response(session), "count": count, "warning": warning_for(record)}


def _with_players(session: Session, record: dict[str, object]) -> Session:
    players = record.get("players")
    for seat, name in enumerate(players[:2] if isinstance(players, list) else []):
        if isinstance(name, str) and name in session.game.opponents:
            return session._replace(opponent=session.game.opponent(name), seat=1 - seat)
    return session._replace(names=player_names(record.get("names")))
