"""What the guided game says of a move."""

import pytest

import stonetable
from stonetable.games.bulwark.presentation.lessons.guide import GUIDE


@pytest.mark.parametrize(
    ("move", "said"), [("guard@e1:NW", "hit only its own side"), ("tower@e1", "hit nothing")]
)
def test_a_wound_to_a_friend_is_told_apart_from_a_miss(move, said):
    position = stonetable.deal("bulwark", seed=GUIDE.seed)
    for each in (*GUIDE.moves, "berserker@a1:NE", move):
        position = position.play(each)
    assert GUIDE.summary(position, "its") == said
