"""Seats a player at a 3D table, and reads what the stage says of itself."""

from playwright.sync_api import expect


def at_table(visitor, device="desktop", *, quality="low", **options):
    player = visitor(device, view="table", **options)
    player.prefer(quality=quality)
    return player


def sit(player, position, opponent=None, **options):
    """As `Player.sit`, but waits for the table, for which the flat board may stand in at first."""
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
