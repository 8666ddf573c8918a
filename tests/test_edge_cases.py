"""Corners of the rules that seeded games seldom or never reach."""

import random

import pytest

import stonetable
from tests.positions import VARIANTS, at_random, bulwark, coterie

every_variant = pytest.mark.parametrize(("game", "variant"), VARIANTS)


@every_variant
def test_no_move_is_played_or_previewed_after_a_resignation(game, variant):
    position = at_random(game, variant, plies=3)
    resigned = position.resign(0)
    for attempt in (resigned.play, resigned.preview, resigned.view().preview):
        with pytest.raises(stonetable.IllegalMoveError, match="over"):
            attempt(position.legal_moves[0])


@every_variant
def test_a_seat_previews_nothing_out_of_turn(game, variant):
    position = at_random(game, variant, plies=2)
    moves = position.legal_moves
    waiting_seats_move = position.play(moves[0]).legal_moves[-1]
    for view in (position.view(1), position.public_view()):
        for move in (moves[0], waiting_seats_move):
            with pytest.raises(stonetable.IllegalMoveError, match="seat 0's turn"):
                view.preview(move)


@every_variant
def test_a_resigned_game_is_imagined_as_resigned(game, variant):
    view = at_random(game, variant, plies=3).resign(1).view(0)
    assert view.imagine(random.Random(1).randrange).outcome() == (0, "resignation")


@pytest.mark.parametrize(("game", "key"), [("coterie", "hands"), ("bulwark", "decks")])
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("change", [-1, 1])
def test_a_deal_with_a_piece_too_many_or_too_few_is_refused(game, key, seat, change):
    record = stonetable.deal(game, seed=1).record()
    pieces = record["deal"][key]
    size = len(pieces[seat])
    pieces[seat] = (pieces[seat] * 2)[: size + change]
    with pytest.raises(stonetable.RecordError, match=f"Seat {seat} needs {size} "):
        stonetable.from_record(record)


def test_each_capture_in_a_wave_is_credited_to_the_tile_that_made_it():
    position = coterie(
        *("0101@b1", "0000@d4"),
        *("1010@a2", "0000@d3"),
        *("0000@c1", "0000@c4"),
        *("0000@a3", "1100@a1"),
    )
    assert [set(wave.challenges) for wave in position.last_turn.waves] == [
        {("a1", "a2"), ("a1", "b1")},
        {("a2", "a3"), ("b1", "c1")},
    ]


def test_of_twin_units_the_one_in_the_hand_is_played():
    start = bulwark(
        *("ram@a1:N", "tower@e1"),
        *("archer@b1:N", "tower@e2"),
        *("guard@c1:N", "tower@e3"),
        *("knight@d1:N", "tower@e4"),
        "ram@a5:N",
    ).history()[0]
    assert start.play("ram@a1:N").hands[0] == ("archer", "guard", "knight")


def test_the_sovereign_takes_a_sure_draw_over_a_gamble():
    # Best play draws from here, and the move that does best in rollouts loses.
    position = at_random("bulwark", seed=29, plies=21)
    while not position.over:
        position = position.play(stonetable.opponent("sovereign").choose(position.view()))
    assert position.outcome() == (None, "level")
