import socket

import pytest
import segno
from fastapi.testclient import TestClient

from stonetable.api.dispatch import HANDLERS, MAX_REQUEST_BYTES
from stonetable.server.app import create_app
from stonetable.server.listening import addresses
from stonetable.server.settings import Settings
from stonetable.server.sharing import share

START = {"game": "coterie", "variant": "classic", "opponent": "rival", "seat": 0}


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(Settings())) as client:
        yield client


def test_the_page_and_the_sounds_are_served(client):
    page = client.get("/")
    assert "<title>Stonetable" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert client.get("/sounds/knock.wav").content.startswith(b"RIFF")
    assert client.get("/sounds/gong.wav").status_code == 404


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_the_health_routes_answer_a_monitor(client, method):
    responses = [client.request(method, path) for path in ("/health", "/health/alive")]
    assert [response.status_code for response in responses] == [200, 204]


def test_a_valid_request_succeeds(client):
    assert client.post("/api/table/start", json=START).json()["frame"]["phase"] == "yours"


@pytest.mark.parametrize("route", [*HANDLERS, "nonsense"])
def test_a_malformed_request_gets_a_readable_error(client, route):
    for body in (b"", b"{", b"null", b"[]", b"\xff\xfe\xfd", b"[" * 9999):
        response = client.post(f"/api/table/{route}", content=body)
        assert response.status_code == 400
        assert response.json()["error"].endswith((".", "?"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"opponent": "rivl"}, "Did you mean 'rival'?"),
        ({"opponent": "warden"}, "Choose apprentice"),
        ({"seat": 2}, "request.seat must be 0, 1 or null"),
        ({"seed": "1"}, "request.seed must be a whole number"),
    ],
)
def test_an_error_names_its_cause(client, change, cause):
    assert cause in client.post("/api/table/start", json=START | change).json()["error"]


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_request_is_refused(client, chunked):
    body = b" " * (MAX_REQUEST_BYTES + 1)
    response = client.post("/api/table/start", content=iter([body]) if chunked else body)
    assert (response.status_code, "6 MB" in response.json()["error"]) == (413, True)


def test_a_taken_port_gets_a_readable_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = run("serve", "--port", port, "--no-browser")
    assert (status, f"Port {port} is taken" in err) == (2, True)


def test_a_phone_is_given_an_address_only_if_it_could_connect(monkeypatch):
    monkeypatch.setattr("stonetable.server.listening._own_addresses", lambda _: ["192.0.2.7"])
    assert addresses("127.0.0.1", 80) == ("http://127.0.0.1:80/", [])
    assert addresses("::1", 80) == ("http://[::1]:80/", [])
    assert addresses("0.0.0.0", 80) == ("http://127.0.0.1:80/", ["http://192.0.2.7:80/"])


@pytest.mark.parametrize(
    ("host", "nearby", "page", "local"),
    [
        ("games.example", ["http://192.0.2.7/"], "http://games.example/", False),
        ("localhost", ["http://192.0.2.7/"], "http://192.0.2.7/", False),
        ("127.0.0.1", [], "http://127.0.0.1/", True),
        ("[::1]", [], "http://[::1]/", True),
    ],
)
def test_a_shared_link_is_one_that_a_friend_can_open(host, nearby, page, local):
    shared = share({"host": host, "page": f"http://{host}/", "fragment": "#/watch/1"}, nearby)
    assert (shared["link"], shared["local"]) == (f"{page}#/watch/1", local)
    modules = [[module == "#" for module in row] for row in shared["code"]]
    assert modules == [list(row) for row in segno.make_qr(shared["link"], error="m").matrix]


def test_a_remote_caller_is_not_given_this_machines_network_addresses():
    request = {"host": "localhost", "page": "http://localhost/", "fragment": ""}
    with TestClient(
        create_app(Settings(nearby=["http://192.0.2.7/"])), client=("192.0.2.9", 1)
    ) as client:
        assert client.post("/api/online/share", json=request).json()["link"] == "http://localhost/"
