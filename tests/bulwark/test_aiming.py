"""The facings that a unit may start on. `input.test.ts` checks that it starts on one of them."""

import pytest

from stonetable.games.bulwark.rules.geometry import FACINGS
from tests.bulwark.test_threats import GAMES, scene_of
from tests.positions import bulwark


def starting_facings(shown, unit, cell):
    return shown["best_facings"][unit].get(cell, range(len(shown["aims"][unit][cell])))


def standing(position, seat):
    """The lead in points, and then in the tie-break once it is final, or else in health."""
    points = position.score[seat] - position.score[1 - seat]
    if position.over:
        return points, position.damage[seat] - position.damage[1 - seat]
    crystals = position.board.values()
    return points, sum(each.health if each.seat == seat else -each.health for each in crystals)


@pytest.mark.parametrize(("make", "variant"), GAMES)
@pytest.mark.slow
def test_a_starting_facing_is_never_beaten_by_another_on_that_cell(make, variant):
    choices = 0
    for seed, plies in enumerate([*range(1, 25), *[24] * 150]):
        position = make("bulwark", variant, seed=seed, plies=plies)
        shown, seat = scene_of(position.view()), position.to_move
        for unit, cells in shown["aims"].items():
            for cell, aims in cells.items():
                after = [standing(position.play(aim["move"]), seat) for aim in aims]
                started = {after[facing] for facing in starting_facings(shown, unit, cell)}
                assert started == {max(after)}, (position.moves, unit, cell)
                choices += len(set(after)) > 1
    assert choices > 300


def test_a_break_for_little_damage_beats_a_wound_for_much():
    moves = "guard@a1:S", "tower@c4", "guard@d4:S", "archer@d3:N", "ram@c3:E"
    shown = scene_of(bulwark(*moves).previous.view())
    damage = {aim["move"]: aim["marks"][0]["damage"] for aim in shown["aims"]["ram"]["c3"]}
    assert damage["ram@c3:N"] > damage["ram@c3:E"]
    assert starting_facings(shown, "ram", "c3") == [FACINGS.index("E")]
