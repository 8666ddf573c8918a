"""The command that shows a day's puzzle."""

import datetime
from typing import Annotated

import typer

from stonetable.cli.common.options import AsJson, GameName
from stonetable.cli.common.output import console, print_json, print_view
from stonetable.cli.common.records import read_record
from stonetable.core.perspective import Perspective
from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import Deal, Puzzle, date_of, number_of, puzzle
from stonetable.daily.dates import read_date
from stonetable.daily.win_back import Rewind, WinSearch
from stonetable.daily.wording import title
from stonetable.games import find_game

Date = Annotated[
    str | None, typer.Option(metavar="YYYY-MM-DD", help="The daily's date. Default: today.")
]


def puzzle_on(game: str, date: str | None) -> Puzzle:
    day = read_date("today" if date is None else date, datetime.date.today())
    return puzzle(find_game(game), number_of(day))


def daily(
    game: GameName,
    date: Date = None,
    spoil: Annotated[
        bool, typer.Option("--spoil", help="Show par, the par line and the best line known.")
    ] = False,
    rewind: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="A game of the day that you did not win. Finds a late move to win it back from.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a day's puzzle. With --json, its par, its par line and its best line too."""
    deal, par = puzzle_on(game, date)
    day = date_of(deal.number).isoformat()
    best = best_line(deal)
    rewound = None if rewind is None else WinSearch(deal).rewind(read_record(rewind))
    if as_json:
        facts = {"date": day, "number": deal.number, "seat": deal.seat, "seed": deal.seed}
        known = {"margin": deal.margin(best), "record": best.record()}
        answer = {**facts, "par": par, "record": deal.line().record(), "best": known}
        if rewound:
            answer["rewind"] = {"ply": rewound.ply, "record": rewound.win.record()}
        print_json(answer)
        return
    out, rival = console(), deal.opponent.title
    out.print(f"{title(deal)}, {day}", style="bold")
    if rewound:
        _print_rewind(deal, rewound, spoil=spoil)
        return
    out.print(f"You move {'second' if deal.seat else 'first'}, against the {rival}.")
    out.print(f"This is a hard day. {deal.hard}\n" if deal.hard else "")
    print_view(deal.start.view(deal.seat), Perspective.against(rival, deal.seat))
    if spoil:
        out.print(f"\nPar is a win by {par}: {' '.join(deal.line().moves)}")
        out.print(
            f"The best line known, found knowing the replies, wins by {deal.margin(best)}: "
            f"{' '.join(best.moves)}"
        )
    else:
        when = "" if date is None else f" --date {day}"
        out.print(f"\nPlay it: stonetable play {deal.game.name} --daily{when}")


def _print_rewind(deal: Deal, rewound: Rewind, *, spoil: bool) -> None:
    out, (ply, win) = console(), rewound
    out.print(f"A win is known from move {ply + 1}.\n")
    view = win.history()[ply].view(deal.seat)
    print_view(view, Perspective.against(deal.opponent.title, deal.seat))
    moves = " ".join(win.moves[ply:])
    out.print(f"\nIt goes: {moves}" if spoil else "\nAdd --spoil to see its moves.")
