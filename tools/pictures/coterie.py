"""Coterie's picture: the second wave of a cascade, while the tile flips in its gold ring."""

from playwright.sync_api import Page

import stonetable
from stonetable.api.sessions.session import Session
from tools.pictures.stills import save_still
from tools.pictures.studio import advance, rush, save, stop_clock, studio

SEED, PLIES = 69, 8
TILE, CELL = "0211", "c3"
# Milliseconds from the move, by the times in web/src/games/coterie/three/choreography.ts.
MOMENT = 1795


def session() -> Session:
    position = stonetable.deal("coterie", "even", seed=SEED)
    rival = stonetable.opponent("rival")
    for _ in range(PLIES):
        position = position.play(rival.choose(position.view(), 0))
    return Session(position, rival, position.to_move, 0)


def aim(page: Page) -> None:
    page.click(f'[data-piece="{TILE}"][aria-disabled="false"]')
    page.hover(f'[data-cell="{CELL}"]')


def main() -> None:
    with studio(session()) as page:
        stop_clock(page)
        aim(page)
        advance(page, 500)
        page.click(f'[data-cell="{CELL}"]')
        page.wait_for_selector(f'.play[data-ply="{PLIES + 1}"]')
        rush(page, MOMENT)
        save(page, "coterie")
        save_still(page, "coterie", ["c3", "a2", "d2"], headroom=0.02)


if __name__ == "__main__":
    main()
