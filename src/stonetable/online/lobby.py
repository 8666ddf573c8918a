"""The wishes of someone who is not at a table: to invite, to join, and to look over their games."""

from contextlib import suppress
from typing import TypedDict

from stonetable.api.handlers.solo import Download
from stonetable.core.errors import StonetableError
from stonetable.core.records import write_record
from stonetable.games import find_game
from stonetable.online import limits, tokens
from stonetable.online.hub import Hub
from stonetable.online.news import Standing, standing
from stonetable.online.room import GUEST, HOST, Room


class Invite(TypedDict):
    game: str
    variant: str
    name: str


class Seat(TypedDict):
    room: str
    token: str


class Invitation(TypedDict):
    room: str
    invitation: str


class Join(Invitation):
    name: str
    claim: str
    """A secret of the browser's. If the answer is lost, the same claim gets the same seat."""


class Seats(TypedDict):
    seats: list[Seat]


class Finished(TypedDict):
    room: str
    round: int
    token: str | None


class Kept(TypedDict):
    file: Download
    seat: int | None
    """Where the asker sat in that game."""


class Lobby:
    """Made for one request, which came from `address`."""

    def __init__(self, hub: Hub, address: str) -> None:
        self._hub = hub
        self._address = address

    async def invite(self, wish: Invite) -> Seat:
        token = tokens.fresh()
        room = Room.opened(find_game(wish["game"]).variant(wish["variant"]), token, wish["name"])
        self._hub.new_games.spend(self._address)
        await self._hub.store.add(room)
        return {"room": room.id, "token": token}

    async def peek(self, wish: Invitation) -> Standing:
        """What an invitation is to. Looking does not use it up."""
        room = await self._hub.load(wish["room"])
        room.check_invitation(wish["invitation"])
        return standing(room, None)

    async def join(self, wish: Join) -> Seat:
        if not tokens.well_formed(wish["claim"]):
            raise StonetableError("request.claim must be 32 hexadecimal digits.")
        invitation = wish["invitation"]
        token = tokens.derived(wish["claim"], invitation)
        await self._hub.change(
            wish["room"], lambda room: room.joined(invitation, token, wish["name"])
        )
        return {"room": wish["room"], "token": token}

    async def withdraw(self, wish: Seat) -> None:
        """It may be asked twice: a room that is gone has been withdrawn."""
        with suppress(limits.NoRoomError):
            while True:
                room = await self._hub.load(wish["room"])
                room.holder(wish["token"])
                if room.full:
                    raise StonetableError("Your friend has sat down. You can resign instead.")
                if await self._hub.remove(room):
                    return

    async def look(self, wish: Seat) -> Standing:
        room = await self._hub.load(wish["room"])
        return standing(room, room.holder(wish["token"]))

    async def survey(self, wish: Seats) -> list[Standing | None]:
        """How each game stands, or None where there is no such seat."""
        seats = wish["seats"]
        if len(seats) > limits.SEATS_LISTED:
            raise StonetableError(f"Too many seats at once: the limit is {limits.SEATS_LISTED}.")
        rooms = await self._hub.store.rooms(seat["room"] for seat in seats)
        return [_standing_at(rooms.get(seat["room"]), seat["token"]) for seat in seats]

    async def record(self, wish: Finished) -> Kept:
        room, round = await self._hub.load(wish["room"]), wish["round"]
        seat = None if wish["token"] is None else room.seat(room.holder(wish["token"]), round)
        record = await self._hub.store.finished_record(room, round)
        if record is None:
            raise StonetableError("A record shows the whole deal, so it waits for the game's end.")
        by_seat = (GUEST, HOST) if room.seat(HOST, round) else (HOST, GUEST)
        text = write_record({**record, "names": [room.names[person] for person in by_seat]})
        name = f"{room.position.game}-friends-{round}.json"
        return {"file": {"name": name, "text": text}, "seat": seat}


def _standing_at(room: Room | None, token: str) -> Standing | None:
    try:
        return standing(room, room.holder(token)) if room else None
    except StonetableError:
        return None


WISHES = {
    grant.__name__: grant
    for grant in (
        Lobby.invite,
        Lobby.peek,
        Lobby.join,
        Lobby.withdraw,
        Lobby.look,
        Lobby.survey,
        Lobby.record,
    )
}
"""As with the table's wishes, their annotations check requests and type the client."""
