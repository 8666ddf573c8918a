"""The exported site, from a plain file server, under a sub-path."""

import shutil
import threading
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import stonetable
from stonetable.daily.calendar import date_of, puzzle
from stonetable.export import contents
from stonetable.export.folder import write_folder
from stonetable.export.modules import browser_needs
from stonetable.games import GAMES
from tests.browser import stage, test_flat
from tests.browser.test_bulwark_marks import threats_after, threats_shown
from tests.browser.test_daily import (  # noqa: F401
    LINE,
    TO_DAILY,
    card,
    moment,
    on_day,
    second_tab,
    test_the_par_line_makes_exactly_par,
)
from tests.browser.test_win_back import test_a_lost_daily_is_won_back_with_a_solid_medal  # noqa: F401
from tests.daily.entries import on_par_line
from tests.export.exporting import DAY, gzipped
from tools.hosting import hosting

START = stonetable.deal("coterie", seed=1)


@pytest.fixture
def host(exported):
    with hosting(exported) as host:
        yield host
    assert [path for path, status in host.answered if status >= 400] == []


@pytest.fixture
def site(host):
    return host.address


@pytest.fixture
def release_python(host):
    """An event that blocks the download of Python's files until it is set."""
    gate = threading.Event()
    host.admits = lambda path: not path.startswith("python-") or gate.wait()
    yield gate
    gate.set()


def installed(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


def play_on(player):
    position = player.position("coterie")
    player.play(position.legal_moves[0])
    player.wait(len(position.moves) + 2)


@pytest.mark.soak
@pytest.mark.parametrize(("game", "opponent"), [("coterie", "curator"), ("bulwark", "warden")])
def test_a_whole_game(new_player, game, opponent):
    test_flat.test_a_whole_game(new_player, "phone", game, opponent)


@pytest.mark.parametrize("game", ["coterie", "bulwark"])
def test_the_3d_table_shows_within_its_budget_before_python(new_player, host, release_python, game):
    player = stage.at_table(new_player, "phone", timezone_id="UTC")
    player.page.clock.set_fixed_time(moment(DAY))
    player.open()
    expect(card(player, game)).to_have_attribute("data-day", str(DAY))
    player.press(card(player, game).locator(TO_DAILY))
    stage.wait_for_table(player)
    expect(player.page.get_by_role("progressbar")).to_have_attribute("value", "0")
    # The first tap asks for the sounds too, but nothing waits for them.
    paths = {path or "index.html" for path, _ in host.answered if not path.startswith("sounds/")}
    assert gzipped(host.folder / path for path in paths) < 350_000


def test_bulwark_marks_its_threats_before_python(on_day, release_python):  # noqa: F811
    player = on_day()
    player.open("daily/bulwark")
    player.wait()
    ply = int(player.page.locator(".play").get_attribute("data-ply"))
    position = puzzle(GAMES["bulwark"], DAY).deal.line().history()[ply]
    move = next(move for move in position.legal_moves if threats_after(position, move))
    player.aim(move)
    assert threats_shown(player).keys() == threats_after(position, move).keys()
    expect(player.page.get_by_role("progressbar")).to_have_attribute("value", "0")


def test_a_first_game_a_daily_and_a_lesson_show_before_python_and_after_a_reload(
    on_day,  # noqa: F811
    release_python,
):
    player = on_day()
    for route in ("play/coterie", "daily/coterie"):
        player.open()
        player.open(route)
        player.wait(1)
        player.page.reload()
        player.wait(1)
    player.open("learn/bulwark")
    expect(player.page.locator(".badge")).to_contain_text("Lesson 1")


def test_an_early_move_is_queued_through_a_failed_download_and_its_retry(on_day, host):  # noqa: F811
    host.admits = lambda path: not path.endswith(".wasm")
    player = on_day(device="phone")
    player.open("daily/coterie")
    player.wait(1)
    expect(player.page.locator(".engine")).to_contain_text("could not be loaded")
    player.play(LINE.moves[1])
    expect(player.page.locator(".engine")).to_contain_text("Your move is kept")
    # Another move would be shown, and not played.
    expect(player.cell("a1")).to_have_css("pointer-events", "none")
    host.admits = lambda path: True
    player.press(player.button("Try again"))
    player.wait(3)
    assert player.stored(f"daily.coterie.{DAY}") == on_par_line("coterie", DAY, 3).text()
    expect(player.page.locator(".engine")).to_have_count(0)


def test_an_engine_that_cannot_run_says_so_and_the_move_outlives_leaving_and_a_reload(on_day, host):  # noqa: F811
    player = on_day(device="phone")
    page, engine = player.page, player.page.locator(".engine")
    # An old browser, too, refuses to compile it.
    page.context.route("**/*.wasm", lambda route: route.fulfill(body=b"\0asm\2\0\0\0"))
    player.open("daily/coterie")
    expect(engine).to_contain_text("could not start in this browser")
    player.wait(1)
    player.play(LINE.moves[1])
    expect(engine).to_contain_text("Your move is kept")
    player.press(player.button("Home"))
    expect(engine).not_to_contain_text("Your move is kept")
    page.reload()
    player.open("daily/coterie")
    expect(engine).to_contain_text("Your move is kept")
    page.context.unroute("**/*.wasm")
    page.reload()
    player.wait(3)
    assert player.stored(f"daily.coterie.{DAY}") == on_par_line("coterie", DAY, 3).text()


def test_after_one_visit_it_works_offline_and_never_asks_another_origin(on_day, host):  # noqa: F811
    host.unknown = (".mjs", ".wasm")  # As with nginx, unless it is told.
    player = on_day(DAY + 100)  # Long after the last precomputed daily.
    page, asked, refused = player.page, [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda line: "Content Security" in line.text and refused.append(line.text))
    player.open()
    expect(card(player)).to_have_attribute("data-day", str(DAY + 100))
    installed(player)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    devtools.send("Network.clearBrowserCache")

    host.admits = lambda path: False
    page.evaluate("localStorage.setItem('stonetable.preference.view', '\"table\"')")
    player.prefer(quality="low")
    with page.expect_worker() as worker:
        page.reload()
    player.press(card(player, "bulwark").locator(TO_DAILY))
    stage.wait_for_table(player)
    assert page.evaluate("fetch('sounds/knock.wav').then((response) => response.ok)")

    assert any(url.endswith(".wasm") for url in asked)
    assert [url for url in asked if not url.startswith((host.address, "data:", "blob:"))] == []
    assert refused == []
    # The same server by another name is another origin, and the policy bars it.
    host.admits, host.answered[:] = lambda path: True, []
    elsewhere = urljoin(host.address.replace("127.0.0.1", "localhost"), "manifest.json")
    attempt = "url => fetch(url, { mode: 'no-cors' }).then(() => 'fetched', () => 'barred')"
    assert [each.evaluate(attempt, elsewhere) for each in (page, worker.value)] == ["barred"] * 2


def test_a_dead_worker_is_replaced_and_the_game_goes_on(new_player):
    player = new_player()
    player.sit(START, "rival")
    # End the worker without telling the page, as a phone that is low on memory would.
    player.page.workers[0].evaluate(
        "() => { (self.fate = new BroadcastChannel('fate')).onmessage = () => close() }"
    )
    with player.page.expect_worker():
        player.page.evaluate("new BroadcastChannel('fate').postMessage('')")
    play_on(player)


@pytest.fixture
def version_b(monkeypatch, tmp_path):
    """A build with different Python and styles, but the same version number."""
    needs = browser_needs()
    frames = "stonetable/api/wire/frames.py"
    needs.files[frames] = needs.files[frames].replace(b"perspective.names[seat],", b"'Version B',")
    client = shutil.copytree(contents.CLIENT, tmp_path / "client", ignore=lambda *_: ["runtime"])
    (styles,) = client.glob("assets/index-*.css")
    (client / "assets" / "b.css").write_text(styles.read_text() + "body { --version: B }")
    page = client / "index.html"
    page.write_text(page.read_text().replace(styles.name, "b.css"))
    styles.unlink()
    monkeypatch.setattr(contents, "CLIENT", client)
    monkeypatch.setattr(contents, "browser_needs", lambda: needs)
    monkeypatch.setattr(contents, "span", lambda today: [today])
    return contents.site_files(date_of(DAY))


UPDATE = """async () => {
  const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
  while (installing?.state === "installing") {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }
  return (installing ?? waiting)?.state ?? "redundant";
}"""


def test_a_new_version_installs_atomically_and_not_during_a_game(
    new_player, host, tmp_path, version_b
):
    host.folder = shutil.copytree(host.folder, tmp_path / "published")
    player = new_player()
    page = player.page
    player.sit(START, "rival")
    installed(player)
    page.evaluate("window.undisturbed = true")

    host.answered.clear()
    host.admits = lambda path: not path.endswith("stonetable.zip")
    write_folder(host.folder, version_b)
    assert page.evaluate(UPDATE) == "redundant"
    host.admits = lambda path: True
    assert page.evaluate(UPDATE) == "installed"
    assert not any(path.endswith(".wasm") for path, _ in host.answered)

    other = second_tab(player)
    other.open()
    expect(card(other)).to_be_visible()
    play_on(player)
    expect(page.locator(".scoreboard")).not_to_contain_text("Version B")
    assert page.evaluate("window.undisturbed")
    other.page.close()

    saved = player.position("coterie")
    host.admits = lambda path: False
    # A request that arrives as Chromium stops a worker would put off its replacement.
    page.evaluate("setInterval(() => fetch('manifest.json').catch(() => {}), 10)")
    player.press(player.button("Home"))
    expect(page.locator("body")).to_have_css("--version", "B")
    player.press(card(player).locator('[data-tile="continue"]'))
    expect(page.locator(".scoreboard")).to_contain_text("Version B")
    assert player.position("coterie") == saved
    assert len(page.evaluate("caches.keys()")) == 1
