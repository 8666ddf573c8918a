"""The search for settings under which every row of a game's breakdown comes out about level."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from stonetable.core.interfaces.balance import Tunables
from stonetable.core.randomness import derive_seed
from stonetable.selfplay.balance import Figures

MOST_ROUNDS = 24
_LONGEST_STEP = 3

Settings = dict[str, int]


class Round(NamedTuple):
    settings: Settings
    seed: int
    figures: Figures
    errors: dict[str, float]
    """Each row's figure, which should be near 0."""
    fresh: bool
    """Whether its deals were kept out of the search, so that its figures are not flattered."""

    @property
    def worst(self) -> str:
        return max(self.errors, key=lambda row: abs(self.errors[row]))

    @property
    def error(self) -> float:
        return abs(self.errors[self.worst])


def search(
    tunables: Tunables, start: Settings, seed: int, measure: Callable[[Settings, int], Figures]
) -> Iterator[Round]:
    """Yield each round as it ends. The first is the start. The last is the answer, and is fresh.

    The search keeps to one set of deals, so that rounds differ only by their settings.
    """

    def run(settings: Settings, seed: int, *, fresh: bool) -> Round:
        figures = measure(settings, seed)
        errors = {row: columns[tunables.column].value for row, columns in figures.rows.items()}
        return Round(settings, seed, figures, errors, fresh)

    tried: list[Round] = []
    settings: Settings | None = start
    while settings is not None and len(tried) < MOST_ROUNDS:
        yield (latest := run(settings, seed, fresh=False))
        if latest.error <= tunables.tolerance:
            yield (latest := run(settings, derive_seed(seed, "check", len(tried)), fresh=True))
            if latest.error <= tunables.tolerance:
                return
        tried.append(latest)
        seen = [each.settings for each in tried]
        # When the latest round leads nowhere new, go back to the best one that does.
        origins = [latest, *sorted(tried, key=lambda each: each.error)]
        proposals = (each for origin in origins for each in _proposals(tunables, origin))
        settings = next((each for each in proposals if each not in seen), None)
    best = min(tried, key=lambda each: each.error)
    yield run(best.settings, derive_seed(seed, "last check"), fresh=True)


def _proposals(tunables: Tunables, origin: Round) -> Iterator[Settings]:
    """All the rows that are out, turned together; then each alone by one notch, worst first."""

    def turned(row: str, most: int) -> int:
        error = origin.errors[row]
        notches = min(most, max(1, round(abs(error) / tunables.gain)))
        setting = origin.settings[row] + (-notches if error > 0 else notches)
        return min(max(setting, tunables.span[0]), tunables.span[-1])

    out = [row for row, error in origin.errors.items() if abs(error) > tunables.tolerance]
    yield origin.settings | {row: turned(row, _LONGEST_STEP) for row in out}
    for row in sorted(out, key=lambda row: -abs(origin.errors[row])):
        yield origin.settings | {row: turned(row, 1)}
