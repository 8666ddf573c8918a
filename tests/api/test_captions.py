"""A frame's few words for the last move, and its list of every move."""

import pytest

from stonetable.api.wire.frames import frame
from stonetable.core.perspective import Perspective
from tests.positions import VARIANTS, at_random, bulwark, coterie

AGAINST = Perspective.against("Rival", you=0)


@pytest.mark.parametrize(
    ("position", "caption"),
    [
        (coterie(), ""),
        (coterie("0001@b1"), "You place a tile"),
        (coterie("0001@b1", "0200@a1"), "The Rival takes one tile"),
        (coterie("0201@b1", "0000@d4", "0001@c1", "0100@a1"), "Coterie! The Rival takes two tiles"),
        (bulwark("archer@c4:N"), "You place an archer"),
        (bulwark("archer@c4:N", "ram@c3:N"), "The Rival breaks one crystal"),
        (bulwark("tower@c4", "swordsman@c3:N"), "The Rival wounds one crystal"),
        (bulwark("archer@c4:N", "tower@a1", "ram@c3:N"), "You break one of your own"),
        (
            bulwark("knight@b3:N", "archer@b4:N", "tower@e1", "tower@e2", "pikeman@b2:N"),
            "You break one crystal, and wound one of your own",
        ),
    ],
)
def test_the_caption_sums_up_the_last_move(position, caption):
    assert frame(position.view(0), AGAINST, 0)["caption"] == caption


def test_a_person_named_after_an_opponent_is_not_taken_for_it():
    view = coterie("0001@b1", "0200@a1").view(0)
    person = frame(view, Perspective.against("Rival", you=0, person=True), 0)
    assert person["caption"] == "Rival takes one tile"
    assert "computer" not in person["players"]["garnet"]
    assert frame(view, AGAINST, 0)["players"]["garnet"]["computer"]


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_the_log_holds_what_each_frame_told(game, variant):
    history = at_random(game, variant, seed=3).history()
    frames = [frame(position.public_view(), AGAINST, 0) for position in history]
    assert frames[-1]["log"] == [each["told"] for each in frames[1:]]
