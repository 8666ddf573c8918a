"""The command that lists a game's opponents."""

from rich.table import Table

from stonetable.cli.common.options import AsJson, GameName
from stonetable.cli.common.output import console, print_json
from stonetable.core.formats.ratings import ratings
from stonetable.games import find_game


def opponents(game: GameName, as_json: AsJson = False) -> None:
    """List a game's opponents, weakest first, with their ratings."""
    found = find_game(game)
    ladder = list(zip(found.opponents.values(), ratings(found), strict=True))
    if as_json:
        print_json(
            [{**rating, "title": each.title, "blurb": each.blurb} for each, rating in ladder]
        )
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("opponent", no_wrap=True)
    table.add_column("Elo", justify="right", no_wrap=True)
    table.add_column("step", justify="right", no_wrap=True)
    table.add_column("character")
    for opponent, rating in ladder:
        elo, step = rating["elo"], rating["step"]
        score = f"{step['score']:.0%}" if step else ""
        table.add_row(opponent.name, "" if elo is None else str(elo), score, opponent.blurb)
    out = console()
    out.print(table)
    out.print("\nThe step is an opponent's score against the one before it.")
    out.print(f"Play one: stonetable play {found.name} --opponent {ladder[0][0].name}")
