"""Medals, replays and help, through the API."""

import json
from functools import cache
from pathlib import Path

import pytest

from stonetable.api.sessions.session import session_at
from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import puzzle
from stonetable.daily.endgame_results import FOUND, with_step
from stonetable.daily.entries import MAX_REPLAYS, Entry
from stonetable.daily.move_codes import encode
from stonetable.daily.tries import Try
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


def replayed(entry, end, *, hint=False, at=0):
    session = session_at(PUZZLE)._replace(kind="replay", helped=("hint",) * hint, position=end)
    return counted(entry, session.text(), at=at)


def counted(entry, session, *, at=0):
    request = {"game": "coterie", "day": DAY, "saved": entry.text(), "site": ""}
    response = call("daily_try", **request, session=session, now=now(DAY, at))
    return Entry.read(response["saved"]), response


def account(summary):
    return tuple(summary["account"][key] for key in ("outcome", "try_number", "helped", "medal"))


def rows(entry):
    """What Your games is told of each of the day's tries."""
    keys = [f"daily.coterie.{DAY}.{each.line}" for each in entry.tries if each.line]
    found = call("summaries", saves=dict.fromkeys(keys, entry.text()))["summaries"]
    return [account(found[key]) for key in keys]


def totals(entry):
    medals = call("days", now=now(DAY), game="coterie", saves=saves("coterie", entry))["medals"]
    return [(each["count"], each["helped"]) for each in medals]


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
    assert entry[:4] == first[:4]
    # The same moves again are the same try.
    assert rows(entry) == [
        ("loss", 1, False, None),
        ("win", 2, False, "bronze"),
        ("win", 3, False, "silver"),
    ]
    assert notes(result(entry)) == ["try 2", "try 3", "it can be done"]
    assert result(entry)["texts"]["squares"].split("\n")[1] == "Lost 6 to 10, first try"
    assert result(entry)["share"]["squares"].split("\n")[1] == "🥈 Won 11 to 5, try 3"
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
    assert rows(entry)[1:] == [("win", 2, False, "bronze"), ("win", 3, True, "gold")]
    assert account(response["game"]["summary"]) == rows(entry)[2]
    assert "try 3, with help" in response["result"]["texts"]["squares"]


def test_an_undo_is_no_help_and_a_copied_line_leaves_the_honest_medal_in_the_totals():
    nearly = session_at(PUZZLE)._replace(kind="replay", position=game("silver").previous)
    undone = call("undo", saved=nearly.text())["saved"]
    assert "helped" not in json.loads(undone)
    entry = after("loss", "silver").with_move_shown()
    entry = replayed(entry, game("gold"))[0]
    assert rows(entry)[1:] == [("win", 2, False, "silver"), ("win", 3, True, "gold")]
    assert totals(entry) == [(0, 0), (1, 0), (0, 1)]
    mark = card(entry)["week"][-1]
    assert (mark["medal"], mark["helped"]) == ("silver", False)


def test_a_game_begun_from_the_par_line_is_helped():
    entry = after("loss")
    par = call("daily_par", game="coterie", day=DAY, saved=entry.text())["saved"]
    tried = call("try_from", saved=par, ply=15)["saved"]
    won = call("play", saved=tried, ply=15, move=game("silver").moves[-1])
    assert not won["can_undo"]
    assert rows(counted(entry, won["saved"])[0])[1] == ("win", 2, True, "silver")


def test_a_try_from_a_review_is_a_replay_of_its_day():
    played = call("daily_played", game="coterie", day=DAY, saved=after("loss").text())["saved"]
    tried = call("try_from", saved=played, ply=5)["summary"]["account"]
    assert (tried["kind"], tried["day"], tried["helped"]) == ("replay", DAY, False)


def test_each_try_opens_by_its_moves():
    entry = after("loss", "bronze", "gold")
    request = {"game": "coterie", "day": DAY, "saved": entry.text(), "line": encode(game("bronze"))}
    played = call("daily_played", **request)
    assert json.loads(played["saved"])["record"] == game("bronze").record()
    shown = call("daily", **request, now=now(DAY), site="")
    assert account(shown["summary"]) == account(played["summary"]) == ("win", 2, False, "bronze")
    assert "gold, try 3" in shown["result"]["standing"]
    assert (
        "not in this browser" in call_failing("daily_played", **request | {"line": "00"})["error"]
    )


def test_a_try_that_its_day_no_longer_holds_keeps_its_number():
    entry, first = replayed(after("loss"), with_margin(PUZZLE, -2))
    for margin in (0, 2, 4, 6):
        entry = replayed(entry, with_margin(PUZZLE, margin))[0]
    assert [each.number for each in entry.tries] == [1, 3, 4, 5, 6]
    again, response = counted(entry, first["game"]["saved"])
    assert (again, account(response["game"]["summary"])) == (entry, ("loss", 2, False, None))


def test_a_win_on_damage_makes_a_par_of_one_everywhere():
    entry = finished(DAY, margin=0, par=1)
    shown = card(entry, game="bulwark")
    assert (shown["caption"], shown["week"][-1]["medal"]) == ("Done: exactly par", "silver")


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
    assert "beats the best line known" in beaten["verdict"]
    # With only the par line known, nothing says that gold is possible.
    unproved = result(after("silver"))
    assert (notes(unproved)[2], unproved["chase"]) == ("no way known", None)
    assert card(after("silver"))["action"]["kind"] == "result"


def test_the_next_goal_is_the_medal_above():
    goals = [result(after(each))["next_goal"] for each in ("bronze", "silver", "gold")]
    assert goals == ["Chase par", "Go for gold", None]
    actions = [card(after(each))["action"] for each in ("loss", "bronze", "silver", "gold")]
    assert [each["kind"] for each in actions] == ["replay", "replay", "replay", "result"]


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


@pytest.mark.parametrize("replays", [None, [], [0, "", 0, "", []], [2, "", 0, "", [[2, 5, 2, 0]]]])
def test_damaged_replays_are_unreadable(replays):
    saved = json.dumps(json.loads(finished(DAY).text()) | {"replays": replays})
    assert (
        call_failing("daily_helped", game="coterie", day=DAY, saved=saved)["kind"] == "unreadable"
    )


def test_an_entry_stays_within_its_limit_after_any_number_of_tries():
    entry = finished(3653, at=2_100_000_000_000, outcome=-1, margin=-10)._replace(line="0" * 50)
    for number in range(2000):
        if number == 1000:
            entry = entry.with_move_shown()
        margin = {10: 2, 1500: 3}.get(number, -1)
        entry = entry.with_replay(Try(0, 1 if margin > 0 else -1, margin, line=f"{number:049}x"))[0]
    assert Entry.read(entry.text()) == entry
    assert len(entry.replays) == MAX_REPLAYS
    assert [each.number for each in entry.tries] == [1, 12, 1502, 2000, 2001]


def test_saved_results_get_their_medals_and_saved_replays_open_whole():
    frozen = Path(__file__).parents[1] / "frozen"
    released = json.loads((frozen / "backup-1.json").read_text())["saves"]["daily.coterie.24"]
    assert Entry.read(released).text() == released
    mark = card(Entry.read(released))["week"][-2]
    assert (mark["medal"], mark["first_try"]) == ("silver", True)
    sample = (frozen / "daily-replays-1.json").read_text().strip()
    entry = Entry.read(sample)
    assert Entry.read(entry.text()) == entry
    assert notes(result(entry)) == ["try 2", "try 3, with help", "it can be done"]
    assert rows(entry) == [("loss", 1, False, None), ("win", 3, True, "silver")]
    # That release stored the moves of try 2 only in the history, and opening it brings them here.
    entry = replayed(entry, game("bronze"))[0]
    assert rows(entry)[1:] == [("win", 2, False, "bronze"), ("win", 3, True, "silver")]
    assert (entry.finished, len(entry.tries)) == (3, 3)


def test_a_saved_day_of_format_2_opens_whole():
    sample = (Path(__file__).parents[1] / "frozen" / "daily-2.json").read_text().strip()
    assert Entry.read(sample).text() == sample
    assert rows(Entry.read(sample)) == [
        ("loss", 1, False, None),
        ("win", 2, False, "bronze"),
        ("win", 3, True, "silver"),
        ("win", 4, True, "gold"),
    ]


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


def test_a_days_mark_names_the_try_that_holds_its_medal():
    def line(*results):
        request = {"now": now(DAY), "saves": saves("coterie", after(*results))}
        mark = call("days", **request, game="coterie")["months"][0]["days"][-1]
        view = next(iter(call("home", **request, backed_up=0)["views"].values()))
        assert view["cards"][0]["daily"]["line"] == mark["line"]
        return mark["line"]

    assert line("loss", "silver", "bronze") == encode(game("silver"))
    assert line("silver", "bronze") == line("loss") == ""


def test_a_lost_first_try_leads_to_the_win_once_the_day_is_won_back():
    assert result(after("loss"))["won_back"] == ""
    assert result(after("loss", "silver", "bronze"))["won_back"] == encode(game("silver"))
    # A later loss was a try for a better medal, and can be won back in its turn.
    assert replayed(after("bronze", "silver"), game("loss"))[1]["result"]["won_back"] == ""


def test_the_calendar_marks_the_days_that_make_the_streak():
    stored = saves("coterie", finished(22, begun=DAY), finished(23)) | saves(
        "bulwark", finished(24)
    )
    solved = {**with_step(None, FOUND, day=DAY, today=DAY), "solved": True}
    endgames = {"bulwark": {str(DAY): solved}}
    days = call("days", now=now(DAY), game="coterie", saves=stored, endgames=endgames)
    marked = [day["day"] for day in days["months"][0]["days"] if day["counts"]]
    assert (marked, days["streak"]) == ([23, 24, DAY], 3)


def test_the_trend_follows_the_order_of_play():
    entries = [finished(15 - at, at=at, margin=-6 if at < 7 else 2) for at in range(14)]
    trend = call("days", now=now(DAY), game="coterie", saves=saves("coterie", *entries))["trend"]
    assert (trend["first"][0], trend["first"][-1]) == (-6, 2)
    assert "+2, up from -6" in trend["summary"]


def test_the_trends_line_and_its_sentence_agree():
    entries = [finished(at + 1, at=at, margin=each) for at, each in enumerate((-2, 6, 6, 2, -4))]
    trend = call("days", now=now(DAY), game="coterie", saves=saves("coterie", *entries))["trend"]
    assert trend["first"] == [2, 6, 4, -1]
    assert "-1, down from +2" in trend["summary"]
