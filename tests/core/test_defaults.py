"""The analyst and the balance spec that a game gets if it brings none."""

import random

import pytest

import stonetable
from stonetable.core.game import Game
from stonetable.games import GAMES
from tests.positions import VARIANTS, at_random

pytestmark = pytest.mark.parametrize(("game", "variant"), VARIANTS)


def bare(name):
    """The game without its own analyst and balance spec, and with only its weakest opponent."""
    full = GAMES[name]
    kept = ("presenter", "default_seat", "fair_variant", "hides_hands", "daily", "lessons")
    opponents = list(full.opponents.values())[:1]
    return Game(name, full.variants.values(), opponents, **{k: getattr(full, k) for k in kept})


def test_the_last_move_is_weighed_by_the_score(game, variant):
    last, analyst = at_random(game, variant, seed=3).previous, bare(game).analyst
    scores = {move: last.play(move).score for move in last.legal_moves}
    leads = {move: first - second for move, (first, second) in scores.items()}
    best = (min if last.to_move else max)(leads.values())
    assert leads[analyst.hint(last.view())] == best
    for move, lead in list(leads.items())[:4]:
        judged = analyst.judge(last.view(), move)
        assert (judged.standing, judged.loss) == (lead, abs(best - lead))


def test_an_earlier_move_is_played_out_from_the_view_alone(game, variant):
    position, analyst = at_random(game, variant, seed=3).history()[-4], bare(game).analyst
    other = position.view().imagine(random.Random(1).randrange)
    judged = analyst.judge(position.view(), analyst.hint(other.view()))
    assert (judged.loss, judged.exact) == (0, False)
    with pytest.raises(stonetable.IllegalMoveError, match="turn"):
        analyst.hint(position.view(1 - position.to_move))


def test_the_balance_spec_counts_moves_and_refuses_a_rules_file(game, variant):
    balance_spec, end = bare(game).balance_spec, at_random(game, variant)
    assert bare(game).variant(variant, {}) is GAMES[game].variants[variant]
    assert balance_spec.breakdown.tally(end) == {("all", "moves"): (len(end.moves), 1)}
    with pytest.raises(stonetable.StonetableError, match="no rules that a file can change"):
        bare(game).variant(variant, {"bonus": 1})
