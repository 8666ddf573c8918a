import re
from collections import Counter

import pytest

import stonetable
from stonetable.core.game import opponent_seed
from stonetable.core.randomness import derive_seed
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.units import UNITS
from stonetable.lab.players import random_move
from stonetable.lab.report import Chart
from stonetable.selfplay.estimates import Estimate
from tests.bulwark.test_opponents import check_a_game

QUICK = "--games 12 --seed 1 --workers 1"


def self_play(game, name):
    """The games that QUICK plays, through the public library."""
    for number in range(12):
        seed = derive_seed(1, number)
        position = stonetable.deal(game, seed=seed)
        while not position.over:
            move = stonetable.opponent(name).choose(position.view(), opponent_seed(seed))
            position = position.play(move)
        yield position


def test_bulwarks_figures_agree_with_a_count_from_the_final_boards(lab):
    games, result = list(self_play("bulwark", "warden")), lab(f"balance bulwark {QUICK}")
    winners = [game.outcome().winner for game in games]
    leads = [game.score[0] - game.score[1] for game in games]
    for key, winner in {"first": 0, "second": 1, "draws": None}.items():
        assert result[key] == winners.count(winner) / 12
    assert result["level"] == leads.count(0) / 12
    assert (result["lead"], result["margin"]) == (sum(leads) / 12, sum(map(abs, leads)) / 12)
    assert result["leads"] == {str(lead): leads.count(lead) / 12 for lead in leads}

    placed, broke, lost, friendly = Counter(), Counter(), Counter(), Counter()
    for game in games:
        placed.update(crystal.unit for crystal in game.board.values())
        lost.update(crystal.unit for crystal in game.board.values() if not crystal.health)
        for after in game.history()[1:]:
            seat, unit = after.previous.to_move, after.moves[-1].split("@")[0]
            broke[unit] += after.score[seat] - after.previous.score[seat]
            for cell, damage in after.last_turn.hits.items():
                friendly[unit] += damage * (after.board[cell].seat == seat)
    assert friendly.total()
    assert result["units"] == {
        unit: {
            "broke": broke[unit] / n,
            "lost": lost[unit] / n,
            "net": (broke[unit] - lost[unit]) / n,
            "friendly_fire": friendly[unit] / n,
        }
        for unit, n in placed.items()
    }
    low, high = result["intervals"]["units"]["knight"]["broke"]
    assert low < result["units"]["knight"]["broke"] < high


def test_coteries_cascades_agree_with_the_replays(lab):
    turns = [turn for game in self_play("coterie", "curator") for turn in game.report()["turns"]]
    cascades = lab(f"balance coterie {QUICK}")["cascades"]
    for waves in range(5):
        count = sum(len(turn["waves"]) == waves for turn in turns)
        assert cascades[str(waves)]["share"] == count / len(turns)
    assert cascades["2"]["taken"] >= 2


def test_a_rules_file_with_a_bonus_of_3_equals_the_even_variant(lab, rules_file):
    changed = lab(f"balance coterie {QUICK} --rules", rules_file({"bonus": 3}))
    assert changed | {"variant": "even"} == lab(f"balance coterie {QUICK} --variant even")


def test_tiles_without_studs_take_nothing(lab, rules_file):
    result = lab(f"balance coterie {QUICK} --rules", rules_file({"budgets": [0] * 8}))
    assert result["draws"] == result["cascades"]["0"]["share"] == 1
    low, high = result["intervals"]["cascades"]["0"]["share"]
    assert low < high == 1


def test_without_the_tie_break_every_level_score_is_a_draw(lab, rules_file):
    result = lab(f"balance bulwark {QUICK} --rules", rules_file({"tie_break": False}))
    assert result["draws"] == result["level"] > lab(f"balance bulwark {QUICK}")["draws"]


def test_a_rules_file_changes_the_extra_and_only_the_named_keys_of_a_unit():
    changes = {"extra": "tower", "units": [{"name": " Archer", "health": 7}]}
    view = GAMES["bulwark"].variant("siege", changes).seeded(1).view()
    assert [reserve.count("tower") for reserve in view.reserves] == [2, 1]
    assert view.units == {u.name: u._replace(health=7) if u.name == "archer" else u for u in UNITS}
    assert len(view.high_ground) == 3


@pytest.mark.slow
def test_the_warden_is_still_right_at_the_limits_of_a_rules_file():
    ring = [[x, y, 9] for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    far = [[0, 4, 9], [2, 4, 1], [-4, -4, 9], [1, 2, 5]]
    entries = [
        {"name": unit.name, "health": 10 + 10 * (n % 3 == 0), "shot": "straight"}
        | {"strikes": ring if n % 2 else far}
        for n, unit in enumerate(UNITS[:-1])
    ]
    position = GAMES["bulwark"].variant("siege", {"units": entries}).seeded(1)
    for ply in range(10):  # The plain Warden is slowest on an empty board.
        position = position.play(random_move(position.view(), ply))
    check_a_game("warden", position, 1)


def ram(**changes):
    return {"units": [{"name": "ram", **changes}]}


@pytest.mark.parametrize(
    ("game", "document", "cause"),
    [
        ("bulwark", {"tiebreak": False}, "Unknown key 'tiebreak'. Did you mean 'tie_break'?"),
        ("bulwark", {"bonus": 1}, "Unknown key 'bonus'"),
        ("bulwark", ram(helth=3), "rules.units[0]: Unknown key 'helth'. Did you mean 'health'?"),
        ("bulwark", {"units": [{"name": "dragon"}]}, "Unknown unit 'dragon'"),
        ("bulwark", {"units": [{"health": 3}]}, "has no 'name'"),
        ("bulwark", {"units": [{"name": "ram"}] * 2}, "gives the ram twice"),
        ("bulwark", ram(health=0), "The ram's health must be from 1 to 20, not the number 0"),
        ("bulwark", ram(health=10**40), "The ram's health must be from 1 to 20"),
        ("bulwark", ram(health=True), "health must be a whole number"),
        ("bulwark", ram(shot="laser"), "shot must be 'melee', 'straight' or 'lob'"),
        ("bulwark", ram(strikes=[[0, 1]]), "three numbers"),
        ("bulwark", ram(strikes=[[0, 0, 1]]), "its own cell"),
        ("bulwark", ram(strikes=[[0, 5, 1]]), "from -4 to 4"),
        ("bulwark", ram(strikes=[[0, 1, 10]]), "the ram's strikes[0] must be from 1 to 9"),
        ("bulwark", ram(strikes=[[0, 1, 1], [0, 1, 2]]), "a cell twice"),
        ("bulwark", ram(strikes=[[x, 1, 1] for x in range(-4, 5)]), "from 0 to 8"),
        ("bulwark", {"units": [{"name": "tower", "strikes": [[0, 1, 1]]}]}, "no facing"),
        ("bulwark", {"extra": "ram"}, "rules.extra must be 'attacker' or 'tower'"),
        ("coterie", {"budgets": [4] * 7}, "needs 8 numbers, and has 7"),
        ("coterie", {"budgets": [4] * 7 + [13]}, "rules.budgets[7] must be from 0 to 12"),
        ("coterie", {"bonus": 17}, "rules.bonus must be from -16 to 16"),
        ("coterie", [], "rules must be an object"),
        ("coterie", "{", "not valid JSON"),
    ],
)
def test_a_bad_rules_file_gets_an_error_that_names_the_cause(
    run, rules_file, game, document, cause
):
    ran = run("balance", game, "--games", 10_000_000, "--rules", rules_file(document))
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


@pytest.mark.parametrize(
    ("game", "changes"), [("bulwark", ram(health=9)), ("coterie", {"bonus": 3})]
)
@pytest.mark.slow
def test_the_report_compares_changed_and_standard_rules(lab, rules_file, tmp_path, game, changes):
    path = tmp_path / "report.html"
    changed = lab(f"balance {game} {QUICK} --report", path, "--rules", rules_file(changes))
    standard, page = lab(f"balance {game} {QUICK}"), path.read_text()
    row = re.search("Mean lead.*?</tr>", page, re.DOTALL).group()
    assert re.findall("<b>(.*?)</b>", row) == [
        f"{each['lead']:.3f}" for each in (standard, changed)
    ]
    assert standard["lead"] != changed["lead"]
    assert not re.search(r"<script|src=|href=|url\(", page)


def test_a_charts_axis_spans_every_interval():
    chart = Chart("", {"ram": [Estimate(0.1, (-0.4, 0.6))]}, is_share=False)
    assert [chart.place(value) for value in (-0.4, 0.1, 0.35, 0.6)] == [0, 50, 75, 100]


@pytest.mark.parametrize("game", GAMES)
def test_one_game_is_enough_for_a_table_and_a_report(run, tmp_path, game):
    ran = run("balance", game, "--games", 1, "--seed", 1, "--report", tmp_path / "report.html")
    assert "1 game, seed 1" in ran.out
    assert "100.0%" in (tmp_path / "report.html").read_text()


def test_a_report_that_cannot_be_written_is_refused_before_play(run, rules_file, tmp_path):
    endless, rules = ["balance", "coterie", "--games", 10_000_000], rules_file({"bonus": 1})
    assert "Cannot write" in run(*endless, "--report", tmp_path).err
    assert "would overwrite" in run(*endless, "--rules", rules, "--report", rules).err
    assert rules.read_text() == '{"bonus": 1}'
