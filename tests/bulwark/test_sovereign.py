"""The search state, the rollout policies and the analysis, compared with the plain rules."""

import random

import pytest

import stonetable
from stonetable.games import GAMES
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.analysis import ANALYST
from stonetable.games.bulwark.ai.rollout_policies import (
    ENDGAME,
    GREEDY,
    MOST_NOISE,
    PATIENT,
    fitted,
    policy_tables,
)
from stonetable.games.bulwark.ai.search_state import SearchState
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from tests.house_rules import house_game
from tests.positions import at_random, bulwark

variants = pytest.mark.parametrize("variant", ["classic", "siege"])
rule_sets = pytest.mark.parametrize("played", [at_random, house_game])


def search_state_of(position):
    return SearchState.of(position.board_state, [list(deck) for deck in position.decks])


def lead(tally, seat):
    return tally[seat] - tally[1 - seat]


def distinct(position):
    """One move for each different board that can follow, facings aside."""
    turns = [position.preview(move) for move in position.legal_moves]
    return {(turn.move.split(":")[0], *sorted(turn.hits.items())): turn.move for turn in turns}


def minimax(position):
    """The mover's final margin, and then 1, 0 or -1 for a win, a draw or a loss."""
    seat = position.to_move
    if position.over:
        return lead(position.score, seat), {seat: 1, None: 0, 1 - seat: -1}[position.outcome()[0]]
    return max(minimax_after(position, move) for move in distinct(position).values())


def minimax_after(position, move):
    margin, result = minimax(position.play(move))
    return -margin, -result


def plain_score(policy, position, move):
    """A policy's value for a move, worked out from its preview."""
    unit, cell, _ = PLACEMENTS[move]
    value = 128 + policy.unit_bonuses[list(position.view().units).index(unit)]
    value += policy.edge_bonus * ((cell % 5 in (0, 4)) + (cell // 5 in (0, 4)))
    for strike in position.preview(move).strikes:
        if strike.damage:
            health = strike.target.health
            gain = policy.crystal_values[health] - policy.crystal_values[health - strike.damage]
            value += -gain if strike.target.seat == position.to_move else gain
    return value


@rule_sets
@variants
@pytest.mark.parametrize("seed", range(4))
def test_a_search_state_follows_the_rules(played, variant, seed):
    history = played("bulwark", variant, seed=seed).history()
    state = search_state_of(history[0])
    for position in history[1:]:
        state = state.after(position.moves[-1])
        assert (state.margin, state.damage) == (lead(position.score, 0), lead(position.damage, 0))
        assert state.options() == search_state_of(position).options()


@rule_sets
@variants
@pytest.mark.parametrize("plies", [7, 14, 21])
def test_the_options_are_the_distinct_moves_and_what_they_gain(played, variant, plies):
    position = played("bulwark", variant, seed=plies, plies=plies)
    seat, options = position.to_move, search_state_of(position).options()
    assert len(options) == len(distinct(position))
    for margin, damage, move in options:
        after = position.play(move)
        assert margin == lead(after.score, seat) - lead(position.score, seat)
        assert damage == after.damage[seat] - position.damage[seat]


@rule_sets
@variants
@pytest.mark.parametrize("policy", [GREEDY, PATIENT, ENDGAME])
@pytest.mark.parametrize("plies", [9, 16, 19, 22])
def test_a_rollout_policy_plays_the_move_that_it_scores_highest(played, variant, policy, plies):
    position = played("bulwark", variant, seed=plies, plies=plies)
    board, state = position.board_state, search_state_of(position)
    table = policy_tables(policy, board.rules, board.high_ground)
    policy = fitted(policy, board.rules)
    scores = {move: plain_score(policy, position, move) for move in position.legal_moves}
    for move, value in scores.items():
        unit, cell, facing = PLACEMENTS[move]
        packed = state.packed_scores(unit, table[unit], position.to_move).to_bytes(200, "little")
        assert packed[8 * cell + facing] == value, move
    most = max(scores.values())
    favourites = [state.after(move) for move in scores if scores[move] == most]
    state.play(table, 0)
    assert (state.living, state.decks) in [(each.living, each.decks) for each in favourites]


@rule_sets
@variants
@pytest.mark.parametrize(("seed", "plies"), [(1, 21), (2, 22), (3, 22), (4, 23), (5, 24)])
def test_review_and_the_sovereign_agree_with_plain_minimax(played, variant, seed, plies):
    if played is house_game:
        plies = max(plies, 22)  # With so many strikes, plain minimax is slow any earlier.
    position = played("bulwark", variant, seed=seed, plies=plies)
    view, sign = position.view(), 1 - 2 * position.to_move
    values = {move: minimax_after(position, move) for move in distinct(position).values()}
    best = max(values.values())
    for move in random.Random(seed).sample(list(values), min(len(values), 4)):
        judged = ANALYST.judge(view, move)
        assert judged.exact
        assert (judged.loss, judged.standing) == (best[0] - values[move][0], sign * values[move][0])
    assert minimax_after(position, ANALYST.hint(view)) == best
    assert minimax_after(position, stonetable.opponent("regent").choose(view)) == best
    if best[1] >= 0:
        assert minimax_after(position, stonetable.opponent("sovereign").choose(view)) == best


def test_nothing_is_hidden_where_review_says_that_it_is_exact():
    position = at_random("bulwark", plies=25 - endgame.EXACT_FROM)
    assert tuple(tuple(sorted(hand)) for hand in position.hands) == position.view().reserves
    assert ANALYST.judge(position.view(), position.legal_moves[0]).exact
    assert not ANALYST.judge(position.previous.view(), position.moves[-1]).exact


def test_breaking_your_own_crystal_is_judged_a_loss():
    end = bulwark("archer@c3:N", "slinger@a1:S", "ram@c2:N")
    assert ANALYST.judge(end.previous.view(), "ram@c2:N").loss > 0.5


@variants
@pytest.mark.parametrize("plies", [0, 7, 14, 21, 22, 24])
def test_the_castellan_plays_the_move_that_its_policy_scores_highest(variant, plies):
    position = at_random("bulwark", variant, seed=plies, plies=plies)
    policy = PATIENT if plies < 22 else ENDGAME
    scores = {move: plain_score(policy, position, move) for move in position.legal_moves}
    assert scores[stonetable.opponent("castellan").choose(position.view())] == max(scores.values())


def finish_under(rules, *moves):
    """Play the moves in a game whose decks hold what they need, and towers."""
    deal = bulwark(*moves).record()["deal"]
    position = GAMES["bulwark"].variant("classic", rules).start(deal)
    for move in moves:
        position = position.play(move)
    return position


@pytest.mark.parametrize("policy", [GREEDY, PATIENT, ENDGAME])
@pytest.mark.parametrize("health", [9, 20])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_heaviest_legal_strike_is_scored_right(policy, health, seat):
    ring = [[right, forward, 9] for right in (-1, 0, 1) for forward in (-1, 0, 1)]
    ring.remove([0, 0, 9])
    rules = {"units": [{"name": "ram", "strikes": ring}, {"name": "tower", "health": health}]}
    around = ["b2", "b3", "b4", "c2", "c4", "d2", "d3", "d4"]
    apart = ["a1", "a2", "a3", "a4", "a5", "e1", "e2", "e3"]
    # One seat has all eight crystals around c3: the ram's own, or its enemy.
    pairs = zip(apart, around, strict=True) if seat else zip(around, apart, strict=True)
    towers = [f"tower@{cell}" for pair in pairs for cell in pair]
    position = finish_under(rules, *towers, "ram@c3:N").previous
    table = policy_tables(policy, position.rules, ())["ram"]
    packed = search_state_of(position).packed_scores("ram", table, 0).to_bytes(200, "little")
    expected = plain_score(fitted(policy, position.rules), position, "ram@c3:N")
    assert packed[8 * 12] == expected
    assert (expected > 128) == (seat == 1)
    assert expected + MOST_NOISE <= 255


@pytest.mark.parametrize(("tie_break", "outcome"), [(True, 1), (False, 0)])
def test_damage_decides_a_level_game_only_with_the_tie_break(tie_break, outcome):
    towers = [f"tower@{file}{rank}" for file in "abcde" for rank in "12345"][:-1]
    end = finish_under({"tie_break": tie_break}, *towers, "ram@e5:S")
    assert search_state_of(end).outcome() == outcome
    before = end.previous.previous
    assert endgame.best_move(search_state_of(before), ["tower@e4"])[1] == -outcome
