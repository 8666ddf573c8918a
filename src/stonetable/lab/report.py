"""The balance report: one HTML page, with no scripts or external files."""

import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, StrictUndefined

from stonetable.core.game import Game
from stonetable.core.interfaces.balance import Column
from stonetable.lab.formatting import MEANS, bounds, give_or_take, number, share_titles
from stonetable.selfplay.balance import Figures
from stonetable.selfplay.estimates import Estimate


class Chart(NamedTuple):
    """Bars with intervals: for each label, one bar for each set of rules."""

    title: str
    rows: dict[str, list[Estimate | None]]
    is_share: bool
    band: float = 0
    """How far to shade on each side of 0."""

    def place(self, value: float) -> float:
        """A value's position on the axis, in percent. The axis spans every bar and interval."""
        estimates = [estimate for row in self.rows.values() for estimate in row if estimate]
        ends = [end for each in estimates for end in each.interval or [each.value]]
        low, high = min(-self.band, *ends), max(self.band, *ends)
        return round(100 * (value - low) / (high - low or 1), 2)


def page(game: Game, heading: str, runs: Sequence[Figures], changes: Mapping[str, Any]) -> str:
    """Render the report. `runs` holds the standard rules' figures, then any changed rules'."""
    summary = {
        title: [run.shares[key] for run in runs] for key, title in share_titles(game).items()
    }
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        game=game,
        heading=heading,
        runs=runs,
        names=["Standard rules", "Changed rules"][: len(runs)],
        changes=_lines(changes),
        shares=summary,
        means={title: [run.means[key] for run in runs] for key, title in MEANS.items()},
        leads=_leads(runs),
        charts=[_chart(game, column, runs) for column in game.balance_spec.breakdown.columns],
        number=number,
        bounds=bounds,
        give_or_take=give_or_take,
    )


def _lines(changes: Mapping[str, Any]) -> list[str]:
    """Format a rules file as one line for each key, or for each object in a key's list."""
    lines = []
    for key, value in changes.items():
        listed = isinstance(value, list) and all(isinstance(each, dict) for each in value)
        lines += [f"{key}: {json.dumps(each)}" for each in (value if listed else [value])]
    return lines


def _leads(runs: Sequence[Figures]) -> Chart:
    seen = sorted({lead for run in runs for lead in run.leads})
    # Coterie's leads are all even, or all odd: leave no empty columns for the others.
    step = 1 if len({lead % 2 for lead in seen}) > 1 else 2
    rows = {
        f"{lead:+}" if lead else "0": [run.leads.get(lead) for run in runs]
        for lead in range(seen[0], seen[-1] + 1, step)
    }
    return Chart("Final scores", rows, is_share=True)


def _chart(game: Game, column: Column, runs: Sequence[Figures]) -> Chart:
    labels = sorted({label for run in runs for label in run.rows})
    rows = {label: [run.rows.get(label, {}).get(column.key) for run in runs] for label in labels}
    tunables = game.balance_spec.tunables
    band = tunables.tolerance if tunables and tunables.column == column.key else 0
    return Chart(column.title, rows, column.is_share, band)
