"""A client's WebSocket messages. The first is a `Hello`, and each later one gets an `Ack`."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from stonetable.core.errors import StonetableError, look_up
from stonetable.core.parsing.documents import parse_json
from stonetable.core.parsing.schema import validate
from stonetable.online import limits
from stonetable.online.hub import Hub
from stonetable.online.room import Room
from stonetable.online.subscribers import Subscriber
from stonetable.online.updates import Ack


class Hello(TypedDict):
    room: str
    token: str | None
    """None to watch."""
    edition: NotRequired[str]
    """The version of the page. A socket is closed if it is not the server's."""


class Look(TypedDict):
    do: Literal["look"]
    seen: int
    """The last version that the client received. If the room is newer, its frame is sent again."""


class Move(TypedDict):
    do: Literal["move"]
    round: int
    ply: int
    move: str


class Resign(TypedDict):
    do: Literal["resign"]
    round: int


class Rematch(TypedDict):
    do: Literal["rematch"]
    round: int
    wanted: bool


class Rename(TypedDict):
    do: Literal["rename"]
    name: str


class _Envelope(TypedDict):
    do: str


ClientMessage = Look | Move | Resign | Rematch | Rename

_SCHEMAS: dict[str, type[ClientMessage]] = {
    "look": Look,
    "move": Move,
    "resign": Resign,
    "rematch": Rematch,
    "rename": Rename,
}


def read_hello(text: str | bytes) -> Hello:
    return validate(parse_json(text, "message", limits.MESSAGE_BYTES), Hello, "message")


async def handle(hub: Hub, subscriber: Subscriber, address: str, text: str | bytes) -> Ack:
    """Apply a message to the room. The verdict is "done" only after the change is committed."""
    try:
        message = _parse(text)
        if message["do"] == "look":
            subscriber.seen = message["seen"]
            return {"verdict": "done", "why": ""}
        if subscriber.person is None:
            raise StonetableError("You are watching this game, and have no seat at it.")
        if message["do"] == "rematch" and message["wanted"]:
            hub.new_games.hit(address)
        changed = await hub.change(subscriber.room_id, _room_update(message, subscriber.person))
    except limits.UnavailableError:
        # The commit may or may not have happened. The browser will reconnect and send it again.
        raise
    except StonetableError as error:
        subscriber.seen = 0
        return {"verdict": "refused", "why": str(error)}
    subscriber.seen = 0
    if changed:
        return {"verdict": "done", "why": ""}
    return {"verdict": "already", "why": "That has been done already."}


def _parse(text: str | bytes) -> ClientMessage:
    document = parse_json(text, "message", limits.MESSAGE_BYTES)
    schema = look_up("action", validate(document, _Envelope, "message")["do"], _SCHEMAS)
    return validate(document, schema, "message")


def _room_update(message: Move | Resign | Rematch | Rename, person: int) -> Callable[[Room], Room]:
    if message["do"] == "move":
        return lambda room: room.played(person, message["round"], message["ply"], message["move"])
    if message["do"] == "resign":
        return lambda room: room.resigned(person, message["round"])
    if message["do"] == "rematch":
        return lambda room: room.rematched(person, message["round"], message["wanted"])
    return lambda room: room.renamed(person, message["name"])
