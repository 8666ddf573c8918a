"""Rooms for tests that need no server. Ann is the host, and moves first."""

import stonetable
from stonetable.games import GAMES
from stonetable.online import tokens
from stonetable.online.room import Room


def opened(game="coterie", name="Ann"):
    room = Room.opened(GAMES[game].variant("classic"), "host", name)
    return room._replace(host_seat=0, position=stonetable.deal(game, seed=1))


def playing(game="coterie", plies=0, names=("Ann", "Bo")):
    room = opened(game, names[0]).joined(tokens.invitation("host"), "guest", names[1])
    for _ in range(plies):
        room = advance(room)
    return room


def advance(room):
    position = room.position
    mover, ply = room.person_at(position.to_move), len(position.moves)
    return room.played(mover, room.round, ply, position.legal_moves[0])
