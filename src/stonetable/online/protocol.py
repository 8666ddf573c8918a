"""The messages of someone at a table. The first is a `Hello`, and each later one is answered."""

from collections.abc import Callable
from typing import Literal, TypedDict

from stonetable.core.documents import parse_json
from stonetable.core.errors import StonetableError, look_up
from stonetable.core.schema import validate
from stonetable.online import limits
from stonetable.online.hub import Hub
from stonetable.online.room import Room
from stonetable.online.subscribers import Visitor
from stonetable.online.updates import Ack


class Hello(TypedDict):
    room: str
    token: str | None
    """None to watch."""


class Look(TypedDict):
    do: Literal["look"]
    seen: int
    """The last version that arrived. If there is a later one, the answer has its frame."""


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


class _Named(TypedDict):
    do: str


ClientMessage = Look | Move | Resign | Rematch | Rename

_SHAPES: dict[str, type[ClientMessage]] = {
    "look": Look,
    "move": Move,
    "resign": Resign,
    "rematch": Rematch,
    "rename": Rename,
}


def read_hello(text: str | bytes) -> Hello:
    return validate(parse_json(text, "message", limits.MESSAGE_BYTES), Hello, "message")


async def answer(hub: Hub, visitor: Visitor, address: str, text: str | bytes) -> Ack:
    """Do what a message asks. By the time that this says "done", it has been committed."""
    try:
        deed = _read(text)
        if deed["do"] == "look":
            visitor.seen = deed["seen"]
            return {"verdict": "done", "why": ""}
        if visitor.person is None:
            raise StonetableError("You are watching this game, and have no seat at it.")
        if deed["do"] == "rematch" and deed["wanted"]:
            hub.new_games.spend(address)
        changed = await hub.change(visitor.room_id, _doing(deed, visitor.person))
    except limits.UnavailableError:
        # It may or may not have been committed. The browser will connect again, and repeat it.
        raise
    except StonetableError as error:
        visitor.seen = 0
        return {"verdict": "refused", "why": str(error)}
    visitor.seen = 0
    if changed:
        return {"verdict": "done", "why": ""}
    return {"verdict": "already", "why": "That has been done already."}


def _read(text: str | bytes) -> ClientMessage:
    document = parse_json(text, "message", limits.MESSAGE_BYTES)
    shape = look_up("deed", validate(document, _Named, "message")["do"], _SHAPES)
    return validate(document, shape, "message")


def _doing(deed: Move | Resign | Rematch | Rename, person: int) -> Callable[[Room], Room]:
    if deed["do"] == "move":
        return lambda room: room.played(person, deed["round"], deed["ply"], deed["move"])
    if deed["do"] == "resign":
        return lambda room: room.resigned(person, deed["round"])
    if deed["do"] == "rematch":
        return lambda room: room.rematched(person, deed["round"], deed["wanted"])
    return lambda room: room.renamed(person, deed["name"])
