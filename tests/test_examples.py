import json
import shlex
from itertools import islice
from pathlib import Path

import pytest

from examples import greedy, learner

pytestmark = pytest.mark.slow


def test_the_example_bot_plays_the_match_that_it_suggests(run, monkeypatch):
    monkeypatch.chdir(Path(__file__).parent.parent)
    _, *arguments = shlex.split(greedy.__doc__.strip().splitlines()[-1])
    result = json.loads(run(*arguments, "--seed", 1, "--workers", 1, "--json").out)
    assert result["games"] == 200
    assert 0.25 < result["score"] < 0.6


def test_the_learner_starts_behind_the_apprentice_and_overtakes_it():
    first, *_, last = islice(learner.learn(seed=1), 4)
    assert first < 0.5 < 0.6 < last
