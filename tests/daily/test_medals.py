"""Medals, replays and help, through the API."""

import json
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from stonetable.api.sessions.session import session_at
from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import Entry, merged
from stonetable.daily.tries import Replays, Try
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.daily.entries import finished, first_finish, now, saves, with_margin

DAY = 25
PUZZLE = puzzle(GAMES["coterie"], DAY)
HARD_DAY = 26


@cache
def game(result):
    """A game of the day, whose par is 6."""
    if result == "gold":
        return best_line(PUZZLE.deal)
    return with_margin(PUZZLE, {"loss": -4, "bronze": 2, "silver": 6}[result])


def replayed(entry, end, *, hint=False):
    session = session_at(PUZZLE)._replace(position=end)
    session = session.with_help("hint") if hint else session
    request = {"game": "coterie", "day": DAY, "saved": entry.text(), "site": ""}
    response = call("daily_try", **request, session=session.text())
    return Entry.read(response["saved"]), response


def after(first, *replays, at=0):
    entry = first_finish(PUZZLE, game(first), at=at)
    for each in replays:
        entry = replayed(entry, game(each))[0]
    return entry


def result(entry):
    request = {"game": "coterie", "day": entry.day, "saved": entry.text(), "site": ""}
    return call("daily", **request, now=now(entry.day))["result"]


def notes(result):
    return [step["note"] for step in result["medals"]]


def card(*entries, game="coterie", day=DAY):
    views = call("home", now=now(day), saves=saves(game, *entries), backed_up=0)["views"]
    return next(each for each in views[now(day)["date"]]["cards"] if each["game"] == game)


@pytest.mark.parametrize(
    ("outcome", "margin", "par", "medal"),
    [
        (-1, -2, 2, None),
        (0, 0, 1, None),
        (-1, 0, 1, None),
        (1, 2, 4, "bronze"),
        (1, 0, 2, "bronze"),
        (1, 0, 1, "silver"),
        (1, 4, 4, "silver"),
        (1, 2, 1, "gold"),
    ],
)
def test_medals(outcome, margin, par, medal):
    assert Try(1, outcome, margin).medal(par) == medal


def test_replays_earn_medals_beside_the_first_result():
    first, entry = after("loss"), after("loss", "bronze", "loss", "silver")
    assert entry._replace(replays=Replays()) == first
    assert notes(result(entry)) == ["try 2", "try 4", "it can be done"]
    assert result(entry)["share"]["squares"].split("\n")[:3] == [
        "🥈 Silver: won 11 to 5",
        "Stonetable: Coterie No. 25",
        "Made par on try 4. First game: lost by 4.",
    ]
    home = call("home", now=now(DAY), saves=saves("coterie", entry), backed_up=0)
    assert home["records"]["coterie"] == {"opponent": "curator", "won": 0, "drawn": 0, "lost": 1}


def test_a_replay_that_is_opened_again_is_the_same_try():
    entry = after("loss", "bronze", "gold", "silver")
    for number, each in enumerate(("bronze", "gold", "silver"), start=2):
        again, response = replayed(entry, game(each))
        assert (again, response["note"]) == (entry, f"Coterie No. 25, try {number}")


@pytest.mark.parametrize("how", ["hint", "best", "par", "review"])
def test_help_marks_the_tries_after_it_and_none_before(how):
    entry = after("loss", "bronze")
    request = {"game": "coterie", "day": DAY, "saved": entry.text()}
    if how == "hint":
        entry = replayed(entry, PUZZLE.deal.start, hint=True)[0]
    else:
        asked = ("daily_helped", {}) if how == "review" else ("daily_line", {"line": how})
        entry = Entry.read(call(asked[0], **request, **asked[1])["saved"])
    entry, response = replayed(entry, game("gold"))
    assert notes(response["result"]) == ["try 2", "try 3, helped", "try 3, helped"]
    assert "on try 3, with help. That matches" in response["result"]["share"]["squares"]
    assert card(entry)["week"][-1]["helped"]


def test_a_replay_can_start_from_any_move_of_a_try_and_that_is_no_help():
    entry = after("loss")
    request = {"game": "coterie", "day": DAY, "saved": entry.text(), "line": entry.line}
    stepped = call("daily_line", **request)
    assert (len(stepped["frames"]), stepped["saved"]) == (17, entry.text())
    started = call("daily_practice", **request, ply=7)
    assert json.loads(started["saved"])["record"]["moves"] == list(game("loss").moves[:7])
    assert started["can_undo"]
    for wrong in ({"ply": 17}, {"ply": -1}, {"line": "zz", "ply": 1}, {"line": "0000", "ply": 2}):
        assert call_failing("daily_practice", **request | wrong)["kind"] == "refused"


def test_only_a_whole_game_against_the_days_replies_earns_a_medal():
    request = {"game": "coterie", "day": DAY, "saved": after("loss").text(), "site": ""}
    other_day = puzzle(GAMES["coterie"], 24).deal.line()
    for end in (other_day, game("gold").previous.resign(0)):
        session = session_at(PUZZLE)._replace(position=end).text()
        assert "no medal" in call_failing("daily_try", **request, session=session)["error"]


def test_beating_the_best_line_is_celebrated(monkeypatch):
    monkeypatch.setattr("stonetable.daily.best_lines.shipped_lines", lambda game: [])
    beaten = result(after("gold"))
    assert beaten["heading"] == "A new best line!"
    assert "Better than the best line known" in beaten["share"]["squares"]
    # With only the par line known, nothing says that gold is possible.
    unproved = result(after("silver"))
    assert (notes(unproved)[2], unproved["chase"]) == ("no way known", None)
    assert card(after("silver"))["action"]["kind"] == "result"


def test_the_best_next_thing():
    assert result(after("loss"))["actions"][0] == "review"
    assert result(after("loss").with_help())["actions"][0] == "replay"
    assert result(after("bronze"))["actions"] == ["share", "other", "replay"]
    assert replayed(after("silver"), game("bronze"))[1]["result"]["actions"][0] == "review"
    assert replayed(after("silver"), game("silver"))[1]["result"]["actions"] == ["replay"]
    actions = [card(after(each))["action"] for each in ("loss", "bronze", "silver", "gold")]
    assert [each["kind"] for each in actions] == ["replay", "replay", "replay", "result"]
    assert (actions[1]["title"], actions[1]["detail"]) == (
        "Chase par",
        "You won by 2. Par is a win by 6.",
    )


@pytest.mark.parametrize(("margin", "warm"), [(0, True), (-2, True), (-4, False)])
def test_a_close_result_on_a_hard_day_earns_warm_words_and_no_medal(margin, warm):
    day = puzzle(GAMES["coterie"], HARD_DAY)
    shown = result(first_finish(day, with_margin(day, margin)))
    assert ("hard day" in shown["remark"]) == warm
    assert not any(step["earned"] for step in shown["medals"])


def test_the_goal_and_a_hard_day_are_stated_until_the_first_move():
    def intro(game, day, saved=None):
        return call("daily", game=game, day=day, saved=saved, now=now(day), site="")["intro"]

    assert (intro("coterie", DAY)["hard"], intro("bulwark", HARD_DAY)["hard"]) == ("", "")
    assert intro("coterie", HARD_DAY)["hard"] == card(day=HARD_DAY)["hard"] != ""
    line = after("loss").line
    assert intro("coterie", DAY, Entry(DAY, DAY, line[:2]).text())["goal"]
    assert intro("coterie", DAY, Entry(DAY, DAY, line[:4]).text()) is None


def test_a_merge_keeps_the_first_finish_and_every_medal_in_any_order():
    devices = [
        after("loss", at=1),
        after("loss", "bronze", at=1),
        replayed(after("silver", at=2).with_help(), game("gold"))[0],
    ]
    for one, two, three in permutations(devices):
        assert merged(one, two) == merged(two, one)
        entry = merged(merged(one, two), three)
        assert entry.result == devices[0].result
        assert notes(result(entry)) == ["try 2", "try 2", "try 3, helped"]
        assert entry.best_position(PUZZLE) == game("gold")
        assert all(merged(entry, each) == entry for each in devices)


@pytest.mark.parametrize("replays", [None, [], [0, "", 0, "", []], [2, "", 0, "", [[2, 5, 2, 0]]]])
def test_damaged_replays_are_unreadable(replays):
    saved = json.dumps(json.loads(finished(DAY).text()) | {"replays": replays})
    assert (
        call_failing("daily_helped", game="coterie", day=DAY, saved=saved)["kind"] == "unreadable"
    )


def test_an_entry_stays_within_its_limit_after_any_number_of_tries():
    entry = finished(3653, at=2_100_000_000_000, outcome=-1, margin=-10)._replace(line="0" * 50)
    replays = entry.replays.with_help()
    for number in range(2000):
        margin = number // 500
        replays = replays.with_try(entry.tries[0], 2, f"{number:050}", 1, margin)[0]
    entry = entry._replace(replays=replays)
    assert Entry.read(entry.text()) == entry
    assert [each.margin for each in entry.tries] == [-10, 0, 2, 3]


def test_saved_results_get_their_medals_and_saved_replays_open_whole():
    frozen = Path(__file__).parents[1] / "frozen"
    released = json.loads((frozen / "backup-1.json").read_text())["saves"]["daily.coterie.24"]
    assert Entry.read(released).text() == released
    mark = card(Entry.read(released))["week"][-2]
    assert (mark["medal"], mark["first_try"]) == ("silver", True)
    sample = (frozen / "daily-replays-1.json").read_text().strip()
    assert Entry.read(sample).text() == sample
    assert notes(result(Entry.read(sample))) == ["try 2", "try 3, helped", "it can be done"]


def test_the_calendar_tells_looked_at_archive_and_first_try_days_apart():
    entries = [
        Entry(21, DAY, "00"),  # The Curator's opening move.
        Entry(19, DAY, "00"),  # The player's, on a Saturday.
        finished(22, begun=DAY, margin=4),
        finished(23),
        after("loss", "silver"),
    ]
    days = call("days", now=now(DAY), game="coterie", saves=saves("coterie", *entries))
    shown = [days["months"][0]["days"][entry.day - 1] for entry in entries]
    assert [(day["status"], day["medal"], day["first_try"], day["archive"]) for day in shown] == [
        ("new", None, False, False),
        ("begun", None, False, False),
        ("done", "gold", True, True),
        ("done", "silver", True, False),
        ("done", "silver", False, False),
    ]
    assert [(each["count"], each["first_try"]) for each in days["medals"]] == [
        (0, 0),
        (2, 1),
        (1, 1),
    ]


def test_the_trend_follows_the_order_of_play():
    entries = [finished(15 - at, at=at, margin=-6 if at < 7 else 2) for at in range(14)]
    trend = call("days", now=now(DAY), game="coterie", saves=saves("coterie", *entries))["trend"]
    assert (len(trend["first"]), trend["first"][0], trend["first"][-1]) == (14, -6, 2)
    assert "a win by 2, up from a loss by 6" in trend["summary"]
