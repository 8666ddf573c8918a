import json
from pathlib import Path

import pytest

import stonetable
from stonetable.lab.match import Match


@pytest.fixture(autouse=True)
def _bots(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)


@pytest.mark.parametrize(
    "match", ["coterie rival apprentice --variant even", "bulwark marshal squire --variant siege"]
)
def test_the_saved_games_agree_with_the_result(lab, tmp_path, match):
    path = tmp_path / "games.jsonl"
    result = lab(f"match {match} --games 19 --seed 1 --workers 1 --save", path)
    records = [json.loads(line) for line in path.read_text().splitlines()]
    a, b = result["players"]
    assert result["games"] == len(records) == 20
    assert [record["players"] for record in records] == [[a, b], [b, a]] * 10
    deals = [json.dumps(record["deal"]) for record in records]
    assert deals[::2] == deals[1::2]
    assert len(set(deals)) == 10

    games = [stonetable.from_record(record) for record in records]
    assert {game.variant for game in games} == {match.split()[-1]}
    seats = [game.outcome().winner for game in games]
    winners = [None if s is None else r["players"][s] for s, r in zip(seats, records, strict=True)]
    assert [result[key] for key in ("wins", "draws", "losses")] == [
        *map(winners.count, (a, None, b))
    ]
    assert result["score"] == (result["wins"] + result["draws"] / 2) / 20
    points = [0.5 if winner is None else winner == a for winner in winners]
    assert result["by_seat"] == [sum(points[seat::2]) / 10 for seat in (0, 1)]
    assert result["interval"][0] < result["score"] <= result["interval"][1]
    assert list(result["ms_per_move"]) == [a, b]

    opening = stonetable.opponent(b).choose(games[1].history()[0].view(), records[1]["seeds"][0])
    assert opening == games[1].moves[0]


def test_an_omitted_seed_is_reported_and_repeats_the_match(lab):
    command = "match coterie random Random --games 60 --workers 1"
    first = lab(command)
    assert lab(command, "--seed", first["seed"])["pairs"] == first["pairs"]
    assert list(first["ms_per_move"]) == ["random"]


@pytest.mark.parametrize(
    ("players", "verdict"), [("rival random", "high"), ("random rival", "low")]
)
def test_the_sequential_test_stops_early(lab, players, verdict):
    result = lab(f"match coterie {players} --sprt --seed 1 --workers 1")
    assert result["sprt"] == {"low": 0, "high": 20, "verdict": verdict}
    assert result["games"] < 200


def test_the_text_output_agrees_with_the_json(lab, run):
    command = "match bulwark marshal random --games 2 --seed 1 --workers 1 --sprt"
    out = run(*command.split()).out
    assert lab(command)["elo"] is None
    assert "2 won, 0 drawn, 0 lost" in out
    assert "Elo     +inf" in out
    assert "no clear answer yet" in out


def test_a_bot_may_print_and_use_the_random_module(lab, tmp_path):
    command = "match coterie bots:Printing bots:first --games 4 --seed 1 --workers 1 --save"
    for name in "ab":
        lab(command, tmp_path / name)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()


def test_a_bot_that_is_a_class_plays_the_same_in_any_batch():
    match = Match("coterie", "classic", ("bots:Stateful", "random"), 1, keep_records=True)
    together, alone = match(range(2))[2:], match(range(1, 2))
    assert [game.record for game in together] == [game.record for game in alone]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("raises", "raised ZeroDivisionError: division by zero ("),
        ("exits", "raised SystemExit"),
        ("repeats_a_move", "played '"),
        ("returns_none", "returned NoneType"),
    ],
)
def test_ten_forfeits_end_the_match_with_the_record_that_shows_it(run, bot, cause):
    ran = run(*f"match coterie rival bots:{bot} --seed 1 --workers 1 --json".split())
    result = json.loads(ran.out)
    assert (ran.status, result["games"], result["wins"]) == (2, 10, 10)
    assert result["forfeits"] == {"rival": 0, f"bots:{bot}": 10}
    assert f"In game 1, at move 6, 'bots:{bot}' {cause}" in ran.err
    assert len(stonetable.loads(ran.err.splitlines()[-1]).moves) == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rival warden", "Unknown Coterie player 'warden'"),
        ("rival randon", "Did you mean 'random'?"),
        ("rival nowhere:bot", "No module named 'nowhere'"),
        ("rival bots:missing", "no attribute 'missing'"),
        ("rival :", "Cannot load the bot ':'"),
        ("rival bots:NOT_A_BOT", "is no bot"),
        ("rival rival --games 0", "--games"),
        ("rival rival --workers 0", "--workers"),
        ("rival rival --move-time 0", "--move-time"),
        ("rival rival --move-time nan", "--move-time"),
        ("rival rival --elo 0 5", "give that too"),
        ("rival rival --sprt --elo 5 5", "LOW below HIGH"),
        ("rival rival --sprt --elo nan 5", "LOW below HIGH"),
        ("rival rival --save no/such/folder", "Cannot write 'no/such/folder'"),
    ],
)
def test_bad_input_gets_an_error_that_names_the_cause(run, arguments, cause):
    ran = run("match", "coterie", *arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
