"""The HTTP handlers of online play: inviting, joining, and looking up one's games."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from stonetable.api.wire.files import Download
from stonetable.core.errors import StonetableError
from stonetable.core.formats.records import replay, write_record
from stonetable.games import GAMES, find_game
from stonetable.online import limits, metrics, polling, tokens
from stonetable.online.db.subscriptions import Subscription
from stonetable.online.hub import Hub
from stonetable.online.room import GUEST, HOST, Room
from stonetable.online.updates import RoomState, StateUpdate, perspective_for, room_state


class InviteRequest(TypedDict):
    game: str
    variant: str
    name: str
    claim: NotRequired[str]
    """A new secret for each invitation. A repeated request with it gets the same room."""
    rules: NotRequired[dict[str, object]]
    """House rules, as in a rules file."""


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


class RoomList(TypedDict):
    rooms: list[str]


class RecordRequest(TypedDict):
    room: str
    round: int
    token: str | None


class RecordResponse(TypedDict):
    file: Download
    seat: int | None
    """The caller's seat in that round, or None for a watcher."""
    jade: int
    """The seat that the caller saw as jade."""
    verdict: str
    """The result, in a sentence."""


class PushKey(TypedDict):
    key: str
    """The `applicationServerKey` to subscribe with, in base64url."""


class PushAddress(TypedDict):
    endpoint: str


class SubscribeRequest(SeatList, PushAddress):
    p256dh: str
    auth: str
    site: str
    """The host name of the page. Push services are given it as the sender's contact."""


class Lobby:
    """Handles one request from `address`. Each method is named after its route."""

    def __init__(self, hub: Hub, address: str) -> None:
        self._hub = hub
        self._address = address

    async def invite(self, request: InviteRequest) -> Seat:
        token = tokens.derived(_checked(request.get("claim", tokens.fresh())), "host")
        variant = find_game(request["game"]).variant(request["variant"], request.get("rules"))
        room = Room.opened(variant, token, request["name"])
        if "claim" not in request or not await self._hub.store.versions([room.id]):
            self._hub.capacity.check()
            self._hub.new_games.hit(self._address)
            self._hub.capacity.touch(room.id)
            await self._hub.store.add(room)
        return {"room": room.id, "token": token}

    async def peek(self, request: Invitation) -> RoomState:
        """The room that an invitation is for, without accepting the invitation."""
        room = await self._hub.load(request["room"])
        room.check_invitation(request["invitation"])
        return room_state(room, None)

    async def join(self, request: JoinRequest) -> Seat:
        invitation = request["invitation"]
        token = tokens.derived(_checked(request["claim"]), invitation)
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
                    raise StonetableError(
                        "Your friend has sat down. You can call the game off, or resign instead."
                    )
                if await self._hub.remove(room):
                    return

    async def look(self, request: Seat) -> RoomState:
        room = await self._hub.load(request["room"])
        return room_state(room, room.holder(request["token"]))

    async def survey(self, request: SeatList) -> list[RoomState | None]:
        """The state of each seat's room, or None where the room or the token is unknown."""
        seats = request["seats"]
        _check_count(len(seats))
        rooms = await self._hub.store.rooms(seat["room"] for seat in seats)
        return [_state_for_token(rooms.get(seat["room"]), seat["token"]) for seat in seats]

    async def versions(self, request: RoomList) -> list[int | None]:
        """Each room's version, or None if it is unknown. Unlike `survey`, it replays no game."""
        _check_count(len(request["rooms"]))
        versions = await self._hub.store.versions(request["rooms"])
        return [versions.get(room) for room in request["rooms"]]

    async def poll(self, request: polling.PollRequest) -> StateUpdate:
        """The update that the WebSocket would send, after an optional message."""
        return await polling.poll(self._hub, self._address, request)

    async def record(self, request: RecordRequest) -> RecordResponse:
        room, round = await self._hub.load(request["room"]), request["round"]
        person = None if request["token"] is None else room.holder(request["token"])
        record = await self._hub.store.finished_record(room, round)
        if record is None:
            if 1 <= round < room.round or (round == room.round and room.ended):
                raise StonetableError("That game was called off, so it has no result.")
            raise StonetableError("Finish the game first: its record would show both hands.")
        by_seat = (GUEST, HOST) if room.seat(HOST, round) else (HOST, GUEST)
        text = write_record({**record, "names": [room.distinct_names[each] for each in by_seat]})
        name = f"{room.position.game}-friends-{round}.json"
        perspective, view = (
            perspective_for(room, person, round),
            replay(record, GAMES).public_view(),
        )
        return {
            "file": {"name": name, "text": text},
            "seat": perspective.you,
            "jade": perspective.jade,
            "verdict": GAMES[view.game].presenter.verdict(view, perspective),
        }

    async def push_key(self, request: dict[str, object]) -> PushKey:
        """The same on every server of one database. The request is an empty object."""
        return {"key": await self._hub.notifier.public_key()}

    async def subscribe(self, request: SubscribeRequest) -> list[bool]:
        """Notify a browser about its seats' games. False marks a room or token that is unknown."""
        seats = [(seat["room"], seat["token"]) for seat in request["seats"]]
        _check_count(len(seats))
        people = await self._hub.store.holders(seats)
        await self._hub.notifier.subscribe(
            Subscription(request["endpoint"], request["p256dh"], request["auth"], request["site"]),
            [(room, who) for (room, _), who in zip(seats, people, strict=True) if who is not None],
        )
        return [person is not None for person in people]

    async def unsubscribe(self, request: PushAddress) -> None:
        """Notify a browser about no game. Its endpoint is a secret, so it needs no token."""
        await self._hub.notifier.unsubscribe(request["endpoint"])


def _checked(claim: str) -> str:
    if not tokens.well_formed(claim):
        raise StonetableError("request.claim must be 32 hexadecimal digits.")
    return claim


def _check_count(seats: int) -> None:
    if seats > limits.SEATS_LISTED:
        metrics.count_refusal("seats_listed")
        raise StonetableError(f"Too many seats at once: the limit is {limits.SEATS_LISTED}.")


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
        Lobby.versions,
        Lobby.poll,
        Lobby.record,
        Lobby.push_key,
        Lobby.subscribe,
        Lobby.unsubscribe,
    )
}
"""By route name. Their annotations validate requests and generate the client's types."""
