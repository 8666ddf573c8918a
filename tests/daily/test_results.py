"""Playing a daily through the API, and the streaks and statistics of its results."""

import json
import re
from pathlib import Path

import pytest

from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import Entry
from stonetable.daily.sharing import share_text
from stonetable.daily.tries import Try
from stonetable.daily.wording import outcome_words
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.daily.entries import finished, now, on_par_line, saves, with_margin

SITE = "https://games.example/"


def daily_request(game, day, saved=None, *, today=None, **more):
    return {
        "game": game,
        "day": day,
        "saved": saved,
        "now": now(today or day),
        "site": SITE,
        **more,
    }


def finish(game, day, *, begun, ended):
    """Play the par line, with the first two moves on the day `begun` and the rest on `ended`."""
    response = call("daily", **daily_request(game, day, today=begun))
    deal = puzzle(GAMES[game], day).deal
    for ply, move in enumerate(deal.line().moves):
        assert response["result"] is None
        step = {"ply": ply, "move": move if ply % 2 == deal.seat else None}
        response = call(
            "daily",
            **daily_request(
                game, day, response["saved"], today=begun if ply < 2 else ended, step=step
            ),
        )
    return response


@pytest.mark.parametrize(
    ("begun", "ended", "counts"), [(9, 9, True), (9, 10, True), (9, 11, False), (10, 10, False)]
)
def test_a_game_counts_if_begun_on_its_day_and_finished_by_the_next(begun, ended, counts):
    result = finish("coterie", 9, begun=begun, ended=ended)["result"]
    assert (result["counts"], result["headline"]) == (counts, "Exactly par")


def test_a_day_is_begun_by_the_players_first_move_and_not_by_a_look():
    opening = {"ply": 0, "move": None}
    looked = call("daily", **daily_request("coterie", 9, step=opening))["saved"]
    step = {"ply": 1, "move": puzzle(GAMES["coterie"], 9).deal.line().moves[1]}
    moved = call("daily", **daily_request("coterie", 9, looked, today=10, step=step))
    assert Entry.read(moved["saved"]).begun == 10


@pytest.mark.parametrize("game", GAMES)
def test_the_shared_result_has_a_summary_and_a_grid_but_no_moves(game):
    deal, par = puzzle(GAMES[game], 4)
    share = finish(game, 4, begun=4, ended=4)["result"]["share"]
    name, words, *rows, link = share["squares"].split("\n")
    score = deal.line().score[deal.seat]
    assert words == f"🥈 Won {score} to {score - par}, first try"
    assert (name, link) == (f"{game.title()} No. 4", f"{SITE}#/day/{game}/4")
    # Each green mark is one of the player's points, and each red one the opponent's.
    assert [share["squares"].count(mark) for mark in "🟩🟥"] == [score, score - par]
    for cell, piece in deal.line().board.items():
        scorer = piece.seat if game == "coterie" else None if piece.health else 1 - piece.seat
        mark = {deal.seat: "🟩", 1 - deal.seat: "🟥", None: "⬛"}[scorer]
        assert rows[-int(cell[1])]["abcde".index(cell[0])] == mark
    assert share["round"] == share["squares"].replace("🟥", "🔴") != share["squares"]


def test_results_in_words():
    day = puzzle(GAMES["coterie"], 25)
    lost = Try(1, -1, -4)
    text = share_text(day, lost, with_margin(day, -4), "", round_reds=False)
    assert "\nLost 6 to 10, first try\n" in text
    assert not re.search(r"[-+±][0-9]", text)
    assert [outcome_words(Try(1, outcome, 0)) for outcome in (1, 0)] == [
        "Won on damage",
        "Drew",
    ]


def test_an_unfinished_daily_gives_away_neither_its_record_nor_par():
    saved = on_par_line("bulwark", 4, plies=5).text()
    response = call("daily", **daily_request("bulwark", 4, saved))
    assert '"par"' not in json.dumps(response)
    assert "decks" not in json.dumps(response)
    for name in ("daily_practice", "daily_played", "daily_par", "daily_line"):
        refusal = call_failing(name, game="bulwark", day=4, saved=saved, line="best")
        assert "Finish" in refusal["error"]
    for name in ("undo", "hint", "download", "review"):
        assert call_failing(name, saved=saved)["kind"] == "unreadable"


def test_a_step_for_an_earlier_position_changes_nothing():
    saved = on_par_line("coterie", 4).text()
    response = call(
        "daily", **daily_request("coterie", 4, saved, step={"ply": 15, "move": "0000@a1"})
    )
    assert (response["stale"], response["saved"]) == (True, saved)


def test_practice_is_marked_and_repeats_the_days_replies():
    deal = puzzle(GAMES["coterie"], 4).deal
    response = call("daily_practice", game="coterie", day=4, saved=on_par_line("coterie", 4).text())
    assert response["summary"]["account"]["kind"] == "replay"
    assert json.loads(call("reply", saved=response["saved"])["saved"])["record"]["moves"] == [
        deal.line().moves[0]
    ]


def test_future_days_are_not_offered():
    assert (
        "not come yet" in call_failing("daily", **daily_request("coterie", 11, today=10))["error"]
    )
    assert (
        "no daily before" in call_failing("daily", **daily_request("coterie", 0, today=10))["error"]
    )
    early = call("home", now=now(0), saves={}, backed_up=0)["views"]
    assert "begin on 2026-12-01" in early["2026-11-30"]["message"]
    assert early["2026-12-01"]["cards"][0]["day"] == 1
    months = call("days", now=now(33), game="coterie", saves={})["months"]
    assert [(each["title"], each["blanks"], len(each["days"])) for each in months] == [
        ("December 2026", 1, 31),
        ("January 2027", 4, 2),
    ]


@pytest.mark.parametrize(
    ("entries", "streak", "best"),
    [
        ([], 0, 0),
        ([finished(8), finished(9, outcome=-1), finished(10, outcome=0)], 3, 3),
        ([finished(8), finished(9)], 2, 2),
        ([finished(7), finished(8)], 0, 2),
        ([finished(7), finished(8), Entry(9, 9, "0000")], 2, 2),
        ([finished(7), finished(8), Entry(9, 9)], 0, 2),
        ([finished(8), finished(9, on=10), finished(10)], 3, 3),
        ([finished(8), finished(9, begun=10), finished(10)], 1, 1),
    ],
    ids=[
        "none",
        "won or not",
        "today to come",
        "missed",
        "yesterday open",
        "looked at",
        "late",
        "archive",
    ],
)
def test_streaks(entries, streak, best):
    days = call("days", now=now(10), game="coterie", saves=saves("coterie", *entries))
    assert (days["streak"], days["best_streak"]) == (streak, best)


def test_statistics():
    entries = [
        finished(1, outcome=1, margin=0, par=1),
        finished(2, outcome=0, margin=0, par=3),
        finished(3, margin=3, par=3),
        finished(4, margin=9, par=1),
        Entry(5, begun=5),
    ]
    days = call("days", now=now(10), game="bulwark", saves=saves("bulwark", *entries))
    assert (days["played"], days["won"], days["made_par"]) == (4, 3, 3)
    assert [bar["count"] for bar in days["chart"]] == [0, 1, 0, 2, 0, 1]
    assert [day["figure"] for day in days["months"][0]["days"][:5]] == ["±0", "-3", "±0", "+8", ""]


@pytest.mark.parametrize(
    ("run_of", "backed_up", "due"), [(6, 0, 0), (7, 0, 1), (7, 39, 0), (7, 10, 1)]
)
def test_a_backup_is_suggested_after_a_streak_of_seven_days(run_of, backed_up, due):
    stored = saves("coterie", *(finished(40 - ago) for ago in range(run_of)))
    views = call("home", now=now(40), saves=stored, backed_up=backed_up)["views"]
    assert views[now(40)["date"]]["suggest_backup"] == due


DAMAGED = ["", "null", finished(4).text()[:30], '{"format":3}', finished(5).text(), "[" * 399]


@pytest.mark.parametrize("text", DAMAGED)
def test_a_damaged_entry_does_not_affect_other_days(text):
    stored = saves("coterie", finished(5)) | {"daily.coterie.4": text}
    home = call("home", now=now(5), saves=stored, backed_up=0)
    assert list(home["unreadable"]) == ["daily.coterie.4"]
    assert home["views"][now(5)["date"]]["cards"][0]["streak"] == 1
    assert call_failing("daily", **daily_request("coterie", 4, text))["kind"] == "unreadable"


@pytest.mark.parametrize("line", ["zz", "0", "!!", "00" * 17, "00" * 16])
def test_moves_that_do_not_fit_the_day_are_unreadable(line):
    saved = Entry(4, 4, line).text()
    assert call_failing("daily", **daily_request("coterie", 4, saved))["kind"] == "unreadable"


def test_saved_dailies_of_format_1_open_whole():
    frozen = json.loads((Path(__file__).parents[1] / "frozen" / "backup-1.json").read_text())
    for game in ("coterie", "bulwark"):  # The games that there were when it was frozen.
        saved = frozen["saves"][f"daily.{game}.24"]
        played = json.loads(call("daily_played", game=game, day=24, saved=saved)["saved"])
        assert played["record"] == puzzle(GAMES[game], 24).deal.line().record()
        going_on = call("daily", **daily_request(game, 25, frozen["saves"][f"daily.{game}.25"]))
        assert going_on["frame"]["ply"] == 6
        assert call("days", now=now(25), game=game, saves=frozen["saves"])["streak"] == 1
