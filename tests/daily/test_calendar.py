import hashlib
import json
from datetime import date

import pytest

import stonetable
from stonetable.daily.calendar import SHIPPED_DAYS, Deal, number_of, puzzle, search, shipped
from stonetable.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


@pytest.mark.parametrize(
    ("game", "pinned"), [("coterie", "d60d985fc41fac8a"), ("bulwark", "787f79c793d4e19d")]
)
def test_no_released_day_has_changed(game, pinned):
    days = [puzzle(GAMES[game], number) for number in range(1, SHIPPED_DAYS + 3)]
    facts = [[deal.start.record(), deal.seat, deal.seed, par] for deal, par in days]
    assert len(shipped(GAMES[game])) == SHIPPED_DAYS
    assert hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16] == pinned


@each_game
@pytest.mark.parametrize("number", [1, 5, 6, 25, 100, 365, 366, 500, 729, 730, 731])
@pytest.mark.slow
def test_a_day_is_its_first_candidate_that_wins_on_score(game, number):
    deal, par = puzzle(game, number)
    assert (deal, par) == search(game, number)
    assert (deal.line().outcome(), deal.margin(deal.line())) == ((deal.seat, "score"), par)
    for passed_over in (Deal(game, number, candidate) for candidate in range(deal.candidate)):
        assert passed_over.line().outcome() != (passed_over.seat, "score")


def test_the_player_has_coteries_harder_seat_at_the_weekend():
    monday = number_of(date(2026, 12, 7))
    week = [puzzle(GAMES["coterie"], monday + day).deal.seat for day in range(7)]
    assert week == [1, 1, 1, 1, 1, 0, 0]
    assert {puzzle(GAMES["bulwark"], day).deal.seat for day in range(1, 20)} == {0, 1}


@each_game
def test_the_move_command_reproduces_the_daily_commands_par_line(run, game):
    daily = json.loads(run("daily", game.name, "--date", "2028-11-30", "--json").out)
    assert (daily["date"], daily["number"]) == ("2028-11-30", SHIPPED_DAYS + 1)
    score = stonetable.from_record(daily["record"]).score
    assert score[daily["seat"]] - score[1 - daily["seat"]] == daily["par"] > 0
    moves = daily["record"]["moves"]
    earlier = json.dumps(daily["record"] | {"moves": moves[:4]})
    asked = ("move", "-", "--opponent", game.daily.opponent, "--seed", daily["seed"], "--json")
    assert json.loads(run(*asked, stdin=earlier).out)["move"] == moves[4]


@each_game
def test_the_daily_command_gives_a_best_line_that_reaches_its_margin(run, game):
    daily = json.loads(run("daily", game.name, "--date", "2028-11-29", "--json").out)
    best, seat = daily["best"], daily["seat"]
    end = stonetable.from_record(best["record"])
    assert end.over
    assert best["record"]["deal"] == daily["record"]["deal"]
    assert end.score[seat] - end.score[1 - seat] == best["margin"] > daily["par"]


@each_game
def test_people_are_shown_par_and_the_line_only_if_they_ask(run, game):
    first = puzzle(game, 3).deal.line().moves[0]
    plain = run("daily", game.name, "--date", "2026-12-03").out
    spoilt = run("daily", game.name, "--date", "2026-12-03", "--spoil").out
    assert "No. 3" in plain
    assert ("Par" in plain, first in plain, "Par" in spoilt, first in spoilt) == (0, 0, 1, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("daily coterie --date 2026-11-30", "no daily before 2026-12-01"),
        ("daily coterie --date 2027-02-30", "YYYY-MM-DD"),
        ("play coterie --daily --seed 1", "sets its own"),
    ],
)
def test_an_invalid_daily_command_gets_an_error_message(run, arguments, cause):
    status, _, err = run(*arguments.split())
    assert (status, cause in err) == (2, True)


def test_the_terminal_daily_has_no_undo_and_ends_with_the_result(run):
    deal = puzzle(GAMES["coterie"], 2).deal
    first, *rest = deal.line().moves[deal.seat :: 2]
    typed = "\n".join([first, "undo", "save x.json", *rest])
    out = run("play", "coterie", "--daily", "--date", "2026-12-02", stdin=typed).out
    assert "no undo" in out
    assert "no save" in out
    assert out.index("Par is") > out.index("You win")
    assert "🥈 Won 9 to 7, first try" in out


def test_a_game_whose_player_never_wins_gets_an_error_instead_of_an_endless_search(monkeypatch):
    monkeypatch.setattr(Deal, "line", lambda deal: deal.start)
    with pytest.raises(stonetable.StonetableError, match="Coterie has no daily 800"):
        search(GAMES["coterie"], 800)
