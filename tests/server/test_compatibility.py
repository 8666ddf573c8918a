"""A program written against a released API keeps working: routes and their keys only grow."""

import json
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from stonetable.server.app import create_app
from stonetable.server.settings import Settings
from tests.server.api_keys import SOCKET, current_keys, keys_of

FROZEN = Path(__file__).parent.parent / "frozen"
SAMPLES = sorted(FROZEN.glob("api-*.json"))


def breaking_changes(released, current):
    for route, parts in released.items():
        if route not in current:
            yield f"{route} is gone"
            continue
        for part, old in parts.items():
            new = current[route][part]
            for key in sorted(old.keys() - new.keys()):
                yield f"{route}: {part}{key} is gone"
            for key, need in new.items():
                if part != "request":
                    if (old.get(key), need) == ("required", "optional"):
                        yield f"{route}: {part}{key} may now be missing"
                elif need == "required" and old.get(key) != "required" and _has_parent(key, old):
                    yield f"{route}: {part}{key} is now required"


def _has_parent(key, keys):
    """A new optional object may have required keys, since an old client never sends it."""
    parent = key.rpartition(".")[0].rstrip("[].*")
    return not parent or parent in keys


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(Settings())) as client:
        yield client


def test_no_released_route_or_key_is_gone_and_no_request_needs_a_new_key(client):
    assert SAMPLES
    current = current_keys(client.app)
    for sample in SAMPLES:
        assert [*breaking_changes(json.loads(sample.read_text("utf-8")), current)] == []


def test_the_websocket_is_at_its_released_path(client):
    """OpenAPI does not list WebSockets, so the frozen samples cannot check this."""
    with client.websocket_connect(SOCKET.split()[1]) as socket:
        socket.send_json({"room": "0" * 32, "token": None})
        assert socket.receive_json().keys() >= {"error", "retry"}


def facts(value, path="scene"):
    """Each number, flag and name in a scene by its path. Sentences may be reworded."""
    if not isinstance(value, dict | list):
        yield path, value
        return
    if isinstance(value, list):
        yield f"{path}.length", len(value)
    for key, item in enumerate(value) if isinstance(value, list) else value.items():
        if key not in ("label", "says"):
            yield from facts(item, f"{path}.{key}")


@pytest.mark.parametrize("number", range(3))
def test_a_scene_keeps_its_released_keys_and_their_meanings(client, number):
    """OpenAPI calls a scene any object, so the samples above say nothing of it."""
    released = json.loads((FROZEN / "scenes-1.jsonl").read_text("utf-8").splitlines()[number])
    frame = client.post("/api/table/look", json={"saved": released["saved"]}).json()["frame"]
    assert set(facts(released["scene"])) - set(facts(frame["scene"])) == set()


def required(**properties):
    return {"properties": properties, "required": list(properties)}


def optional(**properties):
    return {"properties": properties}


@pytest.mark.parametrize(
    ("part", "old", "new", "found"),
    [
        ("request", required(a={}), required(), "request.a is gone"),
        ("request", required(), required(a={}), "request.a is now required"),
        ("request", optional(a={}), required(a={}), "request.a is now required"),
        (
            "request",
            optional(a={"items": required()}),
            optional(a={"items": required(b={})}),
            "request.a[].b is now required",
        ),
        ("request", required(), optional(a=required(b={})), None),
        ("request", required(a={}), optional(a={}), None),
        ("response", {"anyOf": [required(a={}), {}]}, required(), "response.a is gone"),
        ("response", required(a={}), optional(a={}), "response.a may now be missing"),
        ("response", required(), required(a={}), None),
    ],
)
def test_breaking_changes_are_told_apart_from_additions(part, old, new, found):
    released, current = ({"POST /a": {part: keys_of(schema)}} for schema in (old, new))
    assert [*breaking_changes(released, current)] == ([f"POST /a: {found}"] if found else [])


def test_a_removed_route_is_a_breaking_change():
    assert [*breaking_changes({"POST /a": {}}, {"POST /b": {}})] == ["POST /a is gone"]
