"""The daily endgame: its calendar, a day's account of it, and the one streak."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import stonetable
from stonetable.coaching.catalogue import endgames
from stonetable.coaching.grading import grade
from stonetable.daily.calendar import SHIPPED_DAYS, date_of
from stonetable.daily.endgame_results import MOST_WRONG, with_step
from stonetable.daily.endgames import daily_endgames, endgame_on
from stonetable.daily.entries import Entry
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.daily.entries import finished, now, saves
from tools.endgames import winning_moves

RELEASED = {"coterie": "bcee42fa1de175bf", "bulwark": "45387a7cc27f5ae8"}
"""A digest of each day's deal and moves."""
MONDAY = 7
SOLVED = {"steps": "f", "moves": "", "solved": True}
BEGUN = {"steps": "x", "moves": ""}

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_every_day_has_its_own_endgame_and_none_has_changed(game):
    shipped = daily_endgames(GAMES[game])
    seeds = {each.seed for each in shipped}
    assert len(seeds) == len(shipped) == SHIPPED_DAYS
    assert seeds.isdisjoint(each.seed for each in endgames(GAMES[game]))
    sample = [endgame_on(GAMES[game], day).moves for day in range(1, SHIPPED_DAYS, 20)]
    digest = sha256(repr(([tuple(each) for each in shipped], sample)).encode()).hexdigest()
    assert digest[:16] == RELEASED[game]


@each_game
@pytest.mark.slow
def test_a_week_grows_harder_to_saturday_and_one_move_wins_each_day(game):
    assert date_of(MONDAY).weekday() == 0
    week = [endgame_on(GAMES[game], MONDAY + days) for days in range(7)]
    assert [grade(each).level for each in week] == [1, 2, 3, 4, 4, 5, 2]
    assert [len(winning_moves(each)) for each in week] == [1] * 7


@pytest.mark.parametrize(("later", "earlier"), [(731, 3), (1458, 730), (1459, 3), (3650, 10)])
def test_a_day_beyond_the_file_repeats_one_of_the_same_weekday(later, earlier):
    assert endgame_on(GAMES["coterie"], later) == endgame_on(GAMES["coterie"], earlier)
    assert date_of(later).weekday() == date_of(earlier).weekday()


@each_game
def test_the_command_gives_a_days_endgame(game, run):
    found = json.loads(run("endgame", game, "--date", "7 Dec 2026", "--json").out)
    usual = json.loads(run("endgame", game, "--json").out)
    assert set(found) == {*usual, "date"}
    assert (found["date"], found["number"], found["level"]) == ("2026-12-07", MONDAY, 1)
    position = stonetable.from_record(found["record"])
    seat = position.to_move
    for move in found["solution"]:
        position = position.play(move)
    assert position.outcome().winner == seat
    for bad in (["--date", "2026-11-30"], ["--date", "soon"], ["--date", "today", "--number", 1]):
        assert run("endgame", game, *bad).status == 2


class Solver:
    def __init__(self, game="coterie", day=MONDAY, saved=None):
        self.request = {"game": game, "day": day, "site": "https://example.org/"}
        self.start, self.today = endgame_on(GAMES[game], day), day
        self.answer = {"saved": saved, "line": []}
        self.turn = self.send()

    def send(self, move=None, **more):
        state = {key: self.answer[key] for key in ("saved", "line")}
        request = self.request | state | more
        self.answer = call("daily_endgame", **request, now=now(self.today), move=move)
        return self.answer

    def miss(self):
        right = self.turn["hint"].partition(":")[0]
        wrong = next(move for move in self.start.legal_moves if not move.startswith(right))
        assert self.send(wrong)["status"] == "rejected"

    def find(self):
        self.turn = self.send(self.turn["hint"])

    def finish(self):
        while self.turn["status"] != "solved":
            self.find()
        return self.answer


@each_game
def test_wrong_moves_are_counted_and_the_shared_text_gives_no_move_away(game):
    solver = Solver(game)
    assert solver.answer["saved"] is None
    solver.miss()
    solver.send(shown=True)
    solver.send(shown=True)
    solver.miss()
    answer = solver.finish()
    later = (len(answer["line"]) - 1) // 2
    assert answer["marks"] == "xxs" + "f" * later
    title, result, row, link = answer["share"]["squares"].splitlines()
    assert answer["result"].endswith(result)
    assert row == "🟥🟥🟨" + "🟩" * later
    assert link == f"https://example.org/#/endgame/{game}/{MONDAY}"
    parts = {part for move in answer["line"] for part in move.replace(":", "@").split("@")[:2]}
    assert not any(part in title + result for part in parts)


def test_a_win_on_the_tie_break_says_so():
    for day in range(1, 60):
        answer = Solver("bulwark", day).finish()
        end = answer["frames"][-1]
        is_level = end["players"]["jade"]["score"] == end["players"]["garnet"]["score"]
        assert (end["ending"]["verdict"] in answer["result"]) == is_level
        if is_level:
            return
    pytest.fail("No day was won on the tie-break.")


def test_a_day_resumes_where_it_stood_and_a_stale_tab_changes_nothing():
    solver = Solver(day=MONDAY + 5)
    first = solver.turn["hint"]
    solver.find()
    half = solver.answer
    assert Solver(day=MONDAY + 5, saved=half["saved"]).answer["line"] == half["line"] != []
    assert solver.send(first, line=[], shown=True)["saved"] == half["saved"]
    done = solver.finish()
    again = Solver(day=MONDAY + 5, saved=done["saved"])
    assert (again.answer["status"], again.answer["share"]) == ("solved", done["share"])
    assert again.answer["frames"] == done["frames"][-1:]
    assert again.send(first, shown=True)["saved"] == done["saved"]


@pytest.mark.parametrize(
    ("begun", "solved", "late"), [(0, 0, False), (0, 1, False), (0, 2, True), (1, 1, True)]
)
def test_an_endgame_counts_if_begun_on_its_day_and_solved_by_the_next(begun, solved, late):
    solver = Solver()
    solver.today = MONDAY + begun
    solver.miss()
    solver.today = MONDAY + solved
    assert solver.finish()["saved"].get("late", False) == late


def test_wrong_moves_stop_being_counted_at_the_limit():
    full = {"steps": "x" * MOST_WRONG, "moves": ""}
    assert with_step(full, "x", day=1, today=1) == full
    assert with_step(full, "f", day=1, today=1)["steps"].endswith("xf")


def test_bad_requests_are_refused():
    request = {"game": "coterie", "line": [], "move": None, "site": "", "now": now(9)}
    for day in (0, 10):
        assert call_failing("daily_endgame", **request, day=day, saved=None)["kind"] == "refused"
    for saved in ({**BEGUN, "moves": "zz"}, SOLVED, {**BEGUN, "steps": "?"}):
        assert call_failing("daily_endgame", **request, day=9, saved=saved)["kind"] == "unreadable"
    odd = {"coterie": {"x": BEGUN}}
    assert call_failing("home", now=now(9), saves={}, endgames=odd, backed_up=0)


def test_the_frozen_days_still_open():
    frozen = json.loads((Path(__file__).parent.parent / "frozen/endgame-days-1.json").read_text())
    opened = [Solver(day=int(day), saved=saved).answer for day, saved in frozen["days"].items()]
    assert [(each["status"], each["marks"][:2]) for each in opened] == [
        ("solved", "xs"),
        ("open", "f"),
    ]


def home(stored=None, **endgames):
    request = {"now": now(10), "saves": stored or {}, "endgames": endgames}
    view = call("home", **request, backed_up=0)["views"][now(10)["date"]]
    assert call("days", **request, game="bulwark")["streak"] == view["streak"]
    return view


def test_any_puzzle_of_either_game_keeps_the_one_streak():
    stored = saves("coterie", finished(7)) | saves("bulwark", finished(9, outcome=-1))
    assert home(stored)["streak"] == 1
    assert home(stored, bulwark={8: SOLVED}, coterie={10: SOLVED})["streak"] == 4
    assert home(stored, bulwark={8: {**SOLVED, "late": True}}, coterie={10: BEGUN})["streak"] == 1


def test_playing_today_does_not_cut_a_streak_that_yesterday_can_still_keep():
    waiting = saves("bulwark", finished(7), finished(8), Entry(9, 9, "0000"))
    assert home(waiting)["streak"] == 2
    assert home(waiting, coterie={10: SOLVED})["streak"] == 3
    assert home(coterie={8: SOLVED, 9: BEGUN})["streak"] == 1


@pytest.mark.parametrize(
    ("dailies", "tried", "left"),
    [
        ([], {}, [("endgame", 10), ("daily", 10)]),
        ([], {10: SOLVED}, [("daily", 10)]),
        ([Entry(10, 10, "0000")], {}, [("daily", 10), ("endgame", 10)]),
        ([Entry(9, 9, "0000")], {10: SOLVED}, [("daily", 9), ("daily", 10)]),
        ([Entry(9, 9), finished(10)], {9: BEGUN, 10: SOLVED}, [("endgame", 9)]),
        ([finished(10, outcome=-1, margin=-2)], {}, [("endgame", 10), ("win_back", 10)]),
        ([finished(10, outcome=0, margin=0)], {10: SOLVED}, [("win_back", 10)]),
        ([finished(10, margin=1)], {8: BEGUN, 10: SOLVED}, []),
    ],
)
def test_home_offers_what_is_left_of_the_day(dailies, tried, left):
    card = home(saves("coterie", *dailies), coterie=tried)["cards"][0]
    assert [(each["kind"], each["day"]) for each in card["puzzles_left"]] == left
