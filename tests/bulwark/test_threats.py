import random
from functools import partial

import pytest

from stonetable.core.perspective import Perspective
from stonetable.games.bulwark.presentation.scene import scene
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import MOVES
from tests.house_rules import house_game
from tests.positions import at_random, bulwark

GAMES = [
    pytest.param(make, variant, id=f"{make.__name__}-{variant}")
    for make in (at_random, house_game)
    for variant in ("classic", "siege")
]


def scene_of(view):
    return scene(view, Perspective.by_colour())


def plain_search(board, seat, reserve):
    """Tries every placement of every unit in the reserve against the crystals of `seat`.

    By crystal, it finds each place in the reserve, with a cell, that breaks it.
    """
    found = {}
    for place, unit in enumerate(reserve):
        for cell in board.empty:
            for move in MOVES[unit][cell]:
                for strike in board.strike(1 - seat, move).strikes:
                    if strike.breaks and strike.target.seat == seat:
                        found.setdefault(strike.cell, set()).add((place, GRID.names[cell]))
    return found


def spelled_out(threats, threat_map, indices, filled=None):
    """The origins, after checking that the map's masks name the same units."""
    found = {
        target: {
            (place, name)
            for place, cells in enumerate(threats["origins"][index])
            for cell, name in enumerate(GRID.names)
            if cells >> cell & 1 and name != filled
        }
        for target, index in zip(threat_map, indices, strict=True)
    }
    masks = {cell: sum({1 << place for place, _ in each}) for cell, each in found.items()}
    assert threat_map == masks
    return found


def threats_by_move(shown):
    """By move: a function that spells out the threats that it leaves."""
    threats = shown["threats"]
    return {
        aim["move"]: partial(
            spelled_out, threats, threats["maps"][index], threats["map_origins"][index], cell
        )
        for unit, cells in shown["aims"].items()
        for cell, aims in cells.items()
        for aim, index in zip(aims, threats["by_aim"][unit][cell], strict=True)
    }


@pytest.mark.parametrize(("make", "variant"), GAMES)
@pytest.mark.slow
def test_the_marks_agree_with_a_plain_search_over_the_reserve(make, variant):
    chooser, marked = random.Random(0), 0
    for seed, plies in enumerate([0, 5, 10, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24]):
        position = make("bulwark", variant, seed=seed, plies=plies)
        view, seat = position.view(), position.to_move
        shown = scene_of(view)
        first, second = (plain_search(view.board_state, s, view.reserves[1 - s]) for s in (0, 1))
        threats = shown["threats"]
        assert spelled_out(threats, threats["now"], threats["now_origins"]) == first | second

        by_move = threats_by_move(shown)
        assert set(by_move) == set(position.legal_moves)
        # The plain search is slow on an open board, so there it checks a sample.
        for move in by_move if plies > 17 else chooser.sample(sorted(by_move), 12):
            after = position.play(move).board_state
            assert by_move[move]() == plain_search(after, seat, view.reserves[1 - seat]), move
            marked += len(by_move[move]())
    assert marked > 200


@pytest.mark.parametrize(("make", "variant"), GAMES)
def test_the_marks_are_the_same_when_the_hidden_cards_are_dealt_again(make, variant):
    position = make("bulwark", variant, seed=1, plies=9)
    view = position.view()
    others = [view.imagine(random.Random(seed).randrange) for seed in range(5)]
    assert len({other.hands[1 - view.seat] for other in others}) > 1
    assert any(scene_of(view)["threats"]["maps"])
    for other in others:
        assert scene_of(other.view())["threats"] == scene_of(view)["threats"]


@pytest.mark.parametrize("wall", ["tower@a2", "ram@b1:NW"], ids=["a tower", "new rubble"])
def test_a_wall_made_by_the_move_shelters_a_crystal_in_a_siege(wall):
    # Towers fill the other cells from which a crossbowman reaches a1, which leaves a3.
    moves = ["archer@a1:S", "tower@c1", "tower@c2", "tower@c3", "tower@b3"]
    moves.append("tower@e5" if wall == "tower@a2" else "archer@a2:W")
    game = bulwark(*moves, wall, "crossbowman@e4:N", high_ground=["a5", "c5", "e1"])
    by_move = threats_by_move(scene_of(game.previous.previous.view()))
    assert "a1" in by_move["tower@d5"]()
    assert "a1" not in by_move[wall]()


def test_rubble_counts_up_to_the_score():
    position = at_random("bulwark", seed=3)
    points = [crystal["point"] for crystal in scene_of(position.view(0))["board"].values()]
    assert (points.count("jade"), points.count("garnet")) == position.score != (0, 0)
