"""Measures what holding a piece is worth, from games in which the seats hold different ones.

Each seat's pieces are drawn at random, so the slope of the result against the difference in how
many of a piece they hold is that piece's own effect, whatever way it helps.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from stonetable.core.game import Game, opponent_seed
from stonetable.core.randomness import derive_seed
from stonetable.games import GAMES
from stonetable.selfplay.balance import amended, play_out
from stonetable.selfplay.estimates import Ratio

MOST_GAMES = 2000
WORTH_NOTE = (
    "Worth is the percentage points of score that a seat gains by holding one more of a unit in "
    "place of an average other. It comes from separate games, with units dealt at random."
)


class Worth(NamedTuple):
    """How much a seat's score (1 for a win) gains by holding a piece in place of another."""

    value: float
    interval: tuple[float, float] | None
    standard: float
    """The value under the standard rules, on the same deals."""


Worths = dict[str, Worth]


@dataclass(frozen=True)
class MixedPlay:
    """A job that plays numbered deals with mixed pieces, and returns the sums for each piece."""

    game: str
    variant: str
    rules: object
    seed: int

    def __call__(self, numbers: range) -> dict[str, Ratio]:
        return added(map(self._play, numbers))

    def _play(self, number: int) -> dict[str, Ratio]:
        game, seed = GAMES[self.game], derive_seed(self.seed, "worth", number)
        spec, dice = game.balance_spec, Random(seed)
        assert spec.holdings is not None
        dealt = amended(self.game, self.variant, self.rules).seeded(seed)
        # Of Random's methods, only `random` is promised to stay the same in every Python.
        start, surplus = spec.holdings.mix(dealt, lambda count: int(dice.random() * count))
        outcome = play_out(start, game.opponent(spec.player), opponent_seed(seed)).outcome()
        assert outcome is not None
        result = 0 if outcome.winner is None else 1 - 2 * outcome.winner
        # Each surplus is centred on the mean of all, and scaled to stay a whole number.
        kinds, total = len(surplus), sum(surplus.values())
        centred = {piece: kinds * count - total for piece, count in surplus.items()}
        return {
            piece: Ratio.of_game(kinds * result * each, 2 * each * each)
            for piece, each in centred.items()
        }


def added(batches: Iterable[Mapping[str, Ratio]]) -> dict[str, Ratio]:
    sums: dict[str, Ratio] = {}
    for batch in batches:
        for piece, ratio in batch.items():
            sums[piece] = sums.get(piece, Ratio()).plus(ratio)
    return sums


def worths_from(sums: Mapping[str, Ratio], standard: Mapping[str, Ratio]) -> Worths:
    """`standard` holds the sums from the same deals under the standard rules."""
    return {
        piece: Worth(*ratio.estimate(-1, 1), standard[piece].estimate(-1, 1).value)
        for piece, ratio in sorted(sums.items())
        if ratio.y
    }


def points(worth: float) -> str:
    return f"{100 * worth:+z.1f}"


def warnings_for(game: Game, worths: Worths) -> list[str]:
    """A sentence for each piece that the rules have put far out."""
    holdings, said = game.balance_spec.holdings, []
    for piece, (value, interval, standard) in worths.items():
        if holdings is None or interval is None:
            continue
        sign = 1 if value > 0 else -1
        is_far_out = min(sign * bound for bound in interval) > holdings.limit
        if is_far_out and sign * (value - standard) > holdings.shift:
            low, high = map(points, interval)
            said.append(
                f"The {piece} is too {'strong' if sign > 0 else 'weak'}: holding it is worth "
                f"{points(value)} percentage points of score ({low} to {high}), "
                f"against {points(standard)} under the standard rules."
            )
    return said


def worths_json(game: Game, worths: Worths) -> dict[str, Any]:
    if game.balance_spec.holdings is None:
        return {}
    return {
        "worth": {piece: each._asdict() for piece, each in worths.items()},
        "warnings": warnings_for(game, worths),
    }
