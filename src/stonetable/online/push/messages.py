"""What a change to a room tells the other player. It names no piece, and carries no token."""

from typing import Literal, NamedTuple, TypedDict

from stonetable.games import GAMES
from stonetable.online.room import DECLINED, HOST, Room
from stonetable.online.updates import perspective_for, room_state

EventKind = Literal[
    "joined",
    "moved",
    "ended",
    "called_off",
    "take_back_asked",
    "take_back_allowed",
    "take_back_declined",
    "rematch_offered",
    "rematch_accepted",
    "rematch_declined",
]

_SENTENCES: dict[EventKind, str] = {
    "joined": "{friend} has sat down.",
    "moved": "{friend} has moved.",
    "ended": "{verdict}",
    "called_off": "{friend} has called the game off.",
    "take_back_asked": "{friend} asks to take a move back.",
    "take_back_allowed": "{friend} has let you take your move back.",
    "take_back_declined": "{friend} says that your move stands.",
    "rematch_offered": "{friend} offers a rematch.",
    "rematch_accepted": "{friend} has accepted the rematch.",
    "rematch_declined": "{friend} has declined a rematch.",
}
_TITLES = {
    "yours": "Your move in {game}",
    "won": "You won at {game}",
    "lost": "You lost at {game}",
    "drawn": "A draw at {game}",
}


class Event(NamedTuple):
    kind: EventKind
    recipient: int


class PushMessage(TypedDict):
    """The JSON that the service worker receives."""

    room: str
    version: int
    """The room's. Messages may arrive out of order."""
    event: EventKind
    badge: bool
    """Whether the app's badge counts the room: the friend is waiting, or play there has ended."""
    title: str
    body: str


def event_between(old: Room, new: Room) -> Event | None:
    """What one action did, and whom it concerns. A new name or a withdrawn offer is no event."""
    before, after = old.position, new.position
    if new.full and not old.full:
        return Event("joined", HOST)
    if new.round > old.round and old.offered_by is not None:
        return Event("rematch_accepted", old.offered_by)
    if new.called_off_by is not None and old.called_off_by is None:
        return Event("called_off", 1 - new.called_off_by)
    if len(after.moves) > len(before.moves):
        return Event("ended" if after.over else "moved", new.person_at(after.to_move))
    if len(after.moves) < len(before.moves):
        return Event("take_back_allowed", new.person_at(after.to_move))
    if not before.over and (outcome := after.outcome()) and outcome.winner is not None:
        return Event("ended", new.person_at(outcome.winner))
    if new.take_back_by is not None and new.take_back_by != old.take_back_by:
        return _request_event(new.take_back_by, "take_back_asked", "take_back_declined")
    if new.rematch_by is not None and new.rematch_by != old.rematch_by:
        return _request_event(new.rematch_by, "rematch_offered", "rematch_declined")
    return None


def _request_event(by: int, asked: EventKind, declined: EventKind) -> Event:
    return Event(declined, by - DECLINED) if by >= DECLINED else Event(asked, 1 - by)


def push_message(room: Room, event: Event) -> PushMessage:
    game, state = GAMES[room.position.game], room_state(room, event.recipient)
    ended, verdict = event.kind == "ended", ""
    if ended:
        perspective = perspective_for(room, event.recipient, room.round)
        verdict = game.presenter.verdict(room.position.public_view(), perspective)
    yours = state["status"] == "yours"
    title = _TITLES[state["status"]] if ended or yours else "{game}"
    friend = room.names[1 - event.recipient] or "Your friend"
    return {
        "room": room.id,
        "version": room.version,
        "event": event.kind,
        "badge": yours or room.ended or state.get("take_back") == "asked",
        "title": title.format(game=game.title),
        "body": _SENTENCES[event.kind].format(friend=friend, verdict=verdict),
    }
