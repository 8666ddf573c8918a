"""The Doyen's search and the analysis, checked against plain minimax."""

import random
from collections import Counter

import pytest

import stonetable
from stonetable.core.randomness import TieBreaker
from stonetable.games.coterie.ai import evaluation
from stonetable.games.coterie.ai.analysis import ANALYST
from stonetable.games.coterie.ai.evaluation import FEATURES, Evaluation
from stonetable.games.coterie.ai.lookahead import Lookahead
from stonetable.games.coterie.ai.search import INFINITY, margin
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import MOVES
from tests.house_rules import house_game
from tests.positions import at_random, coterie
from tools.evaluation import WEIGHTS_FILE, fit, learn, source


def minimax(position):
    """Seat 0's final margin."""
    if position.over:
        return position.score[0] - position.score[1]
    choose = min if position.to_move else max
    return choose(minimax(position.play(move)) for move in position.legal_moves)


def unpruned_value(position, plies):
    """The mover's best evaluation, with no pruning."""
    if not plies:
        return Evaluation(WEIGHTS, *position.packed[4:]).value(*position.packed)
    return max(-unpruned_value(position.play(move), plies - 1) for move in position.legal_moves)


@pytest.mark.parametrize("variant", ["classic", "even"])
@pytest.mark.parametrize("plies", [10, 11, 12, 13, 15])
def test_review_and_the_doyen_agree_with_plain_minimax(variant, plies):
    position = at_random("coterie", variant, seed=plies + len(variant), plies=plies)
    view, sign = position.view(), 1 - 2 * position.to_move
    values = {move: minimax(position.play(move)) for move in position.legal_moves}
    best = max(sign * value for value in values.values())
    for move, value in values.items():
        judged = ANALYST.judge(view, move)
        assert (judged.loss, judged.standing, judged.exact) == (best - sign * value, value, True)
        assert sign * values[judged.best] == best
    assert sign * values[stonetable.opponent("doyen").choose(view)] == best


def test_review_is_exact_from_eight_empty_cells():
    position = at_random("coterie", seed=2, plies=9)
    judged = ANALYST.judge(position.previous.view(), position.moves[-1])
    assert judged.exact
    assert judged.standing == -margin(*position.packed, 7, -INFINITY, INFINITY)
    best = position.previous.play(judged.best)
    assert judged.standing + judged.loss == -margin(*best.packed, 7, -INFINITY, INFINITY)
    assert not ANALYST.judge(position.history()[7].view(), position.moves[7]).exact


def test_the_standing_does_not_swing_from_one_good_move_to_the_next():
    position, standings = stonetable.deal("coterie", seed=1), []
    for _ in range(2):
        move = ANALYST.hint(position.view())
        standings.append(ANALYST.judge(position.view(), move).standing)
        position = position.play(move)
    assert standings[0] == pytest.approx(standings[1], abs=1)


def test_pruning_changes_no_estimate():
    position = at_random("coterie", seed=4, plies=9)
    search = Lookahead(position.packed, WEIGHTS)
    for action in random.Random(1).sample(position.legal_moves.actions(), 4):
        assert search.move_value(action, 2, 0) == -unpruned_value(position.play(MOVES[action]), 1)


@pytest.mark.parametrize("budget", [1_000, 5_000])
def test_the_search_keeps_to_its_budget(budget):
    position = at_random("coterie", seed=1, plies=4)
    search, actions = Lookahead(position.packed, WEIGHTS), position.legal_moves.actions()
    assert search.best(actions, budget)[0] in actions
    assert budget // 4 < search.nodes <= budget + len(actions)


def test_the_evaluation_sees_which_tiles_can_be_taken():
    # Seat 1's 0001 can take a1 from b1, by a coterie. Nothing that seat 0 holds can take d4.
    position = coterie("3100@a1", "0033@d4", "0000@b4", "0001@c4").history()[2]
    features = Counter(Evaluation(WEIGHTS, *position.packed[4:]).features(*position.packed))
    two_open_sides, one_threat, other_seat = 32, 4, 64
    assert features[evaluation._TILES + two_open_sides + one_threat] == 1
    assert features[evaluation._TILES + other_seat + two_open_sides] == 1
    assert features[evaluation._CHAINS] == features[evaluation._TARGETS + 1] == 1


def test_the_fit_recovers_known_weights():
    chooser = random.Random(1)
    known = [chooser.randint(-20, 20) for _ in range(8)]
    samples = [chooser.choices(range(8), k=chooser.randint(1, 12)) for _ in range(3000)]
    fitted = fit([(features, sum(known[each] for each in features)) for features in samples])
    assert fitted == known + [0] * (FEATURES - 8)


def test_the_weights_file_is_laid_out_as_the_tool_writes_it():
    assert WEIGHTS_FILE.read_text() == source(WEIGHTS)
    assert [len(row) for row in learn(rounds=(1,))] == [len(row) for row in WEIGHTS]


@pytest.mark.parametrize("seed", range(6))
def test_review_and_the_doyen_are_exact_under_house_rules(seed):
    position = house_game("coterie", seed=seed, plies=11 + seed % 2)
    view, sign = position.view(), 1 - 2 * position.to_move
    move = stonetable.opponent("doyen").choose(view)
    assert minimax(position.play(move)) == minimax(position) == ANALYST.judge(view, move).standing
    worst = min(position.legal_moves, key=lambda move: sign * minimax(position.play(move)))
    assert ANALYST.judge(view, worst).standing == minimax(position.play(worst))


@pytest.mark.parametrize("played", [at_random, house_game])
@pytest.mark.parametrize(("plies", "depth"), [(0, 1), (5, 1), (9, 1), (11, None), (14, None)])
def test_the_scholar_plays_as_an_unpruned_search_does(played, plies, depth):
    position = played("coterie", seed=plies, plies=plies)
    sign = 1 - 2 * position.to_move
    afters = {move: position.play(move) for move in position.legal_moves}
    values = {
        move: -unpruned_value(after, depth - 1) if depth else sign * minimax(after)
        for move, after in afters.items()
    }
    expected = TieBreaker(3, position.moves).best_of(values)
    assert stonetable.opponent("scholar").choose(position.view(), 3) == expected
