"""Files of several records, as `match --save` writes them."""

import base64
import gc
import io
import json

import pytest

import stonetable
from stonetable.core.formats.records import read_records
from stonetable.core.parsing import json_lines
from stonetable.core.position import Position
from stonetable.games import GAMES
from tests.api.calls import call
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


NOTED = [json.loads(line) | {"note": 'a "b\\", ]} [{ \u00e9\\'} for line in LINES]
LAYOUTS = {
    "a list": json.dumps(NOTED),
    "an indented list": json.dumps(NOTED, indent=2, ensure_ascii=False),
    "a list with a last comma": f"[\n{','.join(LINES)},\n]",
    "two lists": f"[{LINES[0]}]\n[{LINES[1]}, {LINES[2]}]",
    "as jq prints them": "\n".join(json.dumps(each, indent=2) for each in NOTED),
    "joined with their marks": "".join(f"\ufeff{json.dumps(each, indent=0)}" for each in NOTED),
    "lines": "\n".join(map(json.dumps, NOTED)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_records_are_found_in_any_layout_wherever_a_read_ends(monkeypatch, layout):
    for size in (4, 5, 7, 8192):
        monkeypatch.setattr(json_lines, "_CHUNK_BYTES", size)
        games = read_records(io.BytesIO(LAYOUTS[layout].encode()), GAMES)
        assert [game.position for game in games] == POSITIONS


@pytest.mark.parametrize(("start", "between", "end"), [("", "\n", ""), ("[", ",", "]")])
def test_a_long_file_is_read_a_game_at_a_time(start, between, end):
    stream = io.BytesIO((start + between.join([LINES[0]] * 8000) + end).encode())
    games = read_records(stream, GAMES)
    assert next(games).number == 1
    assert stream.tell() < 1_100_000 < len(stream.getvalue())


@pytest.mark.parametrize("options", [["--json"], []])
def test_a_command_does_not_hold_the_games_that_it_has_answered(run, monkeypatch, options):
    def count_at_the_last(position):
        if position == POSITIONS[0]:
            counts.append(sum(type(each) is type(position) for each in gc.get_objects()))

    counts = []
    monkeypatch.setattr("stonetable.cli.commands.records._print_game", count_at_the_last)
    monkeypatch.setattr(Position, "report", count_at_the_last)
    for many in (1, 100):
        assert run("replay", "-", *options, stdin=f"{LINES[2]}\n" * many + LINES[0]).status == 0
    assert counts[1] - counts[0] < 20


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


@pytest.mark.parametrize("filler", [b"\n", b"x", b"x\n", b"[", b'["'])
def test_a_huge_file_that_holds_no_record_is_refused_early(filler):
    stream = io.BytesIO(filler * 1_500_000)
    with pytest.raises(stonetable.RecordError, match="too large"):
        next(read_records(stream, GAMES))
    assert stream.tell() < 1_200_000


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("replay - --game 4", MANY, "no game 4: the file holds games 1 to 3"),
        ("replay - --game 0", MANY, "--game"),
        ("replay -", f"{LINES[0]}\n\n{LINES[1][:40]}", "Game 2, on line 3: The record is not"),
        ("replay -", f"[\n{LINES[0]},\n {{x}}]", "double quotes at line 3, column 3"),
        ("replay -", f"[{LINES[0]}, 7]", "Game 2, on line 1: record must be an object"),
        ("replay -", f"[{LINES[0]},,{LINES[0]}]", "Game 2, on line 1: The record is empty"),
        ("replay -", f"[{LINES[0]},{LINES[1]}", "no closing bracket"),
        ("replay -", f"[{LINES[0]}] x", "Game 2, on line 1: The record is not valid JSON"),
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


def test_a_backup_whose_format_is_written_with_a_point_opens():
    text = b'{"format": 1.0, "saves": {"name": "Ada"}}'
    assert call("unpack", base64=base64.b64encode(text).decode())["saves"] == {"name": "Ada"}
