import random
from itertools import product

import pytest

import stonetable
from stonetable.games.coterie.rules.plain import GRID, SIDES, Tile, place
from tests.positions import at_random, coterie


def waves(position):
    return position.last_turn.to_json()["waves"]


@pytest.mark.parametrize(("attack", "defence"), list(product(range(4), repeat=2)))
def test_one_challenge(attack, defence):
    position = coterie(f"000{defence}@b1", f"0{attack}00@a1")
    if attack == 0 or attack < defence:
        assert waves(position) == []
    elif attack == defence:
        assert waves(position) == [{"converted": [], "coterie": ["b1"]}]
    else:
        assert waves(position) == [{"converted": ["b1"], "coterie": []}]
    assert position.score == ((0, 2) if waves(position) else (1, 1))


def test_of_a_weaker_tile_and_an_equal_one_only_the_equal_fires_and_wears():
    position = coterie(
        *("3100@a1", "0000@d4"),
        *("3002@c1", "0000@d3"),
        *("0000@a2", "0000@c4"),
        *("0000@c2", "0202@b1"),
    )
    assert waves(position) == [
        {"converted": ["a1"], "coterie": ["c1"]},
        {"converted": ["c2"], "coterie": []},
    ]
    board = position.board
    assert (board["a1"], board["c1"], board["b1"]) == ((1, "3100"), (1, "2001"), (1, "0202"))
    assert board["a2"].seat == 0


def test_a_three_wave_coterie_on_the_last_cell_resolves_before_the_score():
    blanks = [f"0000@{cell}" for cell in GRID.names[4:]]
    first = ["0101@b1", "0101@c1", "0001@d1", *blanks[:5]]
    second = [*blanks[5:], "0100@a1"]
    end = coterie(*(move for pair in zip(first, second, strict=True) for move in pair))
    assert [wave["coterie"] for wave in waves(end)] == [["b1"], ["c1"], ["d1"]]
    assert end.score == (5, 11)
    assert end.outcome() == (1, "score")


@pytest.mark.parametrize(("defence", "taken_as"), [(1, "converted"), (2, "coterie"), (3, None)])
def test_a_later_wave_compares_as_the_first_does_at_full_strength(defence, taken_as):
    position = coterie("0201@b1", "0000@d4", f"000{defence}@c1", "0100@a1")
    later = [kind for wave in waves(position)[1:] for kind, cells in wave.items() if cells]
    assert later == ([taken_as] if taken_as else [])


def test_a_worn_tile_defends_with_its_worn_studs():
    position = coterie("3001@b1", "0100@a1", "0020@b2")
    assert waves(position) == [{"converted": [], "coterie": ["b1"]}]
    assert position.board["b1"] == (0, "1000")


@pytest.mark.parametrize(("from_below", "from_left"), [(2, 3), (3, 2)])
def test_a_tile_reached_by_two_branches_is_a_coterie_if_either_is_equal(from_below, from_left):
    position = coterie(
        *(f"{from_below}001@b1", "0000@d4"),
        *(f"0{from_left}10@a2", "0000@d3"),
        *("0022@b2", "1100@a1"),
    )
    assert waves(position) == [
        {"converted": [], "coterie": ["a2", "b1"]},
        {"converted": [], "coterie": ["b2"]},
    ]
    assert position.board["b2"] == (1, "0011")


def rotated(notches, cell):
    rank, file = divmod(GRID.numbers[cell], 4)
    return notches[3] + notches[:3], GRID.names[(3 - file) * 4 + rank]


def mirrored(notches, cell):
    rank, file = divmod(GRID.numbers[cell], 4)
    return notches[0] + notches[:0:-1], GRID.names[rank * 4 + 3 - file]


@pytest.mark.parametrize("change", [rotated, mirrored])
def test_turning_or_mirroring_a_game_turns_or_mirrors_its_result(change):
    for seed in range(60):
        game = at_random("coterie", seed=seed)
        copy = coterie(*("@".join(change(*move.split("@"))) for move in game.moves))
        for cell, tile in game.board.items():
            notches, image = change(tile.notches, cell)
            assert copy.board[image] == (tile.seat, notches)
        assert copy.score == game.score


def test_a_notch_reaches_only_the_next_cell_and_never_wraps():
    for first, second in product(range(16), repeat=2):
        if first != second:
            position = coterie(f"1111@{GRID.names[first]}", f"3333@{GRID.names[second]}")
            step = (first % 4 - second % 4, first // 4 - second // 4)
            assert bool(waves(position)) == (step in SIDES)
            assert position.score == ((0, 2) if step in SIDES else (1, 1))


def test_the_packed_rules_agree_with_the_plain_ones():
    for seed in range(300):
        # Few different studs make long cascades.
        chooser = random.Random(seed)
        cells = chooser.sample(GRID.names, 16)
        studs = "0123" if seed % 2 else "12"
        end = coterie(*("".join(chooser.choices(studs, k=4)) + f"@{cell}" for cell in cells))
        # The plain board is kept apart, because a position's own relies on the packed rules.
        board = {}
        for ply, after in enumerate(end.history()[1:]):
            notches, cell = after.moves[-1].split("@")
            board, plain_waves = place(board, Tile(ply % 2, notches), cell)
            owners = [tile.seat for tile in board.values()]
            assert after.score == (owners.count(0), owners.count(1))
            assert (after.board, after.last_turn.waves) == (board, plain_waves)


def test_even_adds_three_for_the_first_seat():
    blanks = [f"0000@{cell}" for cell in GRID.names]
    assert coterie(*blanks).outcome() == (None, "level")
    assert coterie(*blanks, variant="even").score == (11, 8)


def test_both_hands_keep_the_budgets():
    for seed in range(50):
        for hand in stonetable.deal("coterie", seed=seed).hands:
            assert [sum(map(int, tile)) for tile in hand] == [4, 4, 5, 5, 6, 6, 7, 8]


def test_duplicate_tiles_give_each_move_once_and_are_both_played():
    start = coterie()
    assert len(start.legal_moves) == 16
    assert len(start.play("0000@a1").hands[0]) == 7


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("b2", stonetable.MalformedMoveError, "such as 2103@b2"),
        ("0400@b2", stonetable.MalformedMoveError, "four digits from 0 to 3"),
        ("0000@e1", stonetable.MalformedMoveError, "a1 to d4"),
        ("3333@b2", stonetable.IllegalMoveError, "3333 is not in the hand"),
        ("0000@a1", stonetable.IllegalMoveError, "already a tile on a1"),
    ],
)
def test_a_bad_move_is_explained(move, error, cause):
    with pytest.raises(error, match=cause):
        coterie("0000@a1").play(move)
