"""Measures a rule set's balance: one opponent plays itself, and the results are counted."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, reduce
from math import inf
from typing import Any, NamedTuple

from stonetable.core.game import Opponent, opponent_seed
from stonetable.core.interfaces.balance import Breakdown
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.core.variant import Variant
from stonetable.games import GAMES
from stonetable.selfplay.estimates import Estimate, Ratio, share

_RESULTS = {0: "first", 1: "second", None: "draws"}


class Figures(NamedTuple):
    games: int
    shares: dict[str, Estimate]
    """Shares of games: `first`, `second`, `draws`, and `level` (equal scores, tie-break or not)."""
    means: dict[str, Estimate]
    """`lead` is the first seat's score minus the second's, and `margin` its absolute value."""
    leads: dict[int, Estimate]
    """The share of games that ended at each lead."""
    rows: dict[str, dict[str, Estimate]]
    """The game's own breakdown, by row and column."""

    def to_json(self, breakdown: Breakdown) -> dict[str, Any]:
        """The values, with their intervals under `intervals`, in the same layout."""

        def laid_out(part: int) -> dict[str, Any]:
            def parts(estimates: dict[Any, Estimate]) -> dict[str, Any]:
                return {str(key): estimate[part] for key, estimate in estimates.items()}

            rows = {row: parts(columns) for row, columns in self.rows.items()}
            return parts(self.shares | self.means) | {
                "leads": parts(self.leads),
                breakdown.key: rows,
            }

        return {"games": self.games, **laid_out(0), "intervals": laid_out(1)}


class Totals(NamedTuple):
    """Running totals. Their size does not grow with the number of games."""

    endings: Counter[tuple[str, int]]
    """The number of games with each result and lead."""
    cells: dict[tuple[str, str], Ratio]

    @property
    def games(self) -> int:
        return self.endings.total()

    def plus(self, other: "Totals") -> "Totals":
        cells = dict(self.cells)
        for key, ratio in other.cells.items():
            cells[key] = cells[key].plus(ratio) if key in cells else ratio
        return Totals(self.endings + other.endings, cells)

    def figures(self, breakdown: Breakdown) -> Figures:
        results, leads = Counter[str](), Counter[int]()
        for (result, lead), games in self.endings.items():
            results[result] += games
            leads[lead] += games
        counts = {result: results[result] for result in _RESULTS.values()} | {"level": leads[0]}
        rows: dict[str, dict[str, Estimate]] = {}
        limits = {
            column.key: (-inf if column.is_signed else 0.0, 1.0 if column.is_share else inf)
            for column in breakdown.columns
        }
        for (row, column), ratio in sorted(self.cells.items()):
            rows.setdefault(row, {})[column] = ratio.estimate(*limits[column])
        margins = [(abs(lead), games) for lead, games in leads.items()]
        return Figures(
            self.games,
            {key: share(count, self.games) for key, count in counts.items()},
            {
                "lead": Ratio.of_values(list(leads.items())).estimate(),
                "margin": Ratio.of_values(margins).estimate(least=0.0),
            },
            {lead: share(leads[lead], self.games) for lead in sorted(leads)},
            rows,
        )


EMPTY_TOTALS = Totals(Counter(), {})


@dataclass(frozen=True)
class SelfPlay:
    """A job that plays each numbered deal once under each rules file, and returns the totals."""

    game: str
    variant: str
    rules_files: tuple[object, ...]
    seed: int

    def __call__(self, numbers: range) -> list[Totals]:
        game = GAMES[self.game]
        player = game.opponent(game.balance_spec.player)
        variants = [amended(self.game, self.variant, rules) for rules in self.rules_files]
        return [
            reduce(Totals.plus, (totals_of(play_deal(each, player, self.seed, n)) for n in numbers))
            for each in variants
        ]


def totals_of(end: Position) -> Totals:
    outcome = end.outcome()
    assert outcome is not None
    first, second = end.score
    counts = GAMES[end.game].balance_spec.breakdown.tally(end)
    return Totals(
        Counter([(_RESULTS[outcome.winner], first - second)]),
        {key: Ratio.of_game(*count) for key, count in counts.items() if count[1]},
    )


def play_deal(variant: Variant, player: Opponent, seed: int, number: int) -> Position:
    """The end of a run's numbered deal, with one opponent in both seats."""
    seed = derive_seed(seed, number)
    return play_out(variant.seeded(seed), player, opponent_seed(seed))


def play_out(position: Position, player: Opponent, seed: int) -> Position:
    while not position.over:
        position = position.play(player.choose(position.view(), seed))
    return position


def amended(game: str, variant: str, rules: object) -> Variant:
    """Cached across batches, because opponents build lookup tables once for each rule set."""
    return _amended(game, variant, json.dumps(rules))


@lru_cache(maxsize=16)
def _amended(game: str, variant: str, rules_file: str) -> Variant:
    return GAMES[game].variant(variant, json.loads(rules_file))
