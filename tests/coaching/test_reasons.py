"""A sample of what `make reasons` checks over hundreds of games."""

import pytest

import stonetable
from stonetable.coaching.explanations import explain
from stonetable.core.display.text import Piece, plain, sentence
from stonetable.core.interfaces.coaching import JUDGEMENT
from stonetable.core.perspective import Perspective
from stonetable.games import GAMES
from tests.positions import at_random
from tools.reasons import check_game, check_mistake, replay, self_play


@pytest.mark.parametrize("game", ["coterie", "bulwark"])
def test_every_claim_holds_and_most_exact_mistakes_have_a_reason(game):
    games = [self_play(game, seed) for seed in range(4 if game == "coterie" else 20)]
    kinds = [reason.kind for end in games for _, reason in check_game(end, estimates=False)]
    assert len(set(kinds)) >= 4
    assert kinds.count(JUDGEMENT) <= len(kinds) / 5


@pytest.mark.parametrize(("game", "seed", "plies"), [("coterie", 1, 7), ("bulwark", 2, 16)])
def test_an_estimate_has_legal_lines_and_true_claims(game, seed, plies):
    before = at_random(game, seed=seed, plies=plies)
    glances = [GAMES[game].coach.search.glance(before.view(), m) for m in before.legal_moves[:4]]
    found = [explain(before, each) for each in glances if each.best != each.move]
    assert {each.reason.kind for each in found} - {JUDGEMENT}
    for each in found:
        played, better = (replay(before, line[-1].moves[plies:]) for line in each[1:3])
        assert len(played) == len(better) > 1
        check_mistake(each.reason, played, better)


def test_the_check_notices_a_false_claim():
    end = self_play("coterie", 0)
    before = end.history()[12]
    judged = (GAMES["coterie"].analyst.judge(before.view(), m) for m in before.legal_moves)
    found = next(e for j in judged if (e := explain(before, j)).reason and e.reason.cells)
    played, better = (replay(before, line[-1].moves[12:]) for line in found[1:3])
    check_mistake(found.reason, played, better)
    with pytest.raises(AssertionError):
        check_mistake(found.reason._replace(cells=found.reason.cells[1:]), played, better)
    fault, remedy = found.words(Perspective(("Ada", "Bo")))
    tiles = [part.name for part in (*fault, *remedy) if isinstance(part, Piece)]
    assert tiles[:2] == [found.reason.move[:4], found.reason.best[:4]]
    assert plain(fault).startswith("Ada's tile")


def test_a_name_is_never_read_as_a_template():
    assert plain(sentence("{whose} move", whose="{piece}'s")) == "{piece}'s move"


def test_best_move_takes_a_view_and_review_a_position():
    position = at_random("coterie", plies=13)
    assert stonetable.best_move(position.view()) == GAMES["coterie"].analyst.hint(position.view())
    with pytest.raises(TypeError, match="view"):
        stonetable.best_move(position)
    with pytest.raises(TypeError, match="position"):
        stonetable.review(position.view())
