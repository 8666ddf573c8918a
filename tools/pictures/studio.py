"""Photographs the real game, at any moment of an animation."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from stonetable.api.sessions.session import Session
from tools import chromium
from tools.saves import history_text
from tools.serving import serving

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
# With no GPU, one frame takes seconds.
TIMEOUT = 300_000
# The stage treats a longer time step than this as a stall.
STEP = 250
SKIP_DRAWING = """() => {
  const gl = document.querySelector("canvas.stage").getContext("webgl2");
  const calls = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  for (const call of calls) gl[call] = () => {};
  window.resumeDrawing = () => calls.forEach(call => delete gl[call]);
}"""


@contextmanager
def studio(
    session: Session, width: int = 1100, height: int = 720, scale: int = 2, quality: str = "high"
) -> Iterator[Page]:
    """A page with this game at rest on its table, with `scale` pixels to each CSS pixel."""
    game = session.position.game
    stored = {"history.shown": history_text(session), "preference.quality": json.dumps(quality)}
    with serving() as address, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        # A service worker would answer for the sheet of units, whose files a route supplies.
        page = browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            service_workers="block",
        )
        page.set_default_timeout(TIMEOUT)
        page.clock.install()
        for key, value in stored.items():
            text = json.dumps(value)
            page.add_init_script(f'localStorage["stonetable.{key}"] ??= {text}')
        page.goto(f"{address}#/play/{game}/shown")
        page.wait_for_selector("canvas.stage[data-frames]")
        page.wait_for_selector('.play[data-settled="true"]')
        yield page
        browser.close()


def stop_clock(page: Page) -> None:
    """From now on, nothing moves but by `advance`."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def advance(page: Page, milliseconds: int) -> None:
    for done in range(0, milliseconds, STEP):
        page.clock.fast_forward(min(STEP, milliseconds - done))


def rush(page: Page, milliseconds: int) -> None:
    """As `advance`, but paints the last frame only. Something must still be moving by then."""
    page.evaluate(SKIP_DRAWING)
    advance(page, milliseconds - STEP)
    page.evaluate("resumeDrawing()")
    advance(page, STEP)


def save(page: Page, name: str) -> None:
    """Write `docs/pictures/NAME.jpg`, at half the screenshot's size."""
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    size = (picture.width // 2, picture.height // 2)
    PICTURES.mkdir(exist_ok=True)
    smaller = picture.resize(size, Image.Resampling.LANCZOS)
    smaller.save(PICTURES / f"{name}.jpg", quality=90, subsampling=0, optimize=True)
