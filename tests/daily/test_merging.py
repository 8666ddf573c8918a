"""Merging two browsers' entries for a day loses no game, and says what it did."""

import json
from random import Random

import pytest

from stonetable.daily.entries import MAX_MERGED_REPLAYS, Entry, merged
from stonetable.daily.tries import Try
from tests.api.calls import call
from tests.daily.entries import finished, first_finish
from tests.daily.test_medals import DAY, PUZZLE, after, game, replayed, rows

KEY = f"daily.coterie.{DAY}"


def a_try(number):
    margin = number % 7 - 3
    return Try(0, (margin > 0) - (margin < 0), margin, line=f"line{number}")


def played_on(entry, random):
    """The entry after some more tries and help, by a clock that may be wrong."""
    for _ in range(random.randrange(7)):
        at = random.randrange(60_000)
        if random.random() < 0.15:
            entry = entry.with_move_shown(at=at)
        else:
            entry = entry.with_replay(a_try(random.randrange(14)), at=at)[0]
    return entry


def browsers(seed):
    """Two entries, which may have begun as copies of one."""
    random = Random(seed)

    def begun():
        first, at = a_try(random.randrange(14)), random.randrange(20) * 1000
        day = random.choice([DAY, DAY + 1])
        entry = finished(DAY, begun=day, at=at, outcome=first.outcome, margin=first.margin)
        return played_on(entry._replace(line=first.line), random)

    one = begun()
    return played_on(one, random), played_on(random.choice([one, begun()]), random)


def lines(*entries):
    return {each.line for entry in entries for each in entry.tries}


def test_a_merge_loses_no_game_in_either_order_and_changes_nothing_the_second_time():
    for seed in range(1500):
        one, other = browsers(seed)
        both = merged(one, other)
        assert lines(both) == lines(one, other), seed
        assert both == merged(other, one) == Entry.read(both.text()), seed
        assert both == merged(both, one) == merged(both, other) == merged(both, both), seed
        assert both.result == min(one.result, other.result), seed
        numbers = [each.number for each in both.tries]
        assert numbers == sorted(set(numbers)), seed
        assert both.finished >= numbers[-1], seed


def test_many_merges_stay_within_the_limit_and_keep_the_best():
    entry = finished(DAY, outcome=-1, margin=-10)._replace(line="0" * 50)
    for number in range(1, 60):
        other = finished(DAY, at=number * 10**9, margin=9 if number == 5 else 1)
        entry = merged(entry, other._replace(line=f"{number:050}"))
    assert len(Entry.read(entry.text()).replays) == MAX_MERGED_REPLAYS
    assert entry.best.margin == 9


def merge(ours, theirs):
    pair = {"ours": ours.text(), "theirs": theirs.text()}
    return call("merge_dailies", pairs={KEY: pair})["merged"][KEY]


def test_a_displaced_first_game_is_a_try_that_can_be_opened():
    answer = merge(after("silver", at=9_000), after("loss", at=1_000))
    assert (answer["change"], answer["added"]) == ("updated", 1)
    assert rows(Entry.read(answer["text"])) == [
        ("loss", 1, False, None),
        ("win", 2, False, "silver"),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_displaced_game_in_progress_becomes_a_replay(order):
    midway = game("gold").history()[8]
    [session] = merge(*[first_finish(PUZZLE, midway), after("loss")][::order])["games"]
    saved = json.loads(session)
    assert (saved["record"], saved["kind"], saved["day"]) == (midway.record(), "replay", DAY)


def test_an_older_backup_of_the_same_game_has_nothing_to_report():
    entry = after("loss", "bronze")
    for older in (entry, after("loss"), first_finish(PUZZLE, game("loss").history()[8])):
        assert merge(entry, older) == {
            "text": None,
            "why": "",
            "change": "same",
            "added": 0,
            "games": [],
        }


@pytest.mark.parametrize(("watched_at", "helped"), [(50_000, True), (200_000, False)])
def test_a_line_watched_in_one_browser_helps_later_tries_in_the_other(watched_at, helped):
    watched = after("loss").with_move_shown(at=watched_at)
    played = replayed(after("loss"), game("gold"), at=100_000)[0]
    assert rows(merged(watched, played))[1] == ("win", 2, helped, "gold")
