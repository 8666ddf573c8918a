import random

import pytest

from stonetable.games import GAMES
from stonetable.online import tokens
from stonetable.online.room import GUEST, HOST, Room
from stonetable.online.updates import PlayerFrames


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_is_the_same_whatever_was_sent_before_it(game):
    chooser, variant = random.Random(1), GAMES[game].variant("classic")
    room = Room.opened(variant, tokens.fresh(), "Ann")._replace(position=variant.seeded(0))
    frames = PlayerFrames(GUEST)
    for step in range(120):
        position, event = room.position, chooser.randrange(8)
        if position.over:
            room = room._replace(position=variant.seeded(step), round=room.round + 1)
        else:
            # A take-back, a change of name or a skipped update may come before the move.
            before = position.previous if event == 0 and position.previous else position
            room = room._replace(position=before.play(chooser.choice(before.legal_moves)))
            room = room.renamed(HOST, f"Ann {step}") if event == 1 else room
        if event != 2:
            assert frames.next(room) == PlayerFrames(GUEST).next(room)
