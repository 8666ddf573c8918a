"""The README's animations: a cascade and a crystal breaking, on a phone.

Software rendering is too slow to film, so the page's clock is stopped and moved frame by frame.
"""

import io

from PIL import Image
from playwright.sync_api import Page

from tools.pictures import bulwark, coterie
from tools.pictures.studio import PICTURES, advance, stop_clock, studio

PHONE = (390, 664)
QUALITY = "low"
"""With no GPU, a hundred frames at the high tier take minutes."""
FRAME = 60
"""Milliseconds from one frame to the next."""
HOLD_FIRST, HOLD_LAST = 1200, 2200
"""Milliseconds for reading the preview, and then the caption."""
MOST_FRAMES = 150
BREAK = ('[data-piece="swordsman"]', '[data-cell="c4"]', '[data-facing="SW"]')


def record(page: Page, name: str, commit: str) -> None:
    """Write `docs/pictures/NAME.webp`, from a press on `commit` until the table is at rest."""
    advance(page, 1000)
    frames = [_frame(page)]
    page.locator(commit).first.dispatch_event("click")
    page.wait_for_selector('.play[data-settled="false"]')
    while page.get_attribute(".play", "data-settled") == "false":
        if len(frames) == MOST_FRAMES:
            raise RuntimeError(f"The {name} has not ended after {MOST_FRAMES} frames.")
        advance(page, FRAME)
        frames.append(_frame(page))
    frames[0].save(
        PICTURES / f"{name}.webp",
        save_all=True,
        append_images=frames[1:],
        duration=[HOLD_FIRST, *[FRAME] * (len(frames) - 2), HOLD_LAST],
        quality=80,
        minimize_size=True,
    )


def _frame(page: Page) -> Image.Image:
    # CSS animations ignore the stopped clock, so each is shown at its end.
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def main() -> None:
    with studio(coterie.session(), *PHONE, scale=1, quality=QUALITY) as page:
        stop_clock(page)
        coterie.aim(page)
        record(page, "cascade", f'[data-cell="{coterie.CELL}"]')
    with studio(bulwark.session(), *PHONE, scale=1, quality=QUALITY) as page:
        stop_clock(page)
        for target in BREAK:
            page.locator(target).first.dispatch_event("click")
        record(page, "shatter", ".strike")


if __name__ == "__main__":
    main()
