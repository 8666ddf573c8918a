"""The stills on the home screen's cards: a close view of each game's real table."""

import io

from PIL import Image
from playwright.sync_api import Page

from tools.node import WEB

SIZE = (800, 500)
MOST_BYTES = 22_000
"""Every first visit loads the stills, so each gets the best quality that fits in this."""

_BOUNDS = """(cells) => {
  const boxes = cells.map((cell) =>
    document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect());
  const sides = (side) => boxes.map((box) => box[side]);
  return [Math.min(...sides("left")), Math.min(...sides("top")), Math.max(...sides("right"))];
}"""


def save_still(page: Page, game: str, cells: list[str], headroom: float = 0) -> None:
    """Write the game's `still.avif`. It is as wide as `cells`, and starts at the highest of them.

    `headroom` is a share of the width to add above, for pieces that stand taller than their cell.
    """
    left, top, right = page.evaluate(_BOUNDS, cells)
    width = right - left
    height = width * SIZE[1] / SIZE[0]
    shot = page.screenshot(
        clip={"x": left, "y": top - headroom * width, "width": width, "height": height}
    )
    picture = Image.open(io.BytesIO(shot)).convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
    (WEB / "src" / "games" / game / "still.avif").write_bytes(_compressed(picture))


def _compressed(picture: Image.Image) -> bytes:
    for quality in range(60, 0, -3):
        file = io.BytesIO()
        picture.save(file, "AVIF", quality=quality, speed=4)
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    raise ValueError(f"The still does not fit in {MOST_BYTES} bytes.")
