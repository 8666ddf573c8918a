import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stonetable
from tests.positions import at_random

COTERIE = at_random("coterie", plies=4)
SIEGE = at_random("bulwark", "siege", plies=4)


def changed(position, **changes):
    record = {**position.record(), **changes}
    return json.dumps({key: value for key, value in record.items() if value is not ...})


def dealt(position, **changes):
    deal = {**position.record()["deal"], **changes}
    return changed(
        position, moves=[], deal={key: each for key, each in deal.items() if each is not ...}
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_bytes(stonetable.dumps(SIEGE).replace("\n", "\r\n").encode(encoding))
    assert stonetable.load(path) == SIEGE


def test_a_whole_number_may_be_written_with_a_point():
    resigned = COTERIE.resign(1)
    assert stonetable.loads(changed(resigned, format=1.0, resigned=1.0)) == resigned
    assert stonetable.from_record(resigned.record() | {"format": 1.0, "resigned": 1.0}) == resigned


def test_unknown_keys_are_ignored_and_the_variant_may_be_left_out():
    text = changed(COTERIE, variant=..., note="[[[[[[[[[[[[[[[[[[[[", players=["a", {"b": 1}])
    assert stonetable.loads(text) == COTERIE


BAD = {
    "is empty": " ",
    "not valid JSON: .* line 1, column 2": "{",
    "not UTF-8 or UTF-16": b'{"a": "\xff"}',
    "too large: the limit is 1 MB": changed(COTERIE, note="x" * 1_000_000),
    "nested too deeply": "[" * 100_000,
    "too long to read": '{"format": ' + "9" * 5000 + "}",
    "gives 'moves' twice": '{"moves": [], "moves": []}',
    "record must be an object, not a list": "[[]]",
    "list of records is empty": "[ ]",
    "format must be a whole number, not the number 1.5": changed(COTERIE, format=1.5),
    "has no 'format'": changed(COTERIE, format=...),
    "format must be a whole number, not true": changed(COTERIE, format=True),
    "format must be 1 or more": changed(COTERIE, format=0),
    "Upgrade": '{"format": 3}',
    "Did you mean 'coterie'": changed(COTERIE, game="coteri"),
    "Choose classic or even": changed(COTERIE, variant="zzz"),
    "has no 'moves'": changed(COTERIE, moves=...),
    r"moves\[0\] must be text, not null": changed(COTERIE, moves=[None]),
    "Move 2, 'x': A move is": changed(COTERIE, moves=[COTERIE.moves[0], "x"]),
    "resigned must be 0, 1 or null, not the number 2": changed(COTERIE, resigned=2),
    "played to the end": changed(at_random("coterie"), resigned=0),
    "needs 2 hands": dealt(COTERIE, hands=[]),
    "Seat 1 needs 8 tiles, and has 7": dealt(COTERIE, hands=[["1111"] * 8, ["1111"] * 7]),
    "'1141' is no tile": dealt(COTERIE, hands=[["1141"] * 8] * 2),
    "must be text, not the number 1111": dealt(COTERIE, hands=[[1111] * 8] * 2),
    "Seat 1 needs 12 units, and has 13": dealt(SIEGE, decks=[["ram"] * 13] * 2),
    "Did you mean 'knight'": dealt(SIEGE, decks=[["knigt"] * 13, ["ram"] * 12]),
    "needs 'high_ground'": dealt(SIEGE, high_ground=...),
    "three different cells": dealt(SIEGE, high_ground=["a1", "a1", "c3"]),
    "no cell 'f1'": dealt(SIEGE, high_ground=["a1", "f1", "c3"]),
    "only the siege variant": changed(SIEGE, variant="classic"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_is_refused_with_its_cause(cause):
    with pytest.raises(stonetable.RecordError, match=cause):
        stonetable.loads(BAD[cause])


def test_a_message_quotes_little_and_nothing_that_a_terminal_obeys():
    with pytest.raises(stonetable.RecordError) as refused:
        stonetable.loads(changed(COTERIE, moves=["\x1b[2J\ud800@" + "a" * 9000]))
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 300


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


@settings(max_examples=200)
@given(key=st.sampled_from([*SIEGE.record(), "resigned", "decks", "high_ground"]), value=anything)
def test_any_value_in_any_place_is_read_or_refused(key, value):
    text = (dealt if key in SIEGE.record()["deal"] else changed)(SIEGE, **{key: value})
    try:
        position = stonetable.loads(text)
    except stonetable.RecordError:
        return
    assert stonetable.loads(stonetable.dumps(position)) == position
