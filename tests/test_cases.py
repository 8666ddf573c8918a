"""Records with what each must replay to. They are also the frozen samples of each record format.

Each line of a `.jsonl` file holds a `record` and its `expected` report. To check another
implementation's cases as well, name their folder in STONETABLE_CASES.
"""

import json
import os
from pathlib import Path

import pytest

FILES = [*(Path(__file__).parent / "frozen").glob("records-*.jsonl")]
if folder := os.environ.get("STONETABLE_CASES"):
    FILES += Path(folder).glob("*.jsonl")
CASES = [
    pytest.param(json.loads(line), id=f"{file.stem}-{number}")
    for file in sorted(FILES)
    for number, line in enumerate(file.read_text().splitlines(), start=1)
]


@pytest.mark.parametrize("case", CASES)
def test_a_record_replays_as_expected(run, case):
    status, out, _ = run("replay", "-", "--json", stdin=json.dumps(case["record"]))
    assert (status, json.loads(out)) == (0, case["expected"])
