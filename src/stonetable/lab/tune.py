"""Searches for settings that bring the tuned figure of every breakdown row close to 0."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from stonetable.core.interfaces.balance import Tunables
from stonetable.core.randomness import derive_seed
from stonetable.selfplay.balance import Figures

MAX_ROUNDS = 24
_MAX_STEPS = 3

Settings = dict[str, int]


class Round(NamedTuple):
    settings: Settings
    seed: int
    figures: Figures
    errors: dict[str, float]
    """Each row's figure, which should be near 0."""
    fresh: bool
    """Whether it used deals that the search never saw, so that its figures are not overfitted."""

    @property
    def worst(self) -> str:
        return max(self.errors, key=lambda row: abs(self.errors[row]))

    @property
    def error(self) -> float:
        return abs(self.errors[self.worst])


def search(
    tunables: Tunables, start: Settings, seed: int, measure: Callable[[Settings, int], Figures]
) -> Iterator[Round]:
    """Yield each round as it ends. The first uses `start`. The last is the result, on new deals.

    The search reuses one set of deals, so that rounds differ only by their settings.
    """

    def run(settings: Settings, seed: int, *, fresh: bool) -> Round:
        figures = measure(settings, seed)
        errors = {row: columns[tunables.column].value for row, columns in figures.rows.items()}
        return Round(settings, seed, figures, errors, fresh)

    tried: list[Round] = []
    settings: Settings | None = start
    while settings is not None and len(tried) < MAX_ROUNDS:
        yield (latest := run(settings, seed, fresh=False))
        if latest.error <= tunables.tolerance:
            yield (latest := run(settings, derive_seed(seed, "check", len(tried)), fresh=True))
            if latest.error <= tunables.tolerance:
                return
        tried.append(latest)
        seen = [each.settings for each in tried]
        # If every step from the latest round has been tried, step from the best earlier one.
        origins = [latest, *sorted(tried, key=lambda each: each.error)]
        proposals = (each for origin in origins for each in _proposals(tunables, origin))
        settings = next((each for each in proposals if each not in seen), None)
    best = min(tried, key=lambda each: each.error)
    yield run(best.settings, derive_seed(seed, "last check"), fresh=True)


def _proposals(tunables: Tunables, origin: Round) -> Iterator[Settings]:
    """Adjust every row outside the tolerance together, then each by one step, worst first."""

    def adjusted(row: str, max_steps: int) -> int:
        error = origin.errors[row]
        steps = min(max_steps, max(1, round(abs(error) / tunables.gain)))
        setting = origin.settings[row] + (-steps if error > 0 else steps)
        return min(max(setting, tunables.span[0]), tunables.span[-1])

    outside = [row for row, error in origin.errors.items() if abs(error) > tunables.tolerance]
    yield origin.settings | {row: adjusted(row, _MAX_STEPS) for row in outside}
    for row in sorted(outside, key=lambda row: -abs(origin.errors[row])):
        yield origin.settings | {row: adjusted(row, 1)}
