import asyncio
import json
import os
import time
from contextlib import closing
from pathlib import Path

import httpx2
import pytest

import stonetable
from stonetable.api.dispatch import HANDLERS, dispatch, dispatch_if_quick
from stonetable.api.sessions.messages import SessionRequest
from stonetable.api.sessions.session import Session
from stonetable.games import GAMES
from stonetable.server import app
from stonetable.server.lanes import QUICK_BYTES, Lanes
from stonetable.server.task_queue import TaskQueue
from tests.api.meter import Meter
from tests.online.hosting import TIMEOUT, hosting, moves_in
from tests.server.test_app import START
from tools.golden import transcript
from tools.golden.coach import endgames


@pytest.fixture(scope="module")
def lanes():
    with closing(Lanes()) as lanes:
        yield lanes


def quick_answer(name, **request):
    return dispatch_if_quick(name, json.dumps(request))


def saved(game, plies, opponent=None):
    """A session in which the player has the first seat."""
    position = stonetable.deal(game, seed=1)
    while len(position.moves) < plies and not position.over:
        position = position.play(position.legal_moves[0])
    return Session(
        position, stonetable.opponent(opponent or GAMES[game].daily.opponent), 0, 0
    ).text()


@pytest.mark.parametrize("game", GAMES)
def test_only_opponents_stronger_than_the_dailys_are_costly(game):
    names = list(GAMES[game].opponents)
    quick = [name for name in names if quick_answer("reply", saved=saved(game, 1, name))]
    assert quick == names[: names.index(GAMES[game].daily.opponent) + 1] != names
    assert quick_answer("look", saved=saved(game, 1, names[-1]))


@pytest.mark.parametrize("game", GAMES)
def test_reviews_and_hints_are_costly(game):
    over = saved(game, 99)
    assert quick_answer("hint", saved=saved(game, 0)) is None
    assert quick_answer("review", saved=over) is None
    assert quick_answer("judge", saved=over, ply=0) is None
    assert quick_answer("explain", saved=over, ply=0) is None
    assert quick_answer("retry", saved=over, ply=0, line=[], move=None) is None


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_a_daily_is_quick_even_beyond_the_calendar(game):
    asked = {"game": game, "day": 1006, "now": {"date": "2035-01-01", "at": 0}, "site": ""}
    state = json.loads(quick_answer("daily", **asked, saved=None)[1])
    while not state["result"]:
        frame = state["frame"]
        move = moves_in(frame["scene"])[0] if frame["phase"] == "yours" else None
        step = {"ply": frame["ply"], "move": move}
        state = json.loads(quick_answer("daily", **asked, saved=state["saved"], step=step)[1])


def test_a_request_that_plays_many_quick_moves_is_costly():
    draft = {"game": "coterie", "variant": "classic", "rules": {}}
    assert quick_answer("try_rules", **draft, seed=1) is None


def test_the_meter_catches_a_handler_that_searches_without_saying_so(monkeypatch):
    def undeclared(request: SessionRequest):
        return HANDLERS["hint"](request)

    monkeypatch.setitem(HANDLERS, "undeclared", undeclared)
    with pytest.raises(AssertionError, match="searches"):
        Meter(monkeypatch).dispatch("undeclared", json.dumps({"saved": saved("coterie", 12)}))


def test_either_queue_gives_the_answer_that_a_browser_would(lanes, monkeypatch):
    def both(name, body):
        answer = asyncio.run(lanes.answer(name, body.encode()))
        assert answer == dispatch(name, body)
        return answer

    monkeypatch.setattr(transcript, "dispatch", both)
    assert endgames("coterie")


def test_cheap_requests_pass_a_blocked_search_and_an_abandoned_one_leaves_the_queue(
    tmp_path, monkeypatch
):
    lanes, fifo = Lanes(), tmp_path / "fifo"
    lanes.slow = TaskQueue("slow", 1, waiting=1)
    monkeypatch.setattr(app, "Lanes", lambda: lanes)
    os.mkfifo(fifo)
    hint = {"saved": saved("coterie", 12)}

    async def while_blocked(web):
        blocked = asyncio.create_task(lanes.slow.call(Path.read_text, fifo))
        await asyncio.sleep(0)
        try:
            assert web.post("api/table/start", json=START).status_code == 200
            # There is one place in the queue. A 503 means that it is not yet free again.
            waited, deadline = 0, time.monotonic() + TIMEOUT
            while waited < 2:
                assert time.monotonic() < deadline
                try:
                    large = json.dumps(START).ljust(QUICK_BYTES + 1)
                    assert (
                        web.post("api/table/start", content=large, timeout=0.3).status_code == 503
                    )
                except httpx2.TimeoutException:
                    waited += 1
        finally:
            fifo.write_text("")
        await blocked

    with hosting(f"sqlite:///{tmp_path}/games.db") as site:
        asyncio.run(while_blocked(site.web))
        assert site.web.post("api/table/hint", json=hint).json()["move"]
