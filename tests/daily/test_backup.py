import base64
import json
import textwrap
import zlib
from pathlib import Path

import pytest

from stonetable.api.sessions.session import Session
from stonetable.daily.entries import MAX_REPLAYS, Entry
from stonetable.daily.tries import Try
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.daily.entries import finished, now, on_par_line, saves
from tests.positions import at_random

FROZEN = Path(__file__).parents[1] / "frozen"


def upload(data):
    return {"base64": base64.b64encode(data.encode() if isinstance(data, str) else data).decode()}


def test_a_backup_opens_as_a_file_and_as_a_code_in_any_encoding_or_line_wrapping():
    stored = saves("coterie", finished(3)) | {"from.a.later.release": "é"}
    packed = call("pack", now=now(3), saves=stored)
    wrapped = "\r\n ".join(textwrap.wrap(packed["code"], 30))
    text = packed["file"]["text"]
    for form in (text, text.encode("utf-16"), packed["code"], wrapped, wrapped.encode("utf-8-sig")):
        assert call("unpack", **upload(form))["saves"] == stored


@pytest.mark.parametrize("name", ["backup-1.json", "backup-1.txt"])
def test_a_backup_of_format_1_opens_whole(name):
    expected = json.loads((FROZEN / "backup-1.json").read_text())["saves"]
    assert call("unpack", **upload((FROZEN / name).read_bytes()))["saves"] == expected


BAD = {
    "cut short": call("pack", now=now(3), saves={"a": "b"})["code"][:-8],
    "too large": "stonetable:" + base64.b64encode(zlib.compress(b" " * 10**7)).decode(),
    "begins with": "hello",
    "Upgrade": '{"format": 2}',
    "has no 'saves'": '{"format": 1}',
    "not a backup": json.dumps(at_random("coterie").record()),
    "not the name of a save": '{"format": 1, "saves": {"a b": ""}}',
    "must be text": '{"format": 1, "saves": {"a": 1}}',
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_backup_is_rejected_with_its_cause(cause):
    assert cause in call_failing("unpack", **upload(BAD[cause]))["error"]


def game(plies):
    return Session(at_random("coterie", plies=plies), None, 0, 0)


@pytest.mark.parametrize(
    ("key", "better", "worse"),
    [
        ("daily.coterie.3", finished(3, at=9), Entry(3, 3, "0000")),
        ("daily.coterie.3", Entry(3, 3, "0000"), Entry(3, 3, "00")),
        ("game.coterie", game(2), game(16)),
    ],
)
def test_a_merge_picks_the_same_save_whichever_side_it_is_on(key, better, worse):
    def merged(ours, theirs):
        return call("merge", clashes={key: {"ours": ours.text(), "theirs": theirs.text()}})["saves"]

    assert merged(worse, better) == {key: better.text()}
    assert merged(better, worse) == {}


def test_a_merge_keeps_the_streak_and_never_undoes_a_move():
    def merged(ours, theirs):
        clash = {"ours": ours.text(), "theirs": theirs.text()}
        changed = call("merge", clashes={"daily.coterie.3": clash})["saves"]
        return Entry.read(changed.get("daily.coterie.3", ours.text()))

    in_time, archive = finished(3, on=4, at=9), finished(3, begun=4, at=1, margin=-2)
    for entry in (merged(in_time, archive), merged(archive, in_time)):
        assert (entry.result.margin, entry.counts) == (-2, True)
    assert merged(Entry(3, 3, "01"), Entry(3, 4, "020304")) == Entry(3, 3, "01")


@pytest.mark.slow
def test_ten_years_of_full_days_fit_in_storage_and_in_a_backup():
    stored = {}
    for name in GAMES:
        entry = on_par_line(name, 4, at=2_100_000_000_000)
        result = entry.result._replace(on=3653, outcome=-1, margin=-10)
        # Every day has thirteen tries, played over a day, and holds as many as it can.
        at = result.at // 1000 + 80_000
        replays = tuple(Try(10 + n, -1, -10, True, entry.line, at) for n in range(MAX_REPLAYS))
        days = (Entry(day, day, entry.line, result, replays, 13, at) for day in range(1, 3654))
        stored |= saves(name, *days)
    assert sum(len(f"stonetable.{key}{text}") for key, text in stored.items()) < 3_500_000
    text = call("pack", now=now(3653), saves=stored)["file"]["text"]
    assert len(text) < 4_000_000
    assert call("unpack", **upload(text))["saves"] == stored
    assert call("days", now=now(3653), game="bulwark", saves=stored)["played"] == 3653
