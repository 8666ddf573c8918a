"""The HTTP handlers of online play: inviting, joining, and looking up one's games."""

from contextlib import suppress
from typing import TypedDict

from stonetable.api.files import Download
from stonetable.core.errors import StonetableError
from stonetable.core.records import write_record
from stonetable.games import find_game
from stonetable.online import limits, tokens
from stonetable.online.hub import Hub
from stonetable.online.room import GUEST, HOST, Room
from stonetable.online.updates import RoomState, room_state


class InviteRequest(TypedDict):
    game: str
    variant: str
    name: str


class Seat(TypedDict):
    room: str
    token: str


class Invitation(TypedDict):
    room: str
    invitation: str


class JoinRequest(Invitation):
    name: str
    claim: str
    """A secret that the browser makes, so that a retry after a lost response gets the same seat."""


class SeatList(TypedDict):
    seats: list[Seat]


class RecordRequest(TypedDict):
    room: str
    round: int
    token: str | None


class RecordResponse(TypedDict):
    file: Download
    seat: int | None
    """The caller's seat in that round, or None for a watcher."""


class Lobby:
    """Handles one request from `address`. Each method is named after its route."""

    def __init__(self, hub: Hub, address: str) -> None:
        self._hub = hub
        self._address = address

    async def invite(self, request: InviteRequest) -> Seat:
        token = tokens.fresh()
        room = Room.opened(
            find_game(request["game"]).variant(request["variant"]), token, request["name"]
        )
        self._hub.new_games.hit(self._address)
        await self._hub.store.add(room)
        return {"room": room.id, "token": token}

    async def peek(self, request: Invitation) -> RoomState:
        """The room that an invitation is for, without accepting the invitation."""
        room = await self._hub.load(request["room"])
        room.check_invitation(request["invitation"])
        return room_state(room, None)

    async def join(self, request: JoinRequest) -> Seat:
        if not tokens.well_formed(request["claim"]):
            raise StonetableError("request.claim must be 32 hexadecimal digits.")
        invitation = request["invitation"]
        token = tokens.derived(request["claim"], invitation)
        await self._hub.change(
            request["room"], lambda room: room.joined(invitation, token, request["name"])
        )
        return {"room": request["room"], "token": token}

    async def withdraw(self, request: Seat) -> None:
        """Delete a room that has no guest yet. It is safe to retry: a missing room is no error."""
        with suppress(limits.NoRoomError):
            while True:
                room = await self._hub.load(request["room"])
                room.holder(request["token"])
                if room.full:
                    raise StonetableError("Your friend has sat down. You can resign instead.")
                if await self._hub.remove(room):
                    return

    async def look(self, request: Seat) -> RoomState:
        room = await self._hub.load(request["room"])
        return room_state(room, room.holder(request["token"]))

    async def survey(self, request: SeatList) -> list[RoomState | None]:
        """The state of each seat's room, or None where the room or the token is unknown."""
        seats = request["seats"]
        if len(seats) > limits.SEATS_LISTED:
            raise StonetableError(f"Too many seats at once: the limit is {limits.SEATS_LISTED}.")
        rooms = await self._hub.store.rooms(seat["room"] for seat in seats)
        return [_state_for_token(rooms.get(seat["room"]), seat["token"]) for seat in seats]

    async def record(self, request: RecordRequest) -> RecordResponse:
        room, round = await self._hub.load(request["room"]), request["round"]
        seat = None if request["token"] is None else room.seat(room.holder(request["token"]), round)
        record = await self._hub.store.finished_record(room, round)
        if record is None:
            raise StonetableError("A record shows the whole deal, so it waits for the game's end.")
        by_seat = (GUEST, HOST) if room.seat(HOST, round) else (HOST, GUEST)
        text = write_record({**record, "names": [room.names[person] for person in by_seat]})
        name = f"{room.position.game}-friends-{round}.json"
        return {"file": {"name": name, "text": text}, "seat": seat}


def _state_for_token(room: Room | None, token: str) -> RoomState | None:
    try:
        return room_state(room, room.holder(token)) if room else None
    except StonetableError:
        return None


HANDLERS = {
    handler.__name__: handler
    for handler in (
        Lobby.invite,
        Lobby.peek,
        Lobby.join,
        Lobby.withdraw,
        Lobby.look,
        Lobby.survey,
        Lobby.record,
    )
}
"""By route name. Their annotations validate requests and generate the client's types."""
