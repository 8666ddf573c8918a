"""The state updates sent to players and watchers. A frame is built from their view alone."""

from collections.abc import Collection
from typing import Literal, NotRequired, TypedDict

from stonetable.api.wire.frames import Frame, frame
from stonetable.api.wire.rule_changes import RuleChange, rule_changes
from stonetable.core.perspective import Perspective
from stonetable.games import GAMES
from stonetable.online.room import DECLINED, GUEST, HOST, Room

Status = Literal["inviting", "yours", "theirs", "won", "lost", "drawn", "watching", "called_off"]
Rematch = Literal["none", "offered", "asked"]
TakeBack = Literal["possible", "requested", "asked", "declined"]


class RoomState(TypedDict):
    game: str
    variant: str
    house: NotRequired[list[RuleChange]]
    """Present under house rules."""
    twist: NotRequired[str]
    """The name of the twist that has these rules, if one does."""
    version: int
    round: int
    ply: int
    status: Status
    rematch: Rematch
    """It is "offered" if the recipient made the offer, and "asked" if their opponent did."""
    declined: NotRequired[bool]
    """Present if the recipient's offer of a rematch was declined."""
    names: list[str]
    """Jade's, then Garnet's, and empty where none was given. A player is always Jade."""
    take_backs: NotRequired[int]
    """How many moves have been taken back in this round, if any."""
    take_back: NotRequired[TakeBack]
    """The recipient may ask for one, has "requested" one, is being "asked", or was "declined"."""
    hidden_hands: NotRequired[bool]
    """Present if a move draws a hidden piece, which a take-back leaves its player knowing."""
    can_call_off: NotRequired[bool]
    """Present if the recipient may call the game off."""
    called_off_by: NotRequired[int]
    """Who called the game off, as an index into the names."""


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
    """Left out before the game begins, once it is called off, and if the last is still current."""


def room_state(room: Room, person: int | None) -> RoomState:
    offered_by = room.offered_by
    names = room.distinct_names if person is None and room.full else room.names
    state: RoomState = {
        "game": room.position.game,
        "variant": room.position.variant,
        "version": room.version,
        "round": room.round,
        "ply": len(room.position.moves),
        "status": _status(room, person),
        "rematch": "none" if offered_by is None else "offered" if offered_by == person else "asked",
        "names": [names[each] for each in _jade_first(person)],
    }
    if person is not None and room.rematch_by == DECLINED + person:
        state["declined"] = True
    if house := rule_changes(room.position.public_view()):
        state["house"] = house
    game = GAMES[room.position.game]
    if twist := game.twist_of(room.position):
        state["twist"] = twist.name
    if room.take_backs:
        state["take_backs"] = room.take_backs
    if game.hides_hands:
        state["hidden_hands"] = True
    if room.called_off_by is not None:
        state["called_off_by"] = _jade_first(person).index(room.called_off_by)
    if person is not None:
        if take_back := _take_back(room, person):
            state["take_back"] = take_back
        if room.may_call_off(person):
            state["can_call_off"] = True
    return state


def presence(present: Collection[int], person: int | None) -> list[bool]:
    return [each in present for each in _jade_first(person)]


class PlayerFrames:
    """Builds one player's frames in turn, so that each log can go on from the one before."""

    def __init__(self, person: int) -> None:
        self._person = person
        self._logged: tuple[Perspective, int, tuple[str, ...]] | None = None
        self._log: list[str] = []

    def next(self, room: Room) -> Frame:
        view = room.position.view(room.seat(self._person))
        perspective = perspective_for(room, self._person, room.round)
        follows = self._logged == (perspective, room.round, view.moves[:-1])
        shown = frame(view, perspective, room.round, earlier_log=self._log if follows else ())
        self._logged, self._log = (perspective, room.round, view.moves), shown["log"]
        return shown


def watcher_frame(room: Room) -> Frame:
    watched = frame(
        room.position.public_view(), perspective_for(room, None, room.round), room.round
    )
    if (ending := watched["ending"]) and ending["winner"]:
        # A watcher has neither won nor lost.
        ending["headline"] = f"{watched['players'][ending['winner']]['name']} wins"
    return watched


def perspective_for(room: Room, person: int | None, round: int) -> Perspective:
    """A player is always jade. For a watcher, the host is."""
    if person is not None:
        friend = room.names[1 - person] or "Friend"
        return Perspective.against(friend, room.seat(person, round), person=True)
    host, guest = room.distinct_names
    jade, garnet = host or "Jade", guest or "Garnet"
    host_seat = room.seat(HOST, round)
    return Perspective((garnet, jade) if host_seat else (jade, garnet), None, host_seat)


def _jade_first(person: int | None) -> tuple[int, int]:
    return (GUEST, HOST) if person == GUEST else (HOST, GUEST)


def _take_back(room: Room, person: int) -> TakeBack | None:
    if room.take_back_by == person:
        return "requested"
    if room.take_back_by == 1 - person:
        return "asked"
    if room.take_back_by == DECLINED + person:
        return "declined"
    return "possible" if room.may_ask_take_back(person) else None


def _status(room: Room, person: int | None) -> Status:
    if not room.full:
        return "inviting"
    if room.called_off_by is not None:
        return "called_off"
    if person is None:
        return "watching"
    seat, outcome = room.seat(person), room.position.outcome()
    if outcome is None:
        return "yours" if room.position.to_move == seat else "theirs"
    return "drawn" if outcome.winner is None else "won" if outcome.winner == seat else "lost"
