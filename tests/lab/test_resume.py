"""`match --resume`, from files that were cut short at every kind of place."""

import json
from pathlib import Path

import pytest

from stonetable.lab.match import Match

MATCH = "match coterie rival random --games 8 --workers 1"
FILE = Path("games")


@pytest.fixture(autouse=True)
def _in_a_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def played(monkeypatch):
    """The index of each game that is played from now on."""
    indices, play = [], Match._play
    monkeypatch.setattr(Match, "_play", lambda *args: indices.append(args[3]) or play(*args))
    return indices


@pytest.fixture
def unbroken(lab):
    """The answer and the text of a whole match, which is left in `FILE`."""
    return untimed(lab(MATCH, "--seed", 5, "--save", FILE)), FILE.read_text()


def untimed(answer):
    return answer | {"ms_per_move": None}


@pytest.mark.parametrize("whole", [0, 1, 4, 5, 7])
@pytest.mark.parametrize("tail", ["", "{", '{"format": 1, "game": "cot', '{"for' + "\0" * 9])
def test_only_the_games_that_the_file_lacks_are_played(lab, unbroken, played, whole, tail):
    answer, text = unbroken
    FILE.write_text("".join(text.splitlines(keepends=True)[:whole]) + tail)
    assert untimed(lab(MATCH, "--seed", 5, "--save", FILE, "--resume")) == answer
    assert (FILE.read_text(), played) == (text, list(range(whole, 8)))
    assert list(Path().iterdir()) == [FILE]


@pytest.mark.parametrize(
    "resave",
    [
        lambda lines: "\n".join(lines).encode(),
        lambda lines: "\r\n".join([*lines, "", ""]).encode("utf-16"),
        lambda lines: json.dumps(list(map(json.loads, lines)), indent=1).encode(),
    ],
    ids=["no last newline", "PowerShell", "a list"],
)
def test_a_file_that_was_saved_again_goes_on_with_its_own_seed(lab, unbroken, played, resave):
    answer, text = unbroken
    FILE.write_bytes(resave(text.splitlines()[:3]))
    assert untimed(lab(MATCH, "--save", FILE, "--resume")) == answer
    assert (FILE.read_text(), played) == (text, [3, 4, 5, 6, 7])


def test_a_finished_file_is_scored_and_left_alone(run, lab, unbroken, played):
    answer, text = unbroken
    before = FILE.stat()
    scored = lab(MATCH, "--save", FILE, "--resume")
    assert scored == answer | {"ms_per_move": {"rival": None, "random": None}}
    fewer = run(*MATCH.split(), "--save", FILE, "--resume", "--games", 4)
    assert ("4 games" in fewer.out, "Only the first 4 games" in fewer.err) == (True, True)
    assert (played, FILE.read_text(), FILE.stat().st_ino) == ([], text, before.st_ino)


def test_a_missing_file_starts_the_match(lab, unbroken):
    assert untimed(lab(MATCH, "--seed", 5, "--save", "new", "--resume")) == unbroken[0]
    assert Path("new").read_text() == unbroken[1]


@pytest.mark.parametrize(
    "command",
    [
        "match coterie bots:raises random --games 40",
        "match coterie rival random --sprt --elo 0 150 --twist giants",
    ],
)
def test_a_match_that_stops_early_stops_at_the_same_game(run, command):
    def ran(*more):
        status, out, err = run(*command.split(), "--workers", 1, "--save", FILE, "--json", *more)
        return status, untimed(json.loads(out)), err.split("Playing on.\n")[-1], FILE.read_text()

    first = ran("--seed", 1)
    assert 4 < first[1]["games"] < 200
    assert ran("--resume") == first
    FILE.write_text("".join(first[3].splitlines(keepends=True)[:3]))
    assert ran("--resume") == first


def test_a_file_of_an_earlier_release_needs_its_seed(run, lab, unbroken):
    FILE.write_text("".join(unbroken[1].replace(', "match_seed": 5', "").splitlines(True)[:4]))
    assert "Give it with --seed" in run(*MATCH.split(), "--save", FILE, "--resume").err
    assert "that --seed 6 deals" in run(*MATCH.split(), "--save", FILE, "--resume", "--seed", 6).err
    assert untimed(lab(MATCH, "--save", FILE, "--resume", "--seed", 5)) == unbroken[0]


def test_the_frozen_match_goes_on(lab, played):
    FILE.write_bytes((Path(__file__).parents[1] / "frozen" / "match-1.jsonl").read_bytes())
    assert lab(MATCH, "--twist", "giants", "--save", FILE, "--resume")["seed"] == 5
    assert played == [2, 3, 4, 5, 6, 7]


def changed(index, **keys):
    return lambda lines: [
        json.dumps(json.loads(line) | keys) if at == index else line
        for at, line in enumerate(lines)
    ]


@pytest.mark.parametrize(
    ("command", "damage", "cause"),
    [
        ("match coterie random rival", list, "has 'rival' against 'random', and not 'random'"),
        ("match bulwark squire random", list, "is a game of Coterie"),
        (f"{MATCH} --variant even", list, "variant classic, and not even"),
        (f"{MATCH} --rules rules", list, "played by other rules"),
        (f"{MATCH} --seed 6", list, "--seed 5, and not 6"),
        (MATCH, lambda lines: lines[:2] + lines[4:], "Game 3 is not the game 3 that"),
        (MATCH, changed(2, moves=[]), "Game 3 is not finished"),
        (MATCH, lambda lines: [lines[0], lines[1][:30], lines[2]], "Game 2, on line 2"),
        (MATCH, lambda lines: [lines[0], "A note of mine"], "Game 2, on line 2"),
        (MATCH, lambda lines: ["A note of mine"], "not valid JSON"),
    ],
)
def test_a_file_of_another_match_is_refused_and_left_alone(run, unbroken, command, damage, cause):
    Path("rules").write_text('{"bonus": 1}')
    FILE.write_text(text := "\n".join(damage(unbroken[1].splitlines())))
    ran = run(*command.split(), "--save", FILE, "--resume")
    assert (ran.status, ran.out, ran.err.count("\n"), FILE.read_text()) == (2, "", 1, text)
    assert cause in ran.err


@pytest.mark.parametrize("save", [[], ["--save", "-"], ["--save", "."]])
def test_it_needs_a_file(run, save):
    ran = run(*MATCH.split(), "--resume", *save)
    assert (ran.status, "--resume goes on from a file" in ran.err) == (2, True)
