from collections import Counter

import pytest

import stonetable
from stonetable.core.perspective import Perspective
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.geometry import FACINGS, GRID, turned
from stonetable.games.bulwark.rules.units import UNITS
from tests.positions import at_random, bulwark

HIGH_GROUND = ["a5", "c3", "e1"]


def test_a_cell_goes_round_its_ring():
    ring = [(0, 2), (2, 2), (2, 0), (2, -2), (0, -2), (-2, -2), (-2, 0), (-2, 2)]
    assert [turned(0, 2, facing) for facing in range(8)] == ring
    assert [turned(-1, 3, facing) for facing in range(4)] == [(-1, 3), (2, 3), (3, 1), (3, -2)]


@pytest.mark.parametrize("unit", UNITS[:-1], ids=lambda unit: unit.name)
def test_no_strike_wraps_round_an_edge(unit):
    start = bulwark(f"{unit.name}@a1:N").previous
    for cell, name in enumerate(GRID.names):
        for facing, way in enumerate(FACINGS):
            offsets = [turned(right, forward, facing) for right, forward, _ in unit.strikes]
            places = [(cell % 5 + east, cell // 5 + north) for east, north in offsets]
            inside = [f"{'abcde'[x]}{y + 1}" for x, y in places if 0 <= x < 5 and 0 <= y < 5]
            struck = start.preview(f"{unit.name}@{name}:{way}").strikes
            assert [strike.cell for strike in struck] == inside


def test_breaking_your_own_knight_scores_for_the_opponent():
    position = bulwark("knight@c3:N", "tower@a1", "ram@c2:N", "tower@a2", "ram@b3:E")
    assert position.last_turn.hits == {"c3": 1}
    assert (position.score, position.damage) == ((0, 1), (0, 0))


def test_damage_stops_at_health_and_rubble_takes_none_and_stays():
    position = bulwark("archer@c3:N", "ram@c2:N", "ram@b3:E")
    assert position.previous.last_turn.hits == {"c3": 2}
    assert position.last_turn.hits == {}
    assert (position.score, position.damage) == ((0, 1), (0, 2))
    with pytest.raises(stonetable.IllegalMoveError, match="rubble on c3"):
        position.play("tower@c3")


def test_a_unit_strikes_only_as_it_is_placed():
    assert bulwark("ram@c2:N", "archer@c3:N").board["c3"].health == 2


def filled(*moves):
    rest = [cell for cell in GRID.names if not any(f"@{cell}" in move for move in moves)]
    return bulwark(*moves, *(f"tower@{cell}" for cell in rest))


def test_damage_settles_a_level_score():
    end = filled("tower@c3", "ram@c2:N", "guard@b2:E")
    verdict = GAMES["bulwark"].presenter.verdict
    assert end.outcome() == (1, "damage")
    assert (
        verdict(end.view(1), Perspective.against("Warden", 1))
        == "Level at 0: you win on damage, 4 to 1."
    )
    assert filled().outcome() == (None, "level")


@pytest.mark.parametrize(
    ("between", "shot", "hits"),
    [
        ("tower@b2", "crossbowman@b1:N", {}),
        ("tower@b2", "ballista@b1:N", {"b2": 2}),
        ("tower@b2", "catapult@b1:N", {"b3": 1}),
        ("tower@b2", "lancer@b1:N", {"b2": 1, "b3": 4}),
        ("guard@b2:S", "crossbowman@b1:N", {"b3": 3}),
        ("tower@c2", "crossbowman@d1:NW", {}),
    ],
)
def test_in_siege_a_tower_stops_only_straight_shots(between, shot, hits):
    assert bulwark("knight@b3:N", between, shot, high_ground=HIGH_GROUND).last_turn.hits == hits


def test_rubble_blocks_but_not_the_strike_that_makes_it():
    before = ("knight@b3:N", "archer@b2:W")
    assert bulwark(*before, "ballista@b1:N", high_ground=HIGH_GROUND).last_turn.hits == {
        "b2": 2,
        "b3": 2,
    }
    later = (*before, "ram@a2:E", "archer@b1:N")
    assert bulwark(*later, high_ground=HIGH_GROUND).last_turn.hits == {}
    assert bulwark(*later).last_turn.hits == {"b3": 3}


def test_high_ground_adds_one_to_each_strike():
    position = bulwark("tower@b3", "tower@c4", "swordsman@c3:N", high_ground=HIGH_GROUND)
    assert position.last_turn.hits == {"b3": 3, "c4": 4}


def test_the_preview_is_what_happens_to_the_board():
    for seed in range(40):
        for after in at_random("bulwark", "siege", seed=seed).history()[1:]:
            before, board = after.previous.board, after.board
            lost = {cell: before[cell].health - board[cell].health for cell in before}
            assert {cell: lost[cell] for cell in lost if lost[cell]} == after.last_turn.hits
            rubble = Counter(crystal.seat for crystal in board.values() if not crystal.health)
            assert after.score == (rubble[1], rubble[0])


def test_the_deal():
    pairs = set()
    for seed in range(100):
        deal = stonetable.deal("bulwark", "siege", seed=seed).record()["deal"]
        defender, attacker = map(set, deal["decks"])
        assert (len(defender), len(attacker)) == (13, 12)
        assert "tower" in attacker < defender
        first, middle, last = (GRID.numbers[cell] for cell in deal["high_ground"])
        assert (middle, first + last) == (12, 24)
        pairs.add(first)
    assert len(pairs) == 12


def test_the_hand_is_the_first_three_units_left():
    position = stonetable.deal("bulwark", seed=4)
    deck = position.record()["deal"]["decks"][0]
    assert position.play(f"{deck[1]}@a1:N").view(0).hand == (deck[0], deck[2], deck[3])
    with pytest.raises(stonetable.IllegalMoveError, match="not in the hand"):
        position.play(f"{deck[3]}@a1:N")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("c3", "such as archer@c3:NE"),
        ("archr@c3:N", "Did you mean 'archer'"),
        ("archer@c6:N", "a1 to e5"),
        ("archer@c3", "needs a facing"),
        ("archer@c3:UP", "no facing 'UP'"),
    ],
)
def test_a_malformed_move_is_explained(move, cause):
    with pytest.raises(stonetable.MalformedMoveError, match=cause):
        bulwark().play(move)


def test_a_facing_on_the_tower_is_ignored():
    assert bulwark().play("tower@c3:SW").moves == ("tower@c3",)


def test_a_move_is_told_in_a_sentence():
    turn = bulwark("archer@c4:N", "ram@c3:N").last_turn
    told = GAMES["bulwark"].presenter.tell(turn, Perspective.against("Warden", 0))
    assert told == "The Warden places a ram on c3, facing north. It breaks your archer."


@pytest.mark.parametrize("variant", ["classic", "siege"])
def test_the_browser_is_given_the_true_preview_of_every_move(variant):
    for position in at_random("bulwark", variant, seed=1).history()[::3]:
        scene = GAMES["bulwark"].presenter.scene(position.view(), Perspective.by_colour())
        aims = [aim for cells in scene["aims"].values() for each in cells.values() for aim in each]
        assert [aim["move"] for aim in aims] == list(position.legal_moves)
        for aim in aims:
            assert [
                (mark["cell"], mark["damage"], mark["blocked_by"]) for mark in aim["marks"]
            ] == [
                (strike.cell, strike.damage or strike.power, strike.blocked_by)
                for strike in position.preview(aim["move"]).strikes
            ]
            hit = {mark["cell"] for mark in aim["marks"] if mark["hits"] != "nothing"}
            assert hit == position.preview(aim["move"]).hits.keys()
