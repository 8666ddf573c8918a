"""The command that lists a game's twists."""

from rich.table import Table

from stonetable.cli.common.options import AsJson, GameName
from stonetable.cli.common.output import console, print_json
from stonetable.games import find_game


def twists(game: GameName, as_json: AsJson = False) -> None:
    """List a game's twists: named sets of house rules, balanced and ready to play."""
    found = find_game(game)
    if as_json:
        print_json([twist._asdict() for twist in found.twists.values()])
        return
    out = console()
    if not found.twists:
        out.print(f"{found.title} has no twists.")
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("twist", no_wrap=True)
    table.add_column("what changes")
    for twist in found.twists.values():
        table.add_row(twist.name, twist.blurb)
    out.print(table, soft_wrap=False)
    out.print(f"\nPlay one: stonetable play {found.name} --twist {next(iter(found.twists))}")
