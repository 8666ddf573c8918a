import base64
import json
import random
import re
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import stonetable
from stonetable.api.dispatch import dispatch
from stonetable.api.sessions.session import Session
from stonetable.api.wire.link_codes import read_code
from stonetable.daily.calendar import date_of
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.daily.entries import on_par_line
from tests.positions import at_random

DAY = 10
FROZEN = json.loads((Path(__file__).parents[1] / "frozen" / "links-1.json").read_text())
VARIANTS = [(game.name, variant) for game in GAMES.values() for variant in game.variants]


def links(saved, day=DAY):
    return call("links", saved=saved, now={"date": date_of(day).isoformat(), "at": 0})


def followed(code):
    return Session.read(call("follow", code=code)["saved"])


def code_of(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=") + ".v1"


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_a_link_carries_the_game_or_its_deal_with_the_seat_and_the_opponent(game, variant):
    end, opponent = at_random(game, variant), next(iter(GAMES[game].opponents.values()))
    made = links(Session(end, opponent, 1, 77, ranked=True).text())
    assert followed(made["game"]) == Session(end, opponent, 1, 77)._replace(kind="friends_game")
    deal = Session(end.history()[0], opponent, 1, 77)
    assert followed(made["deal"]) == deal._replace(kind="friends_deal")
    assert made["warning"] == ""
    assert len(made["game"]) < 700


def test_a_friends_moves_are_not_called_yours_until_you_take_over():
    sent = Session(at_random("coterie"), stonetable.opponent("rival"), 1, 77)
    saved = call("follow", code=links(sent.text())["game"])["saved"]
    last = call("review", saved=saved)["frames"][-1]
    assert [last["players"][side]["name"] for side in ("jade", "garnet")] == ["Friend", "Rival"]
    assert last["told"].startswith("Friend places")
    assert call("try_from", saved=saved, ply=3)["frame"]["players"]["jade"]["name"] == "You"


def test_a_deal_comes_with_the_senders_result_and_no_move_or_par():
    saved = call("daily_played", game="coterie", day=DAY, saved=on_par_line("coterie", DAY).text())
    made, session = links(saved["saved"]), Session.read(saved["saved"])
    points = [session.position.score[seat] for seat in (session.seat, 1 - session.seat)]
    assert made["score"] == {"outcome": "win", "points": points, "helped": False, "attempt": 1}
    document = read_code(made["deal"], dict)
    assert (set(document), document["record"]["moves"]) == (set(session.fields()), [])
    for other in (session.rewound(3), session._replace(kind="friends_game")):
        assert links(other._replace(day=None).text())["score"] is None


@pytest.mark.parametrize(("name", "shown"), [("Ann", "Ann"), ("", "Friend"), ("You", "Friend")])
def test_a_finished_game_names_its_players(name, shown):
    end = at_random("coterie")
    for sent, names in [
        (Session(end, stonetable.opponent("rival"), 1, 77), [shown, "Rival"]),
        (Session(end, None, 0, 77, kind="online", names=("Bob", "Cy")), ["Bob", "Cy"]),
    ]:
        players = call("follow", code=links(sent.text())["game"], name=name)["frame"]["players"]
        assert [players[side]["name"] for side in ("jade", "garnet")] == names


def test_a_game_in_progress_gives_only_its_deal():
    made = links(Session(at_random("coterie", plies=5), None, 0, 1).text(), day=-3)
    assert made["game"] is None
    assert followed(made["deal"]).position.moves == ()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", ["daily_played", "daily_practice", "daily_par"])
def test_a_link_to_todays_daily_has_a_spoiler_warning_and_an_older_one_does_not(game, form):
    saved = call(form, game=game, day=DAY, saved=on_par_line(game, DAY).text())["saved"]
    assert "spoils" in links(saved)["warning"]
    assert links(saved, DAY + 2)["warning"] == ""


def test_an_unfinished_daily_has_no_link():
    saved = on_par_line("bulwark", DAY, 4).text()
    assert "error" in call_failing("links", saved=saved, now={"date": "2026-12-10", "at": 0})


@pytest.mark.parametrize("sample", FROZEN)
def test_links_of_the_first_format_still_open(sample):
    session = followed(sample["code"])
    assert session.position == stonetable.from_record(sample["record"])
    assert [session.opponent.name, session.seat, session.seed] == sample["sitting"]


def test_a_link_cut_short_anywhere_or_with_a_letter_changed_is_reported_as_damaged():
    code = FROZEN[0]["code"]
    body = range(len(code) - len("x.v1"))
    changed = [code[:at] + ("B" if code[at] == "A" else "A") + code[at + 1 :] for at in body]
    for damaged in [*(code[:at] for at in range(len(code))), *changed, "é.v1"]:
        assert "damaged" in call_failing("follow", code=damaged)["error"]


def test_punctuation_after_a_link_does_no_harm():
    assert followed(FROZEN[0]["code"] + ").") == followed(FROZEN[0]["code"])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("anything.v2", "Upgrade Stonetable"),
        ("A" * 5000 + ".v1", "the limit is 2000 characters"),
        (code_of(b" " * 1_000_000), "holds too much"),
        (code_of(b"[]"), "This link cannot be opened: link must be an object"),
        ("anything.v0", "damaged"),
        (code_of(b'{"record": {}, "opponent": null, "seat": 2, "seed": 1}'), "link.seat"),
    ],
    ids=["newer", "long", "too large", "not an object", "unversioned", "seat"],
)
def test_a_bad_link_is_rejected_with_its_cause(code, cause):
    assert cause in call_failing("follow", code=code)["error"]


def test_a_link_with_any_value_replaced_either_opens_or_gives_a_short_error():
    odd = ["null", "true", "-1", "0.5", "9" * 4000, "[]", "{}", '""', '"\\ud800"', '"siege"']
    rng, games = random.Random(1), 0
    for sample in FROZEN * (400 // len(FROZEN)):
        text = zlib.decompress(base64.urlsafe_b64decode(sample["code"][:-3] + "==")).decode()
        values = list(re.finditer(r'"[^"]*"|\d+', text))
        value, other = rng.sample(values, 2)
        text = text[: value.start()] + rng.choice([*odd, other[0]]) + text[value.end() :]
        ok, output = dispatch("follow", json.dumps({"code": code_of(text.encode())}))
        games += ok
        assert ok or re.fullmatch("This link .{10,300}", json.loads(output)["error"]), text
    assert games


@given(st.text())
def test_arbitrary_text_gives_an_error_response(text):
    assert call_failing("follow", code=f"{text}.v1")["kind"] == "refused"
