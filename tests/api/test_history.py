"""What the browser's history of games asks of Python."""

import base64
import json
import zlib

import pytest

import stonetable
from stonetable.api.handlers.history import MAX_DAILIES, MAX_SUMMARIES
from stonetable.api.sessions.session import Session
from stonetable.api.wire.files import MAX_UPLOAD_BYTES
from stonetable.daily.entries import Entry
from tests.api.calls import call, call_failing
from tests.daily.entries import finished, now, on_par_line
from tests.positions import at_random, coterie

KEY = "daily.coterie.3"


def upload(text):
    return {"base64": base64.b64encode(text.encode()).decode()}


def saved(position, opponent=None, seat=0, **fields):
    return Session(position, opponent and stonetable.opponent(opponent), seat, 0, **fields).text()


def test_a_summary_draws_the_board_in_the_players_colours():
    position = coterie("0000@a1", "0000@d4", "0000@b1")
    summary = call("look", saved=saved(position, "rival", 1))["summary"]
    assert summary["board"] == "...j/..../..../gg.."
    assert (summary["mood"], summary["sealed"]) == (None, False)


@pytest.mark.parametrize(("seat", "mood"), [(0, "loss"), (1, "win")])
def test_a_summary_gives_the_result_for_the_player(seat, mood):
    end = at_random("bulwark", plies=4).resign(0)
    assert call("look", saved=saved(end, "warden", seat))["summary"]["mood"] == mood
    assert call("look", saved=saved(end, None, seat))["summary"]["mood"] is None


def test_summaries_skip_what_cannot_be_read_and_seal_an_unfinished_daily():
    saves = {
        "a": saved(at_random("coterie")),
        "b": "{",
        KEY: on_par_line("coterie", 3, 4).text(),
        "daily.coterie.4": on_par_line("coterie", 4).text(),
        "daily.coterie.5": on_par_line("coterie", 4).text(),
        "daily.chess.4": on_par_line("coterie", 4).text(),
    }
    found = call("summaries", saves=saves)["summaries"]
    sealed = {key: summary["sealed"] for key, summary in found.items()}
    assert sealed == {"a": False, KEY: True, "daily.coterie.4": False}


def test_too_many_saves_in_one_request_are_refused():
    saves = dict.fromkeys(map(str, range(MAX_SUMMARIES + 1)), "")
    assert str(MAX_SUMMARIES) in call_failing("summaries", saves=saves)["error"]
    pairs = dict.fromkeys(map(str, range(MAX_DAILIES + 1)), {"ours": None, "theirs": ""})  # noqa: RUF024
    assert str(MAX_DAILIES) in call_failing("merge_dailies", pairs=pairs)["error"]


def test_two_players_get_no_record_or_link_while_their_hands_are_hidden():
    midway = saved(at_random("bulwark", plies=6))
    assert call("look", saved=midway)["summary"]["sealed"]
    assert "both hands" in call_failing("download", saved=midway)["error"]
    assert "both hands" in call_failing("links", saved=midway, now=now(3))["error"]
    for open_game in (at_random("bulwark"), at_random("coterie", plies=6)):
        assert stonetable.loads(call("download", saved=saved(open_game))["text"]) == open_game


@pytest.mark.parametrize("plies", [0, 3])
def test_the_deal_of_a_resigned_game_can_be_played(plies):
    resigned = saved(at_random("coterie", plies=plies).resign(0), "rival")
    deal = call("links", saved=resigned, now=now(3))["deal"]
    for response in (call("restart", saved=resigned), call("follow", code=deal)):
        assert (response["frame"]["phase"], response["frame"]["ply"]) == ("yours", 0)


def test_again_after_try_from_here_starts_from_that_move():
    tried = call("try_from", saved=saved(at_random("coterie"), "rival"), ply=12)
    assert not tried["can_undo"]
    move = Session.read(tried["saved"]).position.legal_moves[0]
    played = call("play", saved=tried["saved"], ply=12, move=move)
    assert call("restart", saved=played["saved"]) == tried


def test_a_replay_of_a_daily_knows_its_day_from_any_move():
    day = {"game": "coterie", "day": 3, "saved": on_par_line("coterie", 3).text()}
    tried = call("try_from", saved=call("daily_played", **day)["saved"], ply=5)
    again = call("restart", saved=tried["saved"])
    assert [each["day"] for each in (call("daily_practice", **day), tried, again)] == [3, 3, 3]
    assert call("look", saved=saved(at_random("coterie")))["day"] is None


def test_an_undo_or_a_hint_marks_a_game_and_its_result_as_helped():
    end = at_random("coterie")
    last = {"ply": 15, "move": end.moves[-1]}
    plain = saved(end.previous, "rival", 1, ranked=True)
    unaided = call("play", saved=plain, **last)
    assert not unaided["tally"]["helped"]
    for helped in (
        call("note_help", saved=plain, help="hint"),
        call("undo", saved=unaided["saved"]),
    ):
        assert call("play", saved=helped["saved"], **last)["tally"]["helped"]


@pytest.mark.parametrize("online", ["played", "watched"])
def test_an_online_game_keeps_its_names_and_colours(online):
    end = at_random("coterie", seed=3)
    record = json.dumps(end.record() | {"names": ["Guest", "Host"]})
    opened = call("open", **upload(record), seat=1, online=online)
    players = call("review", saved=opened["saved"])["frames"][-1]["players"]
    assert (players["jade"]["name"], players["jade"]["score"]) == ("Host", end.score[1])
    assert players["garnet"]["name"] == "Guest"
    assert not opened["can_undo"]
    assert call("restart", saved=opened["saved"])["summary"]["account"]["kind"] == "practice"
    assert (opened["summary"]["mood"] is None) == (online == "watched")
    assert json.loads(call("download", saved=opened["saved"])["text"])["names"] == ["Guest", "Host"]


def test_any_game_of_a_json_lines_file_opens():
    games = [at_random("coterie", seed=seed) for seed in range(3)]
    file = upload("".join(json.dumps(game.record()) + "\n" for game in games))
    assert call("open", **file)["count"] == 3
    assert Session.read(call("open", **file, number=3)["saved"]).position == games[2]
    assert "no game 4" in call_failing("open", **file, number=4)["error"]


def test_a_backup_given_as_a_record_is_named():
    packed = call("pack", now=now(3), saves={"a": "b"})
    for text in (packed["file"]["text"], packed["code"]):
        assert "a backup" in call_failing("open", **upload(text))["error"]


@pytest.mark.parametrize(
    "message", ["My code: {}", "For Stonetable: here it is\n{}\n\nSee you soon", "“{}”.", "{} ta"]
)
@pytest.mark.parametrize("value", ["b", "bc", "bcd"])
def test_a_backup_code_is_found_among_other_words(message, value):
    code = call("pack", now=now(3), saves={"a": value})["code"]
    assert call("unpack", **upload(message.format(code)))["saves"] == {"a": value}


def test_the_largest_backup_of_the_first_release_imports():
    saves = {f"ladder.apprentice.{number:012x}": "loss" for number in range(90_000)}
    text = json.dumps({"format": 1, "saves": saves})
    deflated = base64.b64encode(zlib.compress(text.encode())).decode()
    assert len(text) > 3_000_000
    assert call("unpack", base64=deflated, deflated=True)["saves"] == saves


def test_a_compressed_upload_is_refused_beyond_the_limit():
    bomb = base64.b64encode(zlib.compress(b" " * (MAX_UPLOAD_BYTES + 1))).decode()
    assert "too large" in call_failing("unpack", base64=bomb, deflated=True)["error"]


@pytest.mark.parametrize(
    ("ours", "theirs", "taken"),
    [
        (None, finished(3), True),
        (None, finished(4), False),
        (on_par_line("coterie", 3, 4), on_par_line("coterie", 3), True),
        (on_par_line("coterie", 3), on_par_line("coterie", 3, 4), False),
        (on_par_line("coterie", 3, at=9), on_par_line("coterie", 3, at=1), True),
        (on_par_line("coterie", 3, 4), Entry(3, 3, "zz", finished(3).result), False),
    ],
)
def test_a_daily_is_imported_only_if_it_is_sound_and_better(ours, theirs, taken):
    pair = {"ours": ours and ours.text(), "theirs": theirs.text()}
    merged = call("merge_dailies", pairs={KEY: pair})["merged"][KEY]
    assert merged["text"] == (theirs.text() if taken else None)
    assert (merged["change"] in ("added", "updated")) == taken


@pytest.mark.parametrize("names", [["", ""], ["Ann", ""], ["", "Bob"], None])
def test_an_online_game_is_the_players_own_whoever_gave_no_name(names):
    record = json.dumps(at_random("coterie", plies=3).resign(1).record() | {"names": names})
    ann, bob = names or ("", "")
    for online, players, outcome, headline in [
        ("played", f"Against {ann or 'a friend'}", "loss", "Defeat"),
        ("watched", f"{bob or 'Jade'} and {ann or 'Garnet'}", None, "Victory"),
    ]:
        opened = call("open", **upload(record), seat=1, online=online)
        for response in opened, call("look", saved=opened["saved"]):
            summary, ending = response["summary"], response["frame"]["ending"]
            assert (summary["account"]["outcome"], ending["headline"]) == (outcome, headline)
            assert summary["players"] == (players if outcome or ann or bob else "Two players")
