"""The command that shows an endgame."""

import datetime
from typing import Annotated

import typer

from stonetable.cli.common.options import AsJson, GameName
from stonetable.cli.common.output import console, print_json, print_view
from stonetable.coaching.catalogue import endgames, numbered
from stonetable.coaching.challenges import forecast
from stonetable.coaching.explanations import play_out
from stonetable.coaching.grading import LEVELS, grade
from stonetable.core.errors import StonetableError
from stonetable.core.perspective import Perspective
from stonetable.daily.calendar import date_of, number_of
from stonetable.daily.dates import read_date
from stonetable.daily.endgames import daily_endgames, endgame_on
from stonetable.games import find_game


def endgame(
    game: GameName,
    number: Annotated[
        int | None, typer.Option(metavar="N", help="From 1, easiest first. Default: 1.")
    ] = None,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="That day's endgame, or today's.")
    ] = None,
    spoil: Annotated[bool, typer.Option("--spoil", help="Show the solution.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show an endgame in which exactly one move wins. With --json, its solution too."""
    found, dated = find_game(game), {}
    if date is None:
        number = 1 if number is None else number
        chosen, count = numbered(found, number), len(endgames(found))
        start, level, theme = chosen.position(found), chosen.level, chosen.theme
        title, option = f"endgame {number} of {count}", f"--number {number}"
    elif number is None:
        number = number_of(read_date(date, datetime.date.today()))
        start, count = endgame_on(found, number), len(daily_endgames(found))
        graded, dated = grade(start), {"date": date_of(number).isoformat()}
        assert graded is not None
        level, theme = graded.level, graded.theme
        title, option = f"daily endgame No. {number}, {dated['date']}", f"--date {dated['date']}"
    else:
        raise StonetableError("--number and --date each choose an endgame. Give only one.")
    end = play_out(start, found.analyst.hint(start.view()))[-1]
    solution = list(end.moves[len(start.moves) :])
    if as_json:
        facts = {"number": number, "count": count, "level": level, "theme": theme, **dated}
        print_json({**facts, "record": start.record(), "solution": solution})
        return
    out, perspective = console(), Perspective.against("Coach", start.to_move)
    out.print(f"{found.title} {title}, level {level} of {len(LEVELS)}", style="bold")
    out.print("It is your move, and exactly one move wins.\n")
    print_view(start.view(), perspective)
    if spoil:
        label = found.coach.wording.themes.get(theme, "The solution")
        out.print(f"\n{label}: {' '.join(solution)}")
        out.print(forecast(end, perspective))
    else:
        out.print(f"\nThe solution: stonetable endgame {found.name} {option} --spoil")
