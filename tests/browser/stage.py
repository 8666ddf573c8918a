"""Helpers that open a 3D table and read the stage's diagnostics."""

import io
import math
import statistics

from PIL import Image, ImageChops
from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from tools.pictures.studio import rush, stop_clock

# Antialiasing is optional for a browser, and doubles the cost of a frame in software rendering.
NO_SMOOTHING = """{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, attributes) {
    return getContext.call(this, kind, { ...attributes, antialias: false });
  };
}"""


def at_table(new_player, device="desktop", *, quality="low", **options):
    player = new_player(device, view="table", **options)
    player.prefer(quality=quality)
    player.page.add_init_script(NO_SMOOTHING)
    return player


def sit(player, position, opponent=None, **options):
    """Like `Player.sit`, but waits for the 3D table to replace the flat board."""
    player.sit(position, opponent, **options)
    wait_for_table(player)


def wait_for_table(player):
    expect(player.page.locator("canvas.stage[data-frames]")).to_be_visible()
    player.wait()


def counts(player):
    """Frames drawn so far, the last one's draw calls, and the geometries and textures held."""
    canvas = player.page.locator("canvas.stage")
    said = canvas.evaluate("canvas => ({ ...canvas.dataset })")
    return {name: int(said[name]) for name in ("frames", "calls", "geometries", "textures")}


def picture(player):
    """The page as it is drawn, one pixel to a CSS pixel."""
    return Image.open(io.BytesIO(player.page.screenshot(scale="css"))).convert("RGB")


def table_picture(player):
    """A screenshot of the playing surface, without the focus outline."""
    player.page.evaluate("document.activeElement.blur()")
    box = player.page.locator(".surface").bounding_box()
    return picture(player).crop((0, box["y"], box["width"], box["y"] + box["height"]))


def pixel_difference(first, second):
    """How many pixels plainly differ. One stud covers about 30 on a phone."""
    return sum(ImageChops.difference(first, second).convert("L").histogram()[48:])


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def jade_around(image, x, y, reach):
    """The fraction of a square that is jade green, and that area's offset from the centre."""
    steps = range(-round(reach), round(reach) + 1, 2)
    square = [(dx, dy, image.getpixel((x + dx, y + dy))) for dx in steps for dy in steps]
    green = [(dx, dy) for dx, dy, (r, g, b) in square if g > r + 25 and g > b + 10]
    offset = math.hypot(*map(statistics.fmean, zip(*green, strict=True))) if green else math.inf
    return len(green) / len(square), offset


def push(player, position, seed=0):
    """Simulate another tab saving the game on screen as this one, with its storage event."""
    player.page.evaluate(
        """session => {
          const key = `stonetable.history.${location.hash.split("/").at(-1)}`;
          localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), session }));
          dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        Session(position, None, 0, seed).saved(),
    )


def played(plies, seed):
    """A game of Coterie between two Rivals, so far."""
    position, rival = stonetable.deal("coterie", "even", seed=seed), stonetable.opponent("rival")
    for _ in range(plies):
        position = position.play(rival.choose(position.view(), 0))
    return position


BEFORE_CASCADE = played(10, seed=84)
# It takes b2 by a coterie, b2 takes c2 by another, and c2 takes d2.
CASCADE = "1211@b3"


def in_motion(new_player, position=BEFORE_CASCADE, device="phone", **options):
    """Two players at a table that animates, on a clock that moves only by `advance`."""
    player = at_table(new_player, device, reduced_motion="no-preference", **options)
    player.page.clock.install()
    sit(player, position, seat=0)
    stop_clock(player.page)
    return player


def start_cascade(player, speed=1):
    """Leaves the first tile that is taken in mid-air. A move that was seen before plays faster."""
    player.play(CASCADE)
    expect(player.page.locator('.play[data-ply="11"]')).to_be_attached()
    rush(player.page, 1250 // speed)
    assert not settled(player)


def settled(player):
    return player.page.locator(".play").get_attribute("data-settled") == "true"
