"""The command that shows an endgame."""

from typing import Annotated

import typer

from stonetable.cli.common.options import AsJson, GameName
from stonetable.cli.common.output import console, print_json, print_view
from stonetable.coaching.catalogue import endgames, numbered
from stonetable.coaching.challenges import forecast
from stonetable.coaching.explanations import play_out
from stonetable.coaching.grading import LEVELS
from stonetable.core.perspective import Perspective
from stonetable.games import find_game


def endgame(
    game: GameName,
    number: Annotated[int, typer.Option(metavar="N", help="From 1, easiest first.")] = 1,
    spoil: Annotated[bool, typer.Option("--spoil", help="Show the solution.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show an endgame in which exactly one move wins. With --json, its solution too."""
    found = find_game(game)
    chosen, count = numbered(found, number), len(endgames(found))
    start = chosen.position(found)
    end = play_out(start, found.analyst.hint(start.view()))[-1]
    solution = list(end.moves[len(start.moves) :])
    if as_json:
        facts = {"number": number, "count": count, "level": chosen.level, "theme": chosen.theme}
        print_json({**facts, "record": start.record(), "solution": solution})
        return
    out, perspective = console(), Perspective.against("Coach", start.to_move)
    title = f"{found.title} endgame {number} of {count}, level {chosen.level} of {len(LEVELS)}"
    out.print(title, style="bold")
    out.print("It is your move, and exactly one move wins.\n")
    print_view(start.view(), perspective)
    if spoil:
        out.print(f"\n{found.coach.wording.themes[chosen.theme]}: {' '.join(solution)}")
        out.print(forecast(end, perspective))
    else:
        out.print(f"\nThe solution: stonetable endgame {found.name} --number {number} --spoil")
