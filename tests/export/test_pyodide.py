"""Runs the exported site's Python under its Pyodide, and compares the results with CPython's."""

import json
import shutil
from base64 import b64encode

import pytest

from stonetable.api.dispatch import HANDLERS, dispatch
from stonetable.daily.calendar import date_of, puzzle
from stonetable.games import GAMES
from tests import signature, signature_masters, signature_middle
from tests.api.calls import call
from tests.daily.entries import first_finish, lost_by_the_weakest, on_par_line
from tests.export.exporting import DAY
from tools.node import run_in_pyodide

SCRIPT = """
import json, sys
sys.path.insert(0, "/mounted/stonetable.zip")
from stonetable.api.dispatch import dispatch
import signature, signature_masters, signature_middle
signed = [each.signature() for each in (signature, signature_masters, signature_middle)]
requests = json.load(open("requests.json"))
print(json.dumps({"signatures": signed, "responses": [dispatch(*each) for each in requests]}))
"""


def requests():
    """Every kind of request, including the errors and encodings that trigger a lazy import."""
    now = {"date": date_of(DAY).isoformat(), "at": 1}
    for game in GAMES.values():
        start = {"game": game.name, "variant": "classic", "seat": 1, "seed": 1}
        yield "reply", {"saved": call("start", **start, opponent=game.daily.opponent)["saved"]}
        yield "start", {**start, "opponent": "wardne"}
        day = {"game": game.name, "day": DAY, "saved": on_par_line(game.name, DAY).text()}
        for name in ("daily", "daily_practice", "daily_played", "daily_par"):
            yield name, {**day, "now": now, "site": ""}
        over = {"saved": call("daily_played", **day)["saved"], "now": now}
        for name in ("look", "reveal", "undo", "restart", "download", "review", "hint"):
            yield name, over
        for name in ("judge", "try_from", "play"):
            yield name, {**over, "ply": 12, "move": "?"}
        for name in ("explain", "retry"):
            yield name, {**over, "ply": 14, "line": [], "move": None}
        for name in ("next_endgame", "endgame"):
            yield name, {"game": game.name, "progress": None, "id": "1", "line": [], "move": None}
        yield "merge_endgames", {"ours": None, "theirs": "?"}
        yield "follow", {"code": call("links", **over)["game"]}
        yield "lesson", {"game": game.name, "number": 1, "move": game.lessons[0].solution}
        saves = {f"daily.{game.name}.{DAY}": day["saved"]}
        for name in ("home", "days"):
            yield name, {"now": now, "saves": saves, "backed_up": 0, "game": game.name}
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        text = call("pack", now=now, saves=saves)["code"]
        yield "unpack", {"base64": b64encode(text.encode(encoding)).decode()}
    yield "open", {"base64": b64encode(b'{"format": 1%s}' % (b"0" * 5000)).decode()}
    yield "merge", {"clashes": {"game.bulwark": {"ours": over["saved"], "theirs": "?"}}}
    yield "rematch", {"saved": "null"}
    yield "pack", {"now": {"date": "tomorrow", "at": 1}, "saves": {}}
    yield "links", {"saved": day["saved"], "now": now}
    yield "start", {"game": 1}


def accepted_requests():
    """Requests that must succeed, since a refusal could come before a handler's lazy imports."""
    for game in GAMES.values():
        day = {"game": game.name, "day": DAY, "saved": on_par_line(game.name, DAY).text()}
        par = call("daily_par", **day)["saved"]
        yield "daily_try", {**day, "session": par, "site": ""}
        yield "daily_helped", day
        yield "sum_up", {"saved": par, "ply": 14}
        yield "endgame_page", {"game": game.name, "progress": None}
        endgame = {**day, "saved": None, "now": {"date": date_of(DAY).isoformat(), "at": 1}}
        endgame |= {"line": [], "move": None, "site": ""}
        yield "daily_endgame", {**endgame, "move": call("daily_endgame", **endgame)["hint"]}
        daily = puzzle(game, DAY)
        lost = {**day, "saved": first_finish(daily, lost_by_the_weakest(daily.deal)).text()}
        yield "daily_rewind", lost
        yield "daily_outlook", {"saved": call("daily_rewind", **lost)["saved"]}
        yield "daily_line", {**day, "line": "best"}
        key = f"daily.{game.name}.{DAY}"
        yield "summaries", {"saves": {key: day["saved"], "par": par}}
        begun = on_par_line(game.name, DAY, 3).text()
        yield "merge_dailies", {"pairs": {key: {"ours": begun, "theirs": day["saved"]}}}
        yield "note_help", {"saved": call("daily_practice", **day)["saved"], "help": "hint"}
        for lesson in (1, None):
            learn = {"game": game.name, "lesson": lesson, "line": [], "move": None}
            yield "learn", {**learn, "move": call("learn", **learn)["hint"]}
    where = {"game": "bulwark", "variant": "classic"}
    start = {**where, "name": "Zoë", "seed": 1}
    resign = {"saved": call("link_start", **start)["saved"], "resign": True}
    over = call("link_play", **resign)
    yield "link_start", start
    yield "link_play", resign
    yield "link_rematch", {"saved": over["saved"]}
    yield "link_peek", {"code": over["code"]}
    yield "link_join", {"code": over["code"], "role": "receiver", "name": "Bob"}
    yield "link_receive", {"code": over["code"], "saved": resign["saved"]}
    draft = {**where, "rules": {"units": [{"name": "archer", "health": 6}]}}
    shared = call("share_rules", **draft)
    yield "share_rules", draft
    yield "follow_rules", {"code": shared["code"]}
    yield "open_rules", {**where, "base64": b64encode(shared["file"]["text"].encode()).decode()}
    yield "try_rules", {**draft, "seed": 1}


@pytest.fixture
def python_folder(exported):
    (folder,) = exported.glob("python-*")
    return folder


def test_pyodide_has_the_same_signatures_and_gives_the_same_responses(python_folder, tmp_path):
    accepted = list(accepted_requests())
    sent = [(name, json.dumps(request)) for name, request in (*accepted, *requests())]
    assert {name for name, _ in sent} == set(HANDLERS)
    (tmp_path / "requests.json").write_text(json.dumps(sent))
    shutil.copy(python_folder / "stonetable.zip", tmp_path)
    scripts = (signature, signature_masters, signature_middle)
    for script in scripts:
        shutil.copy(script.__file__, tmp_path)
    output = json.loads(run_in_pyodide(SCRIPT, tmp_path, python_folder))
    assert output["signatures"] == [script.PINNED for script in scripts]
    assert [text for ok, text in output["responses"][: len(accepted)] if not ok] == []
    for request, response in zip(sent, output["responses"], strict=True):
        assert tuple(response) == dispatch(*request), request
