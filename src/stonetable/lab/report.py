"""The balance report: one HTML page, with no scripts or external files."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from stonetable.core.display import picture
from stonetable.core.game import Game
from stonetable.core.interfaces.balance import Column
from stonetable.core.interfaces.house_rules import CellMap
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position
from stonetable.lab import formatting
from stonetable.lab.runs import Run
from stonetable.lab.worth import WORTH_NOTE, warnings_for
from stonetable.library import svg
from stonetable.selfplay.balance import Figures
from stonetable.selfplay.estimates import Estimate
from stonetable.selfplay.findings import verdict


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


class Step(NamedTuple):
    picture: str
    caption: str


def page(heading: str, player: str, runs: Sequence[Run]) -> str:
    """Render the report. `runs` holds the standard rules, and then any changed rules."""
    game, figures = runs[0].game, [run.figures for run in runs]
    changed = [each.subject.lower() for run in runs for each in game.changes(run.start.view())]
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        game=game,
        heading=heading,
        player=player,
        runs=runs,
        subjects=runs[1:] or runs,
        names=[run.name for run in runs],
        changed=changed,
        summary=formatting.summary_rows(runs),
        leads=_leads(figures),
        course=_course(runs),
        worth=_worth(runs, changed),
        worth_note=WORTH_NOTE,
        charts=[
            _chart(game, each, figures, changed) for each in game.balance_spec.breakdown.columns
        ],
        steps=_steps,
        strike_maps=_strike_maps,
        verdict=verdict,
        warnings_for=warnings_for,
        number=formatting.number,
        bounds=formatting.bounds,
        give_or_take=formatting.give_or_take,
    )


def _strike_maps(maps: tuple[CellMap, CellMap]) -> list[str]:
    """The old map and the new, at one scale."""
    reach = picture.reach_of([*maps[0], *maps[1]])
    drawn = [picture.at(60, 60, picture.cell_map(each, 105, reach, picture.IVORY)) for each in maps]
    return [picture.picture(120, "Strike diagram", [each], width=120) for each in drawn]


def _steps(game: Game, end: Position) -> list[Step]:
    seats, steps = Perspective.by_colour(), []
    for position in end.history():
        turn = position.last_turn
        caption = game.presenter.tell(turn, seats) if turn else "The deal. Jade moves first."
        if position.over:
            caption += f" {game.presenter.verdict(position.view(), seats)}"
        steps.append(Step(svg(position), caption))
    return steps


def _course(runs: Sequence[Run]) -> Chart:
    courses = [run.course for run in runs]
    rows = {str(ply): [course.get(ply) for course in courses] for ply in courses[0]}
    # A narrower axis would make a tenth of a point look like a trend.
    return Chart("The lead over time", rows, is_share=False, band=1)


def _in_order(labels: set[str], changed: Sequence[str]) -> list[str]:
    return sorted(labels, key=lambda label: (label not in changed, label))


def _worth(runs: Sequence[Run], changed: Sequence[str]) -> Chart:
    rows: dict[str, list[Estimate | None]] = {
        label: [Estimate(*run.worths[label][:2]) if label in run.worths else None for run in runs]
        for label in _in_order({label for run in runs for label in run.worths}, changed)
    }
    return Chart("What a unit is worth", rows, is_share=True)


def _leads(runs: Sequence[Figures]) -> Chart:
    seen = sorted({lead for run in runs for lead in run.leads})
    # Coterie's leads are all even, or all odd: leave no empty columns for the others.
    step = 1 if len({lead % 2 for lead in seen}) > 1 else 2
    rows = {
        f"{lead:+}" if lead else "0": [run.leads.get(lead) for run in runs]
        for lead in range(seen[0], seen[-1] + 1, step)
    }
    return Chart("Final scores", rows, is_share=True)


def _chart(game: Game, column: Column, runs: Sequence[Figures], changed: Sequence[str]) -> Chart:
    labels = _in_order({label for run in runs for label in run.rows}, changed)
    rows = {label: [run.rows.get(label, {}).get(column.key) for run in runs] for label in labels}
    tunables = game.balance_spec.tunables
    band = tunables.tolerance if tunables and tunables.column == column.key else 0
    return Chart(column.title, rows, column.is_share, band)
