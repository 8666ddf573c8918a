"""Formats figures for the terminal and the HTML report."""

from collections.abc import Sequence

from stonetable.core.game import Game
from stonetable.lab.runs import Run
from stonetable.selfplay.estimates import Estimate

MEANS = {"lead": "Mean lead of the first seat", "margin": "Mean margin"}


def share_titles(game: Game) -> dict[str, str]:
    first, second = game.presenter.seats
    return {
        "first": f"{first} wins",
        "second": f"{second} wins",
        "draws": "Drawn",
        "level": "Level on score",
    }


def summary_rows(runs: Sequence[Run]) -> list[tuple[str, list[Estimate | None], bool]]:
    """The figures of every game: a title, an estimate for each run, and whether it is a share."""
    rows: list[tuple[str, list[Estimate | None], bool]] = []
    for key, title in share_titles(runs[0].game).items():
        rows.append((title, [run.figures.shares[key] for run in runs], True))
    rows.append(("Comebacks", [run.comebacks for run in runs], True))
    for key, title in MEANS.items():
        rows.append((title, [run.figures.means[key] for run in runs], False))
    return rows


def number(value: float, is_share: bool = False) -> str:
    return f"{value:z.1%}" if is_share else f"{value:z.3f}"


def bounds(estimate: Estimate, is_share: bool = False) -> str:
    """
    >>> bounds(Estimate(0.5, (0.49, 0.51)), is_share=True)
    '49.0% to 51.0%'
    """
    return " to ".join(number(bound, is_share) for bound in estimate.interval or ())


def give_or_take(estimate: Estimate, is_share: bool = False) -> str:
    if estimate.interval is None:
        return ""
    half_width = max(abs(bound - estimate.value) for bound in estimate.interval)
    return f"±{number(half_width, is_share)}"
