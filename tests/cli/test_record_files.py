"""Files of several records, as `match --save` writes them."""

import io
import json

import pytest

import stonetable
from stonetable.core.formats.records import read_records
from stonetable.games import GAMES
from tests.positions import at_random

POSITIONS = [at_random("coterie", "classic", seed=seed, plies=seed) for seed in (1, 2, 3)]
LINES = [json.dumps(position.record()) for position in POSITIONS]
REPORTS = json.loads(json.dumps([position.report() for position in POSITIONS]))
MANY = "\n".join(LINES)


def replayed(run, *arguments, stdin=b""):
    ran = run("replay", *arguments, "--json", stdin=stdin)
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_a_saved_match_replays(run, tmp_path):
    path = tmp_path / "games.jsonl"
    run("match", "bulwark", "random", "random", "--games", 4, "--workers", 1, "--save", path)
    assert [report["over"] for report in replayed(run, path)] == [True] * 4
    assert "game 4" in run("replay", path).out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n \n"])
def test_lines_are_read_however_they_were_saved(run, encoding, ending):
    assert replayed(run, "-", stdin=(ending.join(LINES) + ending).encode(encoding)) == REPORTS


def test_one_game_is_no_list_and_several_files_are_one_list(run, tmp_path):
    (tmp_path / "many").write_text(MANY)
    stonetable.save(POSITIONS[0], tmp_path / "one")
    assert replayed(run, "-", stdin=LINES[0] + "\n\n") == REPORTS[0]
    assert replayed(run, tmp_path / "many", "--game", 2) == REPORTS[1]
    assert replayed(run, tmp_path / "many", tmp_path / "one") == [*REPORTS, REPORTS[0]]


def test_the_size_limit_is_on_each_line(run):
    padded = json.dumps(POSITIONS[0].record() | {"note": "x" * 600_000})
    assert replayed(run, "-", stdin=f"{padded}\n{padded}") == [REPORTS[0]] * 2
    err = run("replay", "-", stdin=f"{LINES[0]}\n{padded}{padded}").err
    assert "on line 2 is too large" in err


@pytest.mark.parametrize("filler", [b"\n", b"x", b"x\n"])
def test_a_huge_file_that_holds_no_record_is_refused_early(filler):
    stream = io.BytesIO(filler * 3_000_000)
    with pytest.raises(stonetable.RecordError, match="too large"):
        next(read_records(stream, GAMES))
    assert stream.tell() < 1_200_000


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("replay - --game 4", MANY, "no game 4: the file holds games 1 to 3"),
        ("replay - --game 0", MANY, "--game"),
        ("replay -", f"{LINES[0]}\n\n{LINES[1][:40]}", "Game 2, on line 3: The record is not"),
        ("move - --opponent rival", MANY, "Pick one with --game N"),
    ],
)
def test_a_fault_is_named(run, command, text, cause):
    ran = run(*command.split(), stdin=text)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_library_says_how_to_load_several_games():
    with pytest.raises(stonetable.RecordError, match="each line to loads"):
        stonetable.loads(MANY)
