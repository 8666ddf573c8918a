"""One example of each kind of reason, checked as `make reasons` checks them over many games."""

from collections import Counter

import pytest

import stonetable
from stonetable.coaching.catalogue import endgames
from stonetable.coaching.explanations import SEATS, explain, play_out, refute
from stonetable.coaching.takeaway import FEWEST_ENDGAMES
from stonetable.core.display.text import Piece, plain, sentence
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.interfaces.coaching import UNEXPLAINED, Reason
from stonetable.core.perspective import Perspective
from stonetable.games import GAMES
from tests.positions import at_random
from tools.reasons.claims import CLAIMS, Case
from tools.reasons.games import check, self_play
from tools.reasons.plain import FalseClaimError

EXAMPLES = {
    "coterie": {
        "best_play": (36, 12, "0320@a3", 2),
        "capture_missed": (27, 14, "3100@b1", 4),
        "cascade_allowed": (6, 14, "0132@d4", 2),
        "cascade_missed": (0, 13, "3101@d1", 6),
        "easily_taken": (15, 7, "1202@c4", 1.78),
        "few_targets": (44, 7, "2130@b3", 2.34),
        "filled_too_soon": (6, 12, "0133@d4", 4),
        "follow_up": (18, 13, "0122@a1", 2),
        "left_open": (0, 14, "0233@d1", 2),
        "many_open": (14, 6, "0130@c4", 1.28),
        "match_allowed": (19, 12, "3010@c4", 2),
        "open_sides": (47, 7, "1030@b1", 2),
        "safe_cell_given": (56, 8, "0031@b4", 2),
        "spent_too_soon": (9, 13, "2300@d3", 6),
        "strong_tile_spent": (26, 7, "0112@b3", 1.97),
        "taken_back": (48, 6, "0220@d3", 2.22),
        "threat_allowed": (9, 12, "1220@a3", 4),
        "unanswered": (13, 11, "1021@c4", 4),
        "weak_side": (7, 14, "0301@d1", 2),
        "win_back": (5, 13, "1120@b3", 6),
    },
    "bulwark": {
        "best_play": (92, 21, "tower@a4", 1),
        "break_missed": (93, 24, "catapult@e5:SW", 1),
        "damage_missed": (9, 12, "ram@a1:N", 0.98),
        "easily_broken": (7, 16, "berserker@c2:N", 0.95),
        "filled_too_soon": (30, 20, "tower@b5", 0),
        "follow_up": (16, 21, "tower@a3", 1),
        "friend_broken": (90, 22, "archer@e5:W", 2),
        "friend_hit": (59, 20, "tower@e1", 1),
        "in_the_open": (3, 15, "tower@b3", 0.59),
        "left_in_reach": (17, 21, "tower@d3", 1),
        "placed_in_reach": (19, 21, "archer@a4:S", 1),
        "spent_too_soon": (58, 22, "tower@a5", 0),
        "striker_wasted": (0, 16, "ballista@e1:N", 0.59),
        "tie_break": (10, 22, "slinger@c4:W", 0),
        "too_frail": (4, 16, "tower@c3", 0.76),
        "tower_held": (14, 19, "tower@a2", 1.88),
        "weak_follow_up": (58, 20, "tower@a2", 0),
        "wound_first": (19, 20, "tower@a4", 1),
    },
}
"""By kind: the seed of a game of self-play, a ply, the best move there, and the loss."""


def example(game, kind):
    seed, ply, best, loss = EXAMPLES[game][kind]
    end = self_play(game, seed)
    before = end.history()[ply]
    exact = GAMES[game].coach.search.is_exact(before.view())
    return explain(before, Judgement(end.moves[ply], best, loss, exact, 0))


@pytest.mark.parametrize(("game", "kind"), [(g, kind) for g in EXAMPLES for kind in EXAMPLES[g]])
def test_a_reason_is_true_of_the_mistake_and_false_of_the_better_move(game, kind):
    found = example(game, kind)
    reason = found.reason
    assert reason.kind == kind
    CLAIMS[kind](Case(reason, found.played, found.better))
    assert all(found.words(SEATS))
    swapped = reason._replace(move=reason.best, best=reason.move, replies=reason.replies[::-1])
    with pytest.raises(FalseClaimError):
        CLAIMS[kind](Case(swapped, found.better, found.played))


@pytest.mark.parametrize(("game", "seed", "ply"), [("coterie", 5, 11), ("bulwark", 19, 21)])
def test_all_that_is_said_of_the_last_moves_holds(game, seed, ply):
    end = self_play(game, seed)
    for before, move in list(zip(end.history(), end.moves, strict=False))[ply:]:
        check(explain(before, GAMES[game].analyst.judge(before.view(), move)))


@pytest.mark.parametrize(
    ("game", "seed", "ply", "best", "step", "key", "wrong"),
    [
        ("coterie", 5, 13, "1120@b3", 2, "2021@d4", "piece"),
        ("bulwark", 6, 20, "tower@e5", 4, "pikeman@a2:N", "facing"),
    ],
)
def test_a_piece_that_works_at_once_is_not_called_needed_later(
    game, seed, ply, best, step, key, wrong
):
    end = self_play(game, seed)
    before, move = end.history()[ply], end.moves[ply]
    played, better = play_out(before, move), play_out(before, best)
    untrue = Reason("spent_too_soon", before.to_move, move, best, step, key)
    with pytest.raises(FalseClaimError, match="fails wherever it goes"):
        CLAIMS[untrue.kind](Case(untrue, played, better))
    found = refute(played, better)
    assert (found.reason.kind != untrue.kind, found.correction.wrong) == (True, wrong)


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_has_a_claim_and_one_habit_with_a_lesson_and_endgames(game):
    wording, themes = GAMES[game].coach.wording, Counter(e.theme for e in endgames(GAMES[game]))
    kinds = [kind for habit in wording.habits for kind in habit.kinds]
    assert sorted(kinds) == sorted({*EXAMPLES[game], *wording.themes} - {*UNEXPLAINED})
    assert set(kinds) <= set(CLAIMS)
    for habit in wording.habits:
        assert 1 <= habit.lesson <= len(GAMES[game].lessons)
        assert max(themes[each] for each in habit.themes) >= FEWEST_ENDGAMES


@pytest.mark.parametrize("theme", ["threat_allowed", "damage_allowed"])
def test_the_tempting_moves_of_an_endgame_are_refuted_truly(theme):
    game = GAMES["bulwark"]
    start = next(each for each in endgames(game) if each.theme == theme).position(game)
    solution, kinds = play_out(start, game.analyst.hint(start.view())), set()
    gains = game.coach.search.margins(start.view(), 1)
    del gains[solution[1].moves[-1]]
    for move in sorted(gains, key=gains.get, reverse=True)[:3]:
        found = refute(play_out(start, move), solution)
        CLAIMS[found.reason.kind](Case(found.reason, found.played, found.better))
        kinds.add(found.reason.kind)
    assert theme in kinds


def test_an_estimate_names_a_unit_as_in_the_reserve_and_shows_only_a_reply_that_can_be_made():
    end, named = self_play("bulwark", 0), 0
    for ply in range(8, 16):
        before = end.history()[ply]
        judgement = GAMES["bulwark"].coach.search.glance(before.view(), end.moves[ply])
        found, hidden = (explain(before, judgement, secret=secret) for secret in (False, True))
        if found.reason and found.reason.step == 1:
            named += 1
            assert hidden.reason.kind == found.reason.kind
            assert "Reserve" in plain(found.words(SEATS)[0])
            assert [each.moves[-1] for each in found.played[2:]] in ([], [found.reason.key])
    assert named


def test_damage_counts_where_it_decides_the_game():
    tough = {"units": [{"name": name, "health": 20} for name in at_random("bulwark").rules.units]}
    position = stonetable.deal("bulwark", seed=1, rules=tough)
    while len(position.moves) < 18:
        harmless = (m for m in position.legal_moves if not position.preview(m).hits)
        position = position.play(next(harmless))
    move = next(m for m in position.legal_moves if not position.preview(m).hits)
    judgement = GAMES["bulwark"].analyst.judge(position.view(), move)
    assert (judgement.loss, judgement.is_slip) == (0, True)
    assert explain(position, judgement).reason.kind == "tie_break"


def test_a_sentence_shows_the_pieces_and_names_the_player():
    found = example("coterie", "weak_side")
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
