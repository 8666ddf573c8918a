import io
import json
import os
import sys

import pytest

import stonetable
from stonetable.cli import main
from stonetable.core.game import opponent_seed
from stonetable.games import GAMES
from tests.positions import VARIANTS, at_random


def test_version(run):
    assert run("--version").out.startswith(f"stonetable {stonetable.__version__}")


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_move_and_replay_accept_the_record_from_deal(run, game, variant):
    record = json.loads(run("deal", game, "--variant", variant, "--json").out)
    position = stonetable.deal(game, variant, seed=record["seed"])
    assert stonetable.from_record(record) == position

    name = GAMES[game].daily.opponent
    answer = json.loads(
        run("move", "-", "--opponent", name, "--json", stdin=json.dumps(record)).out
    )
    assert answer["move"] == stonetable.opponent(name).choose(position.view(), answer["seed"])

    played = json.dumps(record | {"moves": [answer["move"]]})
    assert f"1. {answer['move']}  Seat 0 " in run("replay", "-", stdin=played).out


def test_several_files_give_a_list(run, tmp_path):
    games = [at_random("coterie"), at_random("bulwark")]
    for game in games:
        stonetable.save(game, tmp_path / game.game)
    out = run("replay", tmp_path / "coterie", tmp_path / "bulwark", "--json").out
    assert json.loads(out) == [game.report() for game in games]


OVER = stonetable.dumps(at_random("coterie"))


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("deal chess", "", "Unknown game 'chess'"),
        ("deal coterie --variant evn", "", "Did you mean 'even'?"),
        ("deal coterie --seed x", "", "--seed"),
        ("deal", "", "GAME"),
        ("shuffle", "", "shuffle"),
        ("play bulwark --opponent wardn", "", "Did you mean 'warden'?"),
        ("replay missing.json --json", "", "Cannot read 'missing.json': No such file"),
        ("replay . --json", "", "Is a directory"),
        (
            "replay - --json",
            OVER.replace('"moves": [', '"moves": ["3333@a1", '),
            "Move 1, '3333@a1'",
        ),
        ("move - --opponent rival --json", OVER, "The game is over"),
    ],
)
def test_bad_input_gets_a_one_line_error_and_status_2(run, arguments, stdin, cause):
    status, out, err = run(*arguments.split(), stdin=stdin)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(("game", "name"), [("coterie", "curator"), ("bulwark", "marshal")])
def test_a_whole_game_in_the_terminal(run, tmp_path, game, name):
    position = stonetable.deal(game, seed=9)
    while not position.over:
        position = position.play(
            stonetable.opponent(name).choose(position.view(), opponent_seed(9))
        )
    first, *rest = position.moves[::2]
    saved = tmp_path / "game.json"
    lines = ["help", "[red]x", f"? {first}", first, first, "undo", first, f"save {saved}", *rest]
    status, out, _ = run(
        "play", game, "--opponent", name, "--seed", 9, "--seat", 0, stdin="\n".join(lines)
    )
    assert status == 0
    assert all(
        words in out
        for words in ("take back", "A move is a", "If so: You place", "not in the hand")
    )
    assert stonetable.load(saved).moves == position.moves[:2]
    verdict = {None: "a draw", 0: "you win", 1: f"{name} wins"}[position.outcome().winner]
    assert verdict in out.splitlines()[-1].lower()


def test_the_terminal_never_overwrites_a_file_and_exits_at_end_of_input(run, tmp_path):
    (tmp_path / "mine").write_text("precious")
    status, out, _ = run("play", "coterie", stdin=f"save {tmp_path / 'mine'}\n")
    assert (status, (tmp_path / "mine").read_text()) == (0, "precious")
    assert "File exists" in out
    assert "unfinished" in out


def test_the_terminal_saves_to_the_home_folder(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    run("play", "coterie", "--seed", 1, "--seat", 0, stdin="save ~/game.json\n")
    assert stonetable.load(tmp_path / "game.json") == stonetable.deal("coterie", seed=1)


def test_the_terminal_writes_the_record_at_the_end_but_no_unfinished_daily(run, tmp_path):
    saved = tmp_path / "game.json"
    run("play", "coterie", "--seed", 1, "--seat", 0, "--save", saved, stdin="resign\n")
    assert stonetable.load(saved) == stonetable.deal("coterie", seed=1).resign(0)

    saved.unlink()
    daily = ["bulwark", "--date", "2026-12-01"]
    run("play", *daily, "--save", saved, stdin="quit\n")
    assert not saved.exists()
    day = json.loads(run("daily", *daily, "--json").out)
    moves = day["record"]["moves"][day["seat"] :: 2]
    run("play", *daily, "--save", saved, stdin="\n".join(moves))
    assert stonetable.load(saved).record() == day["record"]


def test_a_dailys_help_offers_only_what_a_daily_allows(run):
    out = run("play", "coterie", "--date", "2026-12-01", stdin="help\n").out
    assert "  quit " in out
    assert not any(word in out for word in ("undo", "save", "resign"))


def test_a_misused_option_points_to_its_commands_help(run):
    assert run("deal", "coterie", "--seed", "x").err.endswith(". See 'stonetable deal --help'.\n")


@pytest.mark.parametrize(("command", "status"), [("play coterie", 0), ("replay -", 2)])
def test_closed_standard_input_is_treated_as_empty(monkeypatch, command, status):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SystemExit) as stopped:
        main(command.split())
    sys.stdin.close()
    assert stopped.value.code == status


def test_a_character_that_the_terminal_lacks_is_replaced(run, tmp_path, monkeypatch):
    path, screen = tmp_path / "caf\xe9", io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    path.write_text(OVER)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", screen)
        assert run("replay", path, path).status == 0
    assert b"caf?" in screen.buffer.getvalue()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's full device")
@pytest.mark.parametrize("command", ["deal coterie", "deal coterie --json"])
def test_a_full_disk_gets_a_one_line_error(run, monkeypatch, command):
    with open("/dev/full", "w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        status, _, err = run(*command.split())
    assert (status, err.count("\n")) == (2, 1)
    assert "No space left" in err
