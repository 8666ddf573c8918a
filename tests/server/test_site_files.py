import json
import mimetypes
import re
from base64 import b64encode
from hashlib import sha256
from urllib.parse import urljoin

import pytest

from stonetable.server.site import EDITION_HEADER
from tests.online.hosting import hosting
from tests.server.test_app import START


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with hosting(f"sqlite:///{tmp_path_factory.mktemp('site')}/games.db") as site:
        yield site


@pytest.fixture(scope="module")
def edition(site):
    return json.loads(re.match(r"const EDITION = (.*);", site.web.get("sw.js").text)[1])


def named(edition, ending):
    return next(path for path in edition["files"] if path.endswith(ending))


def test_every_file_that_the_service_worker_lists_has_its_hash_and_a_type(site, edition):
    assert edition["version"] in site.web.get("").text
    assert site.web.get("index.html").text == site.web.get("").text
    for path, integrity in edition["files"].items():
        response = site.web.get(path, headers={"Accept-Encoding": "gzip"})
        assert f"sha256-{b64encode(sha256(response.content).digest()).decode()}" == integrity
        assert response.headers["content-type"] != "application/octet-stream", path


@pytest.mark.parametrize("ending", [".wasm", ".js", ".css", ".wav"])
def test_a_file_comes_in_the_best_encoding_that_is_accepted(site, edition, ending):
    offers = ("gzip, deflate, br, zstd", "br;q=0, gzip", "identity")
    heads = [headers_of(site, named(edition, ending), offer) for offer in offers]
    assert [head.get("content-encoding") for head in heads] == ["br", "gzip", None]
    brotli, gzipped, plain = (int(head["content-length"]) for head in heads)
    assert brotli < gzipped < plain
    assert all("Accept-Encoding" in head["vary"] for head in heads)


def headers_of(site, path, offer):
    with site.web.stream("GET", path, headers={"Accept-Encoding": offer}) as response:
        return response.headers


def test_only_an_address_that_names_its_version_is_cached_for_good(site, edition):
    def lasts(path):
        return "max-age=31536000" in headers_of(site, path, "gzip")["cache-control"]

    sound = "sounds/knock.wav"
    lasting = [named(edition, ".css"), named(edition, ".wasm")]
    assert all(map(lasts, [*lasting, f"{sound}?edition={edition['version']}"]))
    assert not any(map(lasts, ["", "sw.js", sound, f"{sound}?edition=0", "assets/gone.js"]))
    again = site.web.get(sound, headers={"If-None-Match": site.web.get(sound).headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_scripts_keep_their_type_whatever_the_system_says(site, edition, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    assert site.web.get(named(edition, ".js")).headers["content-type"].startswith("text/javascript")


def test_a_page_of_another_version_is_refused_on_every_channel(site, edition):
    seat = site.invite()
    for version, status in ((edition["version"], 200), ("older", 409)):
        headers = {EDITION_HEADER: version}
        assert site.web.post("api/table/start", json=START, headers=headers).status_code == status
        assert site.post("look", headers=headers, **seat).status_code == status
        assert ("error" in site.sit({**seat, "edition": version}).latest) == (status == 409)


@pytest.mark.parametrize("sub_path", ["/", "/games/"])
@pytest.mark.parametrize(
    "link", ["%23/join/a/b", "%23%2Fjoin%2fa%2Fb", "%2523/join/a/b", "index.html%23/join/a/b"]
)
def test_a_link_whose_hash_was_escaped_leads_to_its_game(site, sub_path, link):
    home = f"https://games.example{sub_path}"
    response = site.web.get(f"{link}?fbclid=abc")
    assert urljoin(home + link, response.headers["location"]) == f"{home}#/join/a/b"


def test_a_browser_at_an_unknown_address_is_shown_the_way_home(site):
    page = site.web.get("join/a/b", headers={"Accept": "text/html"})
    assert (page.status_code, 'href="../../"' in page.text) == (404, True)
    assert site.web.get("join/a/b").json() == {"detail": "Not Found"}


def previewed(site, name, **headers):
    found = re.search(f'"og:{name}" content="(.*?)"', site.web.get("", headers=headers).text)
    return found and found[1]


def test_a_link_preview_has_the_pictures_whole_address(site):
    assert site.web.get(previewed(site, "image")).content.startswith(b"\x89PNG")
    assert previewed(site, "image") == f"{site.address}preview.png"
    proxied = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    assert previewed(site, "image", Host="a.example", **proxied) == "https://a.example/preview.png"
    assert (
        previewed(site, "image", **proxied) == previewed(site, "image", Host='"') == "preview.png"
    )


def test_a_public_address_is_used_in_previews_and_in_links(tmp_path):
    url = "https://games.example/club/"
    with hosting(f"sqlite:///{tmp_path}/games.db", url=url) as site:
        assert [previewed(site, name) for name in ("url", "image")] == [url, f"{url}preview.png"]
        shared = site.ask("share", host="localhost", page="http://localhost/", fragment="#/watch/1")
        assert shared["link"] == f"{url}#/watch/1"
