"""Runs `stonetable balance`, and prints its figures."""

import os

from rich import box
from rich.table import Column, Table
from rich.text import Text

from stonetable.cli.common.files import output_file
from stonetable.cli.common.output import console, print_json
from stonetable.cli.lab.experiment import Experiment
from stonetable.core.errors import StonetableError
from stonetable.core.game import Game
from stonetable.core.interfaces.balance import Breakdown
from stonetable.lab.formatting import MEANS, bounds, give_or_take, number, share_titles
from stonetable.selfplay.balance import EMPTY_TOTALS, Figures, SelfPlay


def run_balance(experiment: Experiment, rules: str | None, report: str | None) -> None:
    game, changes = experiment.game, experiment.read_rules(rules)
    with output_file(report, as_json=experiment.as_json) as write:
        if rules and report and "-" not in (rules, report) and os.path.samefile(rules, report):
            raise StonetableError("The report would overwrite the rules file.")
        # The report compares the changed rules with the standard ones, on the same deals.
        figures = _measure(experiment, ({}, changes) if changes and report else (changes,))
        heading = experiment.heading(figures[-1].games)
        try:
            if experiment.as_json:
                print_json(experiment.header() | figures[-1].to_json(game.balance_spec.breakdown))
            else:
                console().print(heading + (f", with {rules!r}" if rules else ""), style="bold")
                _print_figures(game, figures[-1])
        finally:  # Write the report even if a reader such as `head` has closed the pipe.
            if report is not None:
                from stonetable.lab.report import page

                write(page(game, heading, figures, changes))
    experiment.finish()


def _measure(experiment: Experiment, rules_files: tuple[object, ...]) -> list[Figures]:
    job = SelfPlay(experiment.game.name, experiment.variant, rules_files, experiment.seed)
    totals = [EMPTY_TOTALS for _ in rules_files]
    with experiment.running():
        for batch in experiment.play(job, experiment.games, "Deals"):
            totals = [total.plus(more) for total, more in zip(totals, batch, strict=True)]
    experiment.exit_if_empty(totals[-1].games)
    return [total.figures(experiment.game.balance_spec.breakdown) for total in totals]


def text_table(first: str, *others: str) -> Table:
    columns = [Column(title, justify="right", overflow="fold") for title in others]
    return Table(first, *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def _print_figures(game: Game, figures: Figures) -> None:
    out, breakdown = console(), game.balance_spec.breakdown
    summary = text_table(
        f"The {game.balance_spec.player.title()} against itself", "", "95% interval"
    )
    for key, title in share_titles(game).items():
        summary.add_row(
            title, number(figures.shares[key].value, True), bounds(figures.shares[key], True)
        )
    for key, title in MEANS.items():
        summary.add_row(title, number(figures.means[key].value), bounds(figures.means[key]))
    out.print("", summary, "", _breakdown_table(breakdown, figures), "", sep="\n")
    out.print(breakdown.note, soft_wrap=False)


def _breakdown_table(breakdown: Breakdown, figures: Figures) -> Table:
    rows = text_table(breakdown.row_title, *(column.title for column in breakdown.columns))
    for name, estimates in figures.rows.items():
        cells = [
            Text.assemble(
                number(estimates[key].value, is_share),
                (f" {give_or_take(estimates[key], is_share)}", "dim"),
            )
            if key in estimates
            else ""
            for key, _, is_share, _ in breakdown.columns
        ]
        rows.add_row(name, *cells)
    return rows
