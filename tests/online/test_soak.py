"""Runs a small soak test to check its counting of moves. Its timings are not checked here."""

import asyncio

import pytest

from tools.serving import Server
from tools.soak.__main__ import Soak

pytestmark = pytest.mark.slow


def test_a_small_soak_loses_nothing_and_a_lost_move_is_detected(new_sqlite):
    database = new_sqlite()
    with Server(database) as server:
        soak = Soak(server, count=4, pace=0.25)
        asyncio.run(soak.run(kills=1, seconds=2))
    assert soak.stats.faults == []
    assert len(soak.stats.delays) == soak.stats.sent > 0
    assert asyncio.run(soak.lost_moves(database)) == 0
    soak.rooms[0].acknowledged[1, 99] = "tower@a1"
    assert asyncio.run(soak.lost_moves(database)) == 1
