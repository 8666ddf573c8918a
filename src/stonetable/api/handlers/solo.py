"""Handlers for a game on one device: start, play, undo, and open or download a record."""

from typing import Literal, NotRequired, TypedDict

from stonetable.api.files import Download, Upload, decode_upload
from stonetable.api.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.session import Session
from stonetable.core.errors import StonetableError
from stonetable.core.game import opponent_seed
from stonetable.core.parsing.documents import parse_json
from stonetable.core.randomness import fresh_seed
from stonetable.core.records import write_record
from stonetable.games import find_game

_PERSON = "person"


class StartRequest(TypedDict):
    game: str
    variant: str
    opponent: str | None
    seat: Literal[0, 1] | None
    seed: NotRequired[int]


class PlayRequest(SessionRequest):
    ply: int
    """How many moves had been played when this one was chosen. It detects a stale request."""
    move: str


class OpenRequest(Upload):
    seat: NotRequired[Literal[0, 1]]
    """Between two people, the seat to show as Jade."""


def start(request: StartRequest) -> SessionResponse:
    game = find_game(request["game"])
    seed = request.get("seed", fresh_seed())
    position = game.variant(request["variant"]).seeded(seed)
    opponent = None if request["opponent"] is None else game.opponent(request["opponent"])
    seat = game.default_seat(seed) if request["seat"] is None else request["seat"]
    return session_response(Session(position, opponent, seat, opponent_seed(seed), ranked=True))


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


def reply(request: SessionRequest) -> SessionResponse:
    return session_response(Session.read(request["saved"]).reply())


def undo(request: SessionRequest) -> SessionResponse:
    session = Session.read(request["saved"]).undone()
    if session is None:
        raise StonetableError("There is no move to take back.")
    return session_response(session)


def rematch(request: SessionRequest) -> SessionResponse:
    """Start a new deal, with the seats swapped."""
    session = Session.read(request["saved"])
    return start(
        {
            "game": session.position.game,
            "variant": session.position.variant,
            "opponent": session.opponent.name if session.opponent else None,
            "seat": 0 if session.seat else 1,
        }
    )


def restart(request: SessionRequest) -> SessionResponse:
    """Play the same deal again from its start, unranked."""
    session = Session.read(request["saved"])
    return session_response(session._replace(position=session.position.history()[0], ranked=False))


def download(request: SessionRequest) -> Download:
    session = Session.read(request["saved"])
    players = [_PERSON, _PERSON]
    if session.opponent:
        players[1 - session.seat] = session.opponent.name
    return {
        "name": f"{session.game.name}-{'-'.join(players)}.json",
        "text": write_record({**session.position.record(), "players": players}),
    }


def open_record(request: OpenRequest) -> SessionResponse:
    """Resume a record's game: against the opponent that it names, or else between two people."""
    document = parse_json(decode_upload(request), "record")
    if isinstance(document, dict) and "saves" in document and "deal" not in document:
        raise StonetableError(
            "That is a backup, not a game's record. Import it under “Saved data”."
        )
    session = Session.from_record(document, None, request.get("seat", 0), fresh_seed())
    players = document.get("players") if isinstance(document, dict) else None
    for seat, name in enumerate(players[:2] if isinstance(players, list) else []):
        if isinstance(name, str) and name in session.game.opponents:
            opponent = session.game.opponent(name)
            return session_response(session._replace(opponent=opponent, seat=1 - seat))
    return session_response(session)
