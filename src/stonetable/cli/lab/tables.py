"""Prints the lab's figures as tables."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from stonetable.cli.common.output import console
from stonetable.core.game import Game
from stonetable.lab.formatting import bounds, give_or_take, number, summary_rows
from stonetable.lab.runs import Run
from stonetable.lab.worth import WORTH_NOTE, Worths, points, warnings_for
from stonetable.selfplay.estimates import Estimate


def text_table(first: str, *others: str) -> Table:
    columns = [Column(Text(title), justify="right", overflow="fold") for title in others]
    return Table(
        Column(Text(first)), *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False
    )


def _cell(estimate: Estimate | None, is_share: bool) -> Text:
    if estimate is None:
        return Text()
    margin = f" {give_or_take(estimate, is_share)}"
    return Text.assemble(number(estimate.value, is_share), (margin, "dim"))


def worth_cell(worths: Worths, row: str) -> Text:
    if row not in worths:
        return Text()
    value, interval, _ = worths[row]
    margin = f" ±{50 * (interval[1] - interval[0]):.1f}" if interval else ""
    return Text.assemble(points(value), (margin, "dim"))


def print_warnings(game: Game, worths: Worths) -> None:
    if worths:
        console().print(WORTH_NOTE, soft_wrap=False)
    for warning in warnings_for(game, worths):
        console().print(f"Warning: {warning}", style="bold red", soft_wrap=False)


def print_runs(runs: Sequence[Run], player: str) -> None:
    """The summary, with a column for each run if there are several, and then each breakdown."""
    out, alone = console(), len(runs) == 1
    titles = ["", "95% interval"] if alone else [run.name for run in runs]
    summary = text_table(f"The {player} against itself", *titles)
    for title, estimates, is_share in summary_rows(runs):
        if not alone:
            summary.add_row(title, *(_cell(each, is_share) for each in estimates))
        elif only := estimates[0]:
            summary.add_row(title, number(only.value, is_share), bounds(only, is_share))
    out.print("", summary, sep="\n")
    for run in runs:
        if not alone:
            out.print(f"\n{run.name}", style="bold")
        out.print("", _breakdown_table(run), "", sep="\n")
        out.print(run.game.balance_spec.breakdown.note, soft_wrap=False)
        if run.worths:
            worths = text_table(run.game.balance_spec.breakdown.row_title, "worth")
            for name in run.worths:
                worths.add_row(name, worth_cell(run.worths, name))
            out.print("", worths, "", sep="\n")
        print_warnings(run.game, run.worths)


def _breakdown_table(run: Run) -> Table:
    breakdown = run.game.balance_spec.breakdown
    rows = text_table(breakdown.row_title, *(each.title for each in breakdown.columns))
    for name, estimates in run.figures.rows.items():
        cells = [_cell(estimates.get(each.key), each.is_share) for each in breakdown.columns]
        rows.add_row(name, *cells)
    return rows
