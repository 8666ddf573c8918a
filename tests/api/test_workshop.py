"""The workshop's requests: sharing house rules, opening them, and trying them out."""

import base64
import json
from pathlib import Path

import pytest

import stonetable
from stonetable.api.handlers.workshop import DEALS_A_REQUEST
from stonetable.api.wire.link_codes import write_code
from stonetable.games import GAMES
from stonetable.selfplay.comparison import SUMS, Compare
from tests.api.calls import call, call_failing
from tests.house_rules import house_game
from tests.positions import VARIANTS

BONUS = {"game": "coterie", "variant": "even", "rules": {"bonus": 9}}


def upload(text, game="bulwark", variant="classic"):
    return {"base64": base64.b64encode(text.encode()).decode(), "game": game, "variant": variant}


def draft_in(response):
    return {key: response[key] for key in BONUS}


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_rules_come_back_from_their_link_their_file_and_a_record(game, variant):
    position = house_game(game, variant, plies=0)
    draft = {"game": game, "variant": variant, "rules": position.house_rules}
    shared = call("share_rules", **draft)
    assert json.loads(shared["file"]["text"]) == {"variant": variant, **draft["rules"]}
    for opened in (
        call("follow_rules", code=shared["code"]),
        call("open_rules", **upload(shared["file"]["text"])),
        call("open_rules", **upload(stonetable.dumps(position))),
    ):
        assert draft_in(opened) == draft
        assert opened["changes"]


def test_the_frozen_link_and_rules_file_still_open():
    frozen = json.loads((Path(__file__).parents[1] / "frozen" / "workshop-1.json").read_text())
    opened = call("follow_rules", code=frozen["link"])
    assert opened["rules"] == json.loads(frozen["file"]) != {}
    assert call("open_rules", **upload(frozen["file"], variant="siege")) == opened


def test_the_other_games_file_opens_there():
    assert draft_in(call("open_rules", **upload('{"Bonus": 9.0}'))) == BONUS


def test_bad_rules_are_refused_by_name():
    bad, cause = BONUS | {"rules": {"bonus": 17}}, "rules.bonus must be from -16 to 16"
    for refused in (
        call_failing("share_rules", **bad),
        call_failing("try_rules", **bad, seed=1),
        call_failing("follow_rules", code=write_code(bad)),
        call_failing("open_rules", **upload('{"bonus": 17}', "coterie")),
    ):
        assert cause in refused["error"]
    assert "cut short" in call_failing("follow_rules", code=write_code(BONUS)[:-4])["error"]


@pytest.mark.slow
def test_a_trial_says_first_whether_the_rules_are_fair():
    def tried(draft, deals):
        weakest = next(iter(GAMES[draft["game"]].opponents))
        sums = Compare(*draft.values(), seed=1, opponent=weakest)(range(deals)).to_json()
        return call("try_rules", **draft, seed=1, sums=sums)

    assert "favour the first seat" in tried(BONUS, 20)["fairness"]
    assert "favour the second seat" in tried(BONUS | {"rules": {"bonus": -9}}, 20)["fairness"]
    assert "too few to tell" in call("try_rules", **BONUS | {"rules": {}}, seed=1)["fairness"]
    rules = {**GAMES["bulwark"].twists["granite"].rules, "tie_break": False}
    granite = tried({"game": "bulwark", "variant": "classic", "rules": rules}, 150)
    assert "Many games are drawn" in granite["fairness"]
    assert granite["verdict"].startswith("Fewer crystals break.")


def test_a_trial_goes_on_from_its_totals():
    first = call("try_rules", **BONUS, seed=1)
    second = call("try_rules", **BONUS, seed=1, sums=first["sums"])
    whole = Compare(*BONUS.values(), seed=1)(range(2 * DEALS_A_REQUEST))
    assert (second["deals"], second["sums"]) == (2 * DEALS_A_REQUEST, whole.to_json())
    assert second["findings"][0]["new"] == f"{whole.difference('', 'first').new:.0%}"


@pytest.mark.parametrize("sums", [[], [1], [-1] * SUMS, [10**400] * SUMS])
def test_damaged_totals_are_refused(sums):
    assert "damaged" in call_failing("try_rules", **BONUS, seed=1, sums={".first": sums})["error"]
