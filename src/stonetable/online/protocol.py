"""A client's WebSocket messages. The first is a `Hello`, and each later one gets an `Ack`."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from stonetable.core.errors import StonetableError, look_up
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
    away: NotRequired[bool]
    """True if the player is not looking at the table, and should be notified of what happens."""


class Look(TypedDict):
    do: Literal["look"]
    seen: int
    """The last version that the client received. If the room is newer, its frame is sent again."""
    away: NotRequired[bool]
    """As in `Hello`. It holds until the next message that has it."""


class Move(TypedDict):
    do: Literal["move"]
    round: int
    ply: int
    move: str
    take_backs: NotRequired[int]
    """The room's count when the move was chosen. The move is refused if that has changed."""


class AskTakeBack(TypedDict):
    do: Literal["ask_take_back"]
    round: int
    ply: int
    take_backs: int
    wanted: bool
    """False withdraws the request."""


class AnswerTakeBack(TypedDict):
    do: Literal["answer_take_back"]
    round: int
    ply: int
    take_backs: int
    allowed: bool


class CallOff(TypedDict):
    do: Literal["call_off"]
    round: int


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


Action = Move | AskTakeBack | AnswerTakeBack | CallOff | Resign | Rematch | Rename
ClientMessage = Look | Action

_SCHEMAS: dict[str, type[ClientMessage]] = {
    "look": Look,
    "move": Move,
    "ask_take_back": AskTakeBack,
    "answer_take_back": AnswerTakeBack,
    "call_off": CallOff,
    "resign": Resign,
    "rematch": Rematch,
    "rename": Rename,
}


def read_hello(text: str | bytes) -> Hello:
    return validate(limits.read_message(text, "message"), Hello, "message")


async def handle(hub: Hub, subscriber: Subscriber, address: str, text: str | bytes) -> Ack:
    """Apply a message to the room. The verdict is "done" only after the change is committed."""
    try:
        message = _parse(text)
        if message["do"] == "look":
            subscriber.seen = message["seen"]
            hub.set_away(subscriber, message.get("away", subscriber.away))
            return {"verdict": "done", "why": ""}
        if subscriber.person is None:
            raise StonetableError("You are watching this game, and have no seat at it.")
        update = _update(hub, address, message, subscriber.person)
        changed = await hub.change(subscriber.room_id, update)
    except limits.UnavailableError:
        # The commit may or may not have happened. The browser will reconnect and send it again.
        raise
    except StonetableError as error:
        limits.count_if_refusal(error)
        subscriber.seen = 0
        return {"verdict": "refused", "why": str(error)}
    subscriber.seen = 0
    if changed:
        return {"verdict": "done", "why": ""}
    return {"verdict": "already", "why": "That has been done already."}


def _parse(text: str | bytes) -> ClientMessage:
    document = limits.read_message(text, "message")
    schema = look_up("action", validate(document, _Envelope, "message")["do"], _SCHEMAS)
    return validate(document, schema, "message")


def _update(hub: Hub, address: str, message: Action, person: int) -> Callable[[Room], Room]:
    """A rematch counts as one new game, for the player who accepts it."""
    counted = False

    def update(room: Room) -> Room:
        nonlocal counted
        new = _apply(message, person, room)
        # The hub calls this again if the room has changed meanwhile.
        if new.round > room.round and not counted:
            hub.new_games.hit(address)
            counted = True
        return new

    return update


def _apply(message: Action, person: int, room: Room) -> Room:
    if message["do"] == "rename":
        return room.renamed(person, message["name"])
    round = message["round"]
    if message["do"] == "move":
        ply, take_backs = message["ply"], message.get("take_backs")
        return room.played(person, round, ply, message["move"], take_backs)
    if message["do"] == "ask_take_back":
        ply, take_backs = message["ply"], message["take_backs"]
        return room.asked_take_back(person, round, ply, take_backs, message["wanted"])
    if message["do"] == "answer_take_back":
        ply, take_backs = message["ply"], message["take_backs"]
        return room.answered_take_back(person, round, ply, take_backs, message["allowed"])
    if message["do"] == "call_off":
        return room.called_off(person, round)
    if message["do"] == "resign":
        return room.resigned(person, round)
    return room.rematched(person, round, message["wanted"])
