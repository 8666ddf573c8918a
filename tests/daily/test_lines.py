"""The best line known for each day, and the search that finds it."""

import gzip
import json
import pkgutil
from statistics import mean

import pytest

from stonetable.daily.best_lines import best_line, best_margin, follows_replies, shipped_lines
from stonetable.daily.calendar import SHIPPED_DAYS, puzzle, shipped
from stonetable.daily.line_search import search_line
from stonetable.games import GAMES
from stonetable.lab.runner import InlineRunner
from tools.lines import Line, improve, replays

WITH_LINES = [game for game in GAMES.values() if game.daily.lines]
each_game = pytest.mark.parametrize("game", WITH_LINES, ids=lambda game: game.name)


@each_game
def test_a_sample_of_the_lines_replays_against_the_days_opponent(game):
    for day in (1, 26, *range(73, SHIPPED_DAYS + 1, 73)):
        assert replays(game, day, Line(*shipped_lines(game)[day - 1])), day


@each_game
def test_a_line_with_a_false_margin_or_another_days_moves_does_not_replay(game):
    margin, codes = shipped_lines(game)[0]
    for wrong in (Line(margin + 2, codes), Line(margin, codes[:-4]), shipped_lines(game)[1]):
        assert not replays(game, 1, Line(*wrong))


@each_game
def test_a_game_with_another_reply_does_not_follow_the_day(game):
    deal = puzzle(game, 4).deal
    before, after = deal.line().history()[1 - deal.seat :][:2]
    other = next(move for move in before.legal_moves if move != after.moves[-1])
    assert follows_replies(deal, after)
    assert not follows_replies(deal, before.play(other))
    assert not follows_replies(deal, puzzle(game, 5).deal.start)


@each_game
def test_no_line_is_below_par_and_the_par_line_stands_in_past_the_last(game):
    pairs = zip(shipped_lines(game), shipped(game), strict=True)
    assert all(margin >= par for (margin, _), (_, par) in pairs)
    deal, par = puzzle(game, SHIPPED_DAYS + 1)
    assert (best_line(deal), best_margin(game, deal.number, par)) == (deal.line(), par)


@pytest.mark.parametrize(("game", "last", "floor"), [("coterie", 39, 7.6), ("bulwark", 35, 4.2)])
def test_the_lines_are_no_worse_than_a_plain_beam_searchs(game, last, floor):
    assert mean(margin for margin, _ in shipped_lines(GAMES[game])[25:last]) >= floor


@each_game
def test_gold_is_proved_on_every_day(game):
    pairs = zip(shipped_lines(game), shipped(game), strict=True)
    assert all(margin > par for (margin, _), (_, par) in pairs)


def test_the_lines_are_a_small_download():
    files = [pkgutil.get_data(*game.daily.lines) for game in WITH_LINES]
    assert sum(len(gzip.compress(file)) for file in files) < 70_000


@each_game
def test_a_small_search_beats_par_and_gives_the_same_line_twice(game):
    day = puzzle(game, 28)
    found = search_line(day, effort=0.03)
    assert day.deal.margin(found) > day.par
    assert follows_replies(day.deal, found)
    assert search_line(day, effort=0.03) == found


def test_a_rebuild_replaces_only_the_lines_that_it_beats(tmp_path):
    game, path = GAMES["coterie"], tmp_path / "lines.json"
    deal = puzzle(game, 28).deal
    before = list(shipped_lines(game))
    before[27] = list(Line.of(deal, deal.line()))
    path.write_text(json.dumps(before))
    improve(game, path, [28, 29], 0.02, InlineRunner())
    after = json.loads(path.read_text())
    assert after.pop(27)[0] > before.pop(27)[0]
    assert after == before
