"""A match: two players, on pairs of games that swap seats."""

import json
import random
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from stonetable.core.errors import StonetableError, quote
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.games import GAMES
from stonetable.lab.players import Player, describe_error, find_player
from stonetable.selfplay.pairs import Pairs, elo


class GameResult(NamedTuple):
    """One game's result. `half_points` is player A's, and each tuple holds A's and then B's."""

    half_points: int
    seconds: tuple[float, float]
    moves: tuple[int, int]
    record: str
    """The record as a line of JSON, or empty if records are not kept."""


Pair = tuple[GameResult, GameResult]


@dataclass(frozen=True)
class Match:
    """A job that plays pairs of games. A pair's result depends only on its number."""

    game: str
    variant: str
    names: tuple[str, str]
    seed: int
    keep_records: bool = False

    def __call__(self, numbers: range) -> list[Pair | StonetableError]:
        """Play the pairs. A bot's error is returned last, so that earlier pairs still count."""
        pairs: list[Pair | StonetableError] = []
        try:
            self._players()  # Import bots before seeding, since an import may use `random`.
            for number in numbers:
                pairs.append((self._play(number, 0), self._play(number, 1)))
        except StonetableError as error:
            pairs.append(error)
        return pairs

    def _players(self) -> list[Player]:
        return [find_player(GAMES[self.game], name)[1] for name in self.names]

    def _play(self, number: int, seat_of_a: int) -> GameResult:
        position = GAMES[self.game].variant(self.variant).seeded(derive_seed(self.seed, number))
        seeds = [derive_seed(self.seed, number, seat_of_a, side) for side in "AB"]
        # Seed `random`, so that a user's bot that uses it is repeatable.
        random.seed(seeds[0])
        players = self._players()  # A bot that is a class gets a new instance for each game.
        seconds, moves = [0.0, 0.0], [0, 0]

        def record() -> str:
            order = -1 if seat_of_a else 1
            metadata = {"players": self.names[::order], "seeds": seeds[::order]}
            return json.dumps(position.record() | metadata)

        while not position.over:
            side = position.to_move ^ seat_of_a
            try:
                position, spent = _take_turn(position, players[side], seeds[side])
            except StonetableError as error:
                raise StonetableError(
                    f"In game {2 * number + seat_of_a + 1}, at move {len(position.moves) + 1}, "
                    f"{quote(self.names[side])} {error}\nThe record up to that move:\n{record()}"
                ) from None
            seconds[side] += spent
            moves[side] += 1
        outcome = position.outcome()
        winner = outcome.winner if outcome else None
        return GameResult(
            1 if winner is None else 2 * (winner == seat_of_a),
            (seconds[0], seconds[1]),
            (moves[0], moves[1]),
            record() if self.keep_records else "",
        )


def _take_turn(position: Position, player: Player, seed: int) -> tuple[Position, float]:
    view, start = position.view(), perf_counter()
    try:
        move: object = player(view, seed)
    except (Exception, SystemExit) as error:
        raise StonetableError(f"raised {describe_error(error)}") from None
    spent = perf_counter() - start
    if not isinstance(move, str):
        raise StonetableError(f"returned {type(move).__name__}, and not a move as text.")
    try:
        return position.play(move), spent
    except StonetableError as error:
        raise StonetableError(f"played {quote(move)}: {error}") from None


class MatchTotals(NamedTuple):
    """A match's running totals. Immutable, so that Ctrl-C cannot leave them half updated."""

    pairs: Pairs = Pairs()
    results: tuple[int, ...] = (0, 0, 0)
    """A's losses, draws and wins."""
    seconds: tuple[float, ...] = (0.0, 0.0)
    moves: tuple[int, ...] = (0, 0)

    @property
    def games(self) -> int:
        return sum(self.results)

    def plus(self, pair: Pair) -> "MatchTotals":
        points = [game.half_points for game in pair]
        return MatchTotals(
            self.pairs.plus(sum(points)),
            tuple(count + points.count(result) for result, count in enumerate(self.results)),
            tuple(map(sum, zip(self.seconds, *(game.seconds for game in pair), strict=True))),
            tuple(map(sum, zip(self.moves, *(game.moves for game in pair), strict=True))),
        )

    def to_json(self, names: tuple[str, str]) -> dict[str, Any]:
        losses, draws, wins = self.results
        interval = self.pairs.interval()
        sides = {name: [side for side in (0, 1) if names[side] == name] for name in names}
        return {
            "games": self.games,
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "pairs": self.pairs.counts,
            "score": self.pairs.score,
            "interval": interval,
            "elo": elo(self.pairs.score),
            "elo_interval": [elo(bound) for bound in interval],
            "ms_per_move": {
                name: 1000 * sum(self.seconds[s] for s in own) / sum(self.moves[s] for s in own)
                for name, own in sides.items()
            },
        }
