"""Bulwark's pictures: a strike being aimed in a siege, and the sheet of units."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page

import stonetable
from stonetable.api.sessions.session import Session
from tools.node import npm
from tools.pictures.stills import save_still
from tools.pictures.studio import save, studio

SEED = 431
MOVES = (
    "lancer@c2:SW pikeman@e1:NW archer@c3:NW berserker@d3:N slinger@a3:E slinger@b3:E axeman@d5:N "
    "axeman@a2:NW ram@b5:NW crossbowman@c5:W pikeman@a4:S knight@e4:S ballista@a1:N tower@d1"
)
AIM = ('[data-piece="swordsman"]', '[data-cell="d4"]', '[data-facing="E"]')


def aiming(page: Page) -> None:
    page.emulate_media(reduced_motion="reduce")
    for target in AIM:
        page.locator(target).first.dispatch_event("click")
    page.evaluate("() => new Promise(requestAnimationFrame)")
    save(page, "bulwark")
    # Numbers and arrows mean nothing yet to someone choosing a game.
    marks = page.locator(".labels, [data-facing]")
    marks.evaluate_all("all => all.forEach(each => each.style.visibility = 'hidden')")
    save_still(page, "bulwark", ["b5", "b3", "e3"], headroom=0.04)


def sheet(page: Page) -> None:
    with tempfile.TemporaryDirectory() as built:
        flags = ["--config=vite.sheet.mjs", f"--outDir={built}", "--logLevel=error"]
        npm("exec", "--", "vite", "build", "src/games/bulwark/sheet", *flags)
        page.route(
            "**/sheet/**",
            lambda route: route.fulfill(path=Path(built, route.request.url.split("/sheet/")[1])),
        )
        page.goto(page.evaluate("new URL('sheet/index.html', location).href"))
        page.wait_for_selector("canvas.stage[data-frames]")
        save(page, "units")


def session() -> Session:
    position = stonetable.deal("bulwark", "siege", seed=SEED)
    for move in MOVES.split():
        position = position.play(move)
    return Session(position, stonetable.opponent("squire"), position.to_move, 0)


def main() -> None:
    with studio(session()) as page:
        aiming(page)
        page.set_viewport_size({"width": 1260, "height": 730})
        sheet(page)


if __name__ == "__main__":
    main()
