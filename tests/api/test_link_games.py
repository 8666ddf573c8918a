"""A game played by sending a link after each move."""

import json
import random
from pathlib import Path

import pytest

from stonetable.api.sessions.session import Session
from stonetable.api.wire.link_codes import read_code, write_code
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.rules_file import MOST_STRIKES, OFFSETS
from stonetable.games.bulwark.rules.units import TOWER, UNITS
from tests.api.calls import call, call_failing
from tests.positions import VARIANTS

FROZEN = json.loads((Path(__file__).parents[1] / "frozen" / "move-links-1.json").read_text())
DEALS = [{"game": game, "variant": variant} for game, variant in VARIANTS] + [
    {"game": game.name, "variant": twist.variant, "rules": twist.rules}
    for game in GAMES.values()
    for twist in game.twists.values()
    if twist.rules
]


def position(game):
    return Session.read(game["saved"]).position


def move(game, choice=0):
    return call("link_play", saved=game["saved"], move=position(game).legal_moves[choice])


def receive(here, sent):
    return call("link_receive", saved=here["saved"], code=sent["code"])


def begun(game="bulwark", variant="classic", **deal):
    """Ann has made the first move, and Bob has taken his seat."""
    ann = move(call("link_start", game=game, variant=variant, name="Ann", seed=5, **deal))
    return ann, call("link_join", code=ann["code"], role="receiver", name="Bob")


def played_out(ann, bob):
    chooser, mover, other = random.Random(1), bob, ann
    while not position(mover).over:
        mover = move(mover, chooser.randrange(len(position(mover).legal_moves)))
        receipt = receive(other, mover)
        assert (receipt["verdict"], receipt["message"]) == ("new", "")
        assert receipt["game"]["before"]["ply"] == other["frame"]["ply"]
        mover, other = receipt["game"], mover
    return sorted([mover, other], key=lambda game: Session.read(game["saved"]).seat)


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: deal["game"])
@pytest.mark.slow
def test_every_variant_and_twist_is_played_to_the_end_by_links_alone(deal):
    ann, bob = played_out(*begun(**deal))
    assert position(ann) == position(bob)
    assert position(ann).house_rules == deal.get("rules", {})
    assert ann["id"] == bob["id"]
    assert len(ann["code"]) < 700
    assert [each["summary"]["players"] for each in (ann, bob)] == ["Against Bob", "Against Ann"]
    outcomes = {each["summary"]["account"]["outcome"] for each in (ann, bob)}
    assert outcomes in ({"win", "loss"}, {"draw"})


def test_the_largest_house_rules_still_fit_in_the_last_link():
    chooser = random.Random(1)
    cells = [(x, y) for x in OFFSETS for y in OFFSETS if x or y]
    units = [
        {
            "name": unit.name,
            "health": chooser.randrange(10, 21),
            "strikes": [
                [*cell, chooser.randrange(1, 10)] for cell in chooser.sample(cells, MOST_STRIKES)
            ],
        }
        for unit in UNITS
        if unit.name != TOWER
    ]
    ann, _ = played_out(*begun(rules={"units": units}))
    assert call("link_peek", code=ann["code"])["over"]


def test_each_friend_is_shown_their_own_view_and_no_other():
    ann, bob = begun()
    for game, seat in ((ann, 0), (bob, 1), (move(bob), 1)):
        session = Session.read(game["saved"])
        scene = session.game.presenter.scene(session.position.view(seat), session.perspective)
        assert game["frame"]["scene"] == json.loads(json.dumps(scene))
        assert game["summary"]["sealed"]
        assert (game["can_undo"], game["can_review"]) == (False, False)
    assert [ann["frame"]["phase"], bob["frame"]["phase"]] == ["theirs", "yours"]
    assert call("reveal", saved=ann["saved"])["frame"] == ann["frame"]
    assert "Bob" not in json.dumps(call("link_peek", code=ann["code"]))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["download", "hint", "review", "undo", "restart"])
def test_a_game_in_progress_gives_no_record_and_no_help(game, name):
    for each in begun(game):
        assert call_failing(name, saved=each["saved"])["kind"] == "refused"


def test_nobody_moves_or_resigns_out_of_turn():
    ann, _ = begun()
    for step in ({"move": position(ann).legal_moves[0]}, {"resign": True}):
        assert "turn" in call_failing("link_play", saved=ann["saved"], **step)["error"]


def test_a_link_that_adds_nothing_leaves_the_latest_position():
    first, bob = begun()
    bob = move(bob)
    ann = receive(first, bob)["game"]
    for here, sent, verdict in [(ann, bob, "same"), (bob, bob, "own"), (bob, first, "old")]:
        receipt = receive(here, sent)
        assert (receipt["verdict"], receipt["game"]["saved"]) == (verdict, here["saved"])
    assert "waiting for Ann" in receive(bob, bob)["message"]


def test_a_link_that_rewrites_a_move_or_a_resignation_is_refused():
    first, bob = begun()
    resigned = call("link_play", saved=bob["saved"], resign=True)
    for seen, other in [(move(bob), move(bob, 1)), (move(bob), resigned), (resigned, move(bob))]:
        ann = receive(first, seen)["game"]
        receipt = receive(ann, other)
        assert (receipt["verdict"], receipt["game"]["saved"]) == ("rewritten", ann["saved"])
        assert "move 2" in receipt["message"]


def test_a_new_browser_carries_on_from_either_seat_and_the_old_one_is_told():
    first, bob = begun()
    bob = move(bob)
    assert call("link_join", code=bob["code"], role="sender", name="")["saved"] == bob["saved"]
    elsewhere = move(call("link_join", code=bob["code"], role="receiver", name="Ann"))
    latest = move(receive(bob, elsewhere)["game"])
    receipt = receive(first, latest)
    assert receipt["verdict"] == "moved_elsewhere"
    assert position(receipt["game"]) == position(latest)


def test_a_resignation_ends_the_game_for_both_and_both_ask_for_the_same_rematch():
    ann, bob = begun("coterie")
    bob = call("link_play", saved=bob["saved"], resign=True)
    ann = receive(ann, bob)["game"]
    assert [each["summary"]["account"]["outcome"] for each in (ann, bob)] == ["win", "loss"]
    again = [call("link_rematch", saved=each["saved"]) for each in (ann, bob)]
    assert again[0]["id"] == again[1]["id"] != ann["id"]
    assert [each["frame"]["phase"] for each in again] == ["theirs", "yours"]
    assert again[0]["summary"]["players"] == "Against Bob"


@pytest.mark.parametrize(
    "change",
    [
        {"moves": "tower@z9"},
        {"names": ["Ann"]},
        {"names": ["x" * 25, ""]},
        {"seed": 2**53},
        {"sender": 2},
        {"game": "chess"},
        {"rules": {"units": 3}},
    ],
)
def test_a_bad_link_is_refused_with_its_cause(change):
    link = read_code(begun()[0]["code"], dict)
    error = call_failing("link_peek", code=write_code(link | change))["error"]
    assert error.startswith("This link cannot be opened: ")


@pytest.mark.parametrize("sample", FROZEN)
def test_links_and_saves_of_the_first_format_still_open(sample):
    game = call("link_join", code=sample["code"], role="sender", name="")
    assert game["id"] == sample["id"]
    assert Session.read(game["saved"]) == Session.read(sample["saved"])
