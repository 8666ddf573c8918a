"""How long a player waits for the board over a whole daily, against the last release.

The release is built from git. `RELEASE_TREE` names a built copy of it, to use instead.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks._harness import Builds, Row, timing_row
from stonetable.daily.calendar import puzzle
from stonetable.games import GAMES
from tools import chromium
from tools.pictures.studio import SKIP_DRAWING
from tools.serving import Server, serving
from tools.wheel import ROOT, using

RELEASE = "3a6ad68"
_DAY = 10
_TAP_INTERVAL = 250
"""In milliseconds: how soon after a move an impatient player taps, and how often after that."""

# It runs in the page, so that the driver's own delays are not counted. A wait lasts from the tap
# that confirms a move until the board is at rest with the reply on it. Meanwhile an impatient
# player taps the piece that they will play next, or the board after their last move.
_PLAY = """async ({ moves, seat, interval }) => {
  const find = (selector) => document.querySelector(selector);
  const sleep = (time) => new Promise((done) => setTimeout(done, time));
  function tap(target) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup", "click"]) {
      const options = { ...at, bubbles: true, cancelable: true, pointerType: "touch", detail: 1 };
      target.dispatchEvent(new PointerEvent(type, options));
    }
  }
  async function choose(selector) {
    await sleep(50);
    dispatchEvent(new PointerEvent("pointercancel"));
    tap(find(selector));
  }
  const atRest = (ply) => new Promise((done) => {
    const check = () => find(`.play[data-ply="${ply}"][data-settled="true"]`) && done();
    new MutationObserver(check).observe(document.body, { attributes: true, subtree: true });
    check();
  });
  const pieceOf = (move) => `[data-piece="${move?.split("@")[0]}"]`;

  let waited = 0;
  await atRest(seat);
  for (let ply = seat; ply < moves.length; ply += 2) {
    const [, cell, facing] = moves[ply].split(/[@:]/);
    if (!find('.play[data-forced="true"]')) {
      await choose(`${pieceOf(moves[ply])}[aria-disabled="false"]`);
      await choose(`[data-cell="${cell}"]`);
    }
    if (facing) await choose(`[data-facing="${facing}"]`);
    await choose(find(".strike") ? ".strike" : `[data-cell="${cell}"]`);
    const began = performance.now();
    const next = pieceOf(moves[ply + 2]);
    const hurry = () => tap(find(`.jade ${next}`) ?? find(next) ?? find(".surface"));
    const taps = interval && setInterval(hurry, interval);
    await atRest(Math.min(ply + 2, moves.length));
    waited += performance.now() - began;
    clearInterval(taps);
  }
  return waited / 1000;
}"""


def measure(builds: Builds) -> Iterator[Row]:
    with (
        serving() as ours,
        _release_served() as release,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        for game in GAMES:
            for view in ("flat", "table"):
                new, old = (_waits(browser, site, game, view) for site in (ours, release))
                board = f"{GAMES[game].title}, {'3D' if view == 'table' else view}"
                players = ("an impatient player's daily", "a patient player's second try")
                for player, *times in zip(players, new, old, strict=False):
                    yield timing_row(f"waiting in {player}: {board}", times[:1], RELEASE, times[1:])


def _waits(browser: Browser, site: str, game: str, view: str) -> list[float]:
    """Seconds of waiting along the par line: impatiently, and on the flat board then patiently."""
    phone: ViewportSize = {"width": 390, "height": 844}
    with browser.new_context(viewport=phone, service_workers="block") as context:
        context.set_default_timeout(120_000)
        for name, value in (("view", view), ("quality", "low")):
            context.add_init_script(f"localStorage['stonetable.preference.{name}'] = '\"{value}\"'")
        page = context.new_page()
        page.goto(f"{site}#/daily/{game}/{_DAY}")
        if view == "table":
            # Drawing in software takes far longer than any phone does.
            page.wait_for_selector("canvas.stage[data-frames]")
            page.evaluate(SKIP_DRAWING)
            return [_play(page, game, _TAP_INTERVAL)]
        first = _play(page, game, _TAP_INTERVAL)
        page.goto(f"{site}#/replay/{game}/{_DAY}")
        return [first, _play(page, game, 0)]


def _play(page: Page, game: str, interval: int) -> float:
    deal = puzzle(GAMES[game], _DAY).deal
    page.wait_for_selector('.play[data-phase="yours"]')
    plan = {"moves": list(deal.line().moves), "seat": deal.seat, "interval": interval}
    return float(page.evaluate(_PLAY, plan))


@contextmanager
def _release_served() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        tree = Path(os.environ.get("RELEASE_TREE") or _build_release(Path(folder)))
        with (
            patch.dict(os.environ, using(tree / "src")),
            Server(f"sqlite:///{folder}/db") as server,
        ):
            yield server.address


def _build_release(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    build = [sys.executable, "-m", "tools.client"]
    subprocess.run(build, cwd=folder, env=using(folder / "src"), stdout=sys.stderr, check=True)
    return folder
