"""The command that shows a day's puzzle."""

import datetime
from typing import Annotated

import typer

from stonetable.cli.common.options import AsJson, GameName
from stonetable.cli.common.output import console, print_json, print_view
from stonetable.core.perspective import Perspective
from stonetable.daily.calendar import Puzzle, date_of, number_of, parse_date, puzzle
from stonetable.daily.sharing import title
from stonetable.games import find_game

Date = Annotated[
    str | None, typer.Option(metavar="YYYY-MM-DD", help="The daily's date. Default: today.")
]


def puzzle_on(game: str, date: str | None) -> Puzzle:
    day = datetime.date.today() if date is None else parse_date(date)
    return puzzle(find_game(game), number_of(day))


def daily(
    game: GameName,
    date: Date = None,
    spoil: Annotated[bool, typer.Option("--spoil", help="Show par, and the par line.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a day's puzzle. With --json, its par and its par line too."""
    deal, par = puzzle_on(game, date)
    day = date_of(deal.number).isoformat()
    if as_json:
        facts = {"date": day, "number": deal.number, "seat": deal.seat, "seed": deal.seed}
        print_json({**facts, "par": par, "record": deal.line().record()})
        return
    out, rival = console(), deal.opponent.title
    out.print(f"{title(deal)}, {day}", style="bold")
    out.print(f"You move {'second' if deal.seat else 'first'}, against the {rival}.\n")
    print_view(deal.start.view(deal.seat), Perspective.against(rival, deal.seat))
    if spoil:
        out.print(f"\nPar is a win by {par}: {' '.join(deal.line().moves)}")
    else:
        when = "" if date is None else f" --date {day}"
        out.print(f"\nPlay it: stonetable play {deal.game.name} --daily{when}")
