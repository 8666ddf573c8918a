"""The library and the API do what `tests/golden` says. `make golden` renews it."""

import re
from difflib import unified_diff
from itertools import islice

import pytest

from stonetable.api.dispatch import HANDLERS
from tests.api.meter import Meter
from tests.positions import VARIANTS
from tools import golden
from tools.golden import transcript


@pytest.mark.parametrize("name", golden.FILES)
def test_nothing_has_changed_and_every_costly_request_is_declared(name, monkeypatch):
    monkeypatch.setattr(transcript, "dispatch", Meter(monkeypatch).dispatch)
    kept = (golden.FOLDER / name).read_text(encoding="utf-8").splitlines()
    changes = unified_diff(kept, golden.current(name).splitlines(), name, "now", lineterm="")
    if shown := "\n".join(islice(changes, 60)):
        pytest.fail(f"If this change is meant, run `make golden`.\n{shown}", pytrace=False)


def test_a_covered_game_has_every_variant_and_no_file_is_left_over():
    assert set(golden.VARIANTS) == {pair for pair in VARIANTS if pair[0] in golden.LADDERS}
    assert {file.name for file in golden.FOLDER.iterdir()} == golden.FILES.keys()


def test_every_kind_of_request_is_answered_somewhere():
    text = "".join(file.read_text(encoding="utf-8") for file in golden.FOLDER.glob("api-*"))
    assert set(re.findall(r"^== (\w+) .*\}$", text, re.MULTILINE)) == HANDLERS.keys()
