"""The state updates sent to players and watchers. A frame is built from their view alone."""

from collections.abc import Collection
from typing import Literal, NotRequired, TypedDict

from stonetable.api.frames import Frame, frame
from stonetable.core.perspective import Perspective
from stonetable.online.room import GUEST, HOST, Room

Status = Literal["inviting", "yours", "theirs", "won", "lost", "drawn", "watching"]
Rematch = Literal["none", "offered", "asked"]


class RoomState(TypedDict):
    game: str
    variant: str
    version: int
    round: int
    ply: int
    status: Status
    rematch: Rematch
    """It is "offered" if the recipient made the offer, and "asked" if their opponent did."""
    names: list[str]
    """Jade's, then Garnet's, and empty where none was given. A player is always Jade."""


class Ack(TypedDict):
    verdict: Literal["done", "already", "refused"]
    why: str


class StateUpdate(TypedDict):
    standing: RoomState
    present: list[bool]
    """Who is connected, in the order of the names."""
    invitation: NotRequired[str]
    answer: NotRequired[Ack]
    """Acknowledges the client's oldest unacknowledged message."""
    frame: NotRequired[Frame]
    """Left out before the game begins, and when the last one sent is still current."""


def room_state(room: Room, person: int | None) -> RoomState:
    offered_by = room.rematch_by
    return {
        "game": room.position.game,
        "variant": room.position.variant,
        "version": room.version,
        "round": room.round,
        "ply": len(room.position.moves),
        "status": _status(room, person),
        "rematch": "none" if offered_by is None else "offered" if offered_by == person else "asked",
        "names": [room.names[each] for each in _jade_first(person)],
    }


def presence(present: Collection[int], person: int | None) -> list[bool]:
    return [each in present for each in _jade_first(person)]


def frame_for(room: Room, person: int | None) -> Frame:
    if person is not None:
        seat = room.seat(person)
        perspective = Perspective.against(room.names[1 - person] or "Friend", seat)
        return frame(room.position.view(seat), perspective, room.round)
    jade, garnet = room.names[HOST] or "Jade", room.names[GUEST] or "Garnet"
    perspective = Perspective(
        (garnet, jade) if room.host_seat else (jade, garnet), None, room.host_seat
    )
    return frame(room.position.public_view(), perspective, room.round)


def _jade_first(person: int | None) -> tuple[int, int]:
    return (GUEST, HOST) if person == GUEST else (HOST, GUEST)


def _status(room: Room, person: int | None) -> Status:
    if not room.full:
        return "inviting"
    if person is None:
        return "watching"
    seat, outcome = room.seat(person), room.position.outcome()
    if outcome is None:
        return "yours" if room.position.to_move == seat else "theirs"
    return "drawn" if outcome.winner is None else "won" if outcome.winner == seat else "lost"
