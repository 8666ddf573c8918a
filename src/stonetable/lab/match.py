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
from stonetable.lab.players import Player, describe, find_player
from stonetable.selfplay.pairs import Pairs, elo


class Played(NamedTuple):
    """One game. Each figure is A's, or is for A and then B."""

    half_points: int
    seconds: tuple[float, float]
    moves: tuple[int, int]
    record: str
    """As a line of JSON, if records are kept."""


Pair = tuple[Played, Played]


@dataclass(frozen=True)
class Match:
    """A job for the workers. Pair number n is the same whoever plays it."""

    game: str
    variant: str
    names: tuple[str, str]
    seed: int
    keep_records: bool = False

    def __call__(self, numbers: range) -> list[Pair | StonetableError]:
        """A bot's fault ends the list, so the pairs before it count, however they were batched."""
        pairs: list[Pair | StonetableError] = []
        try:
            self._players()  # Imported before any game, since an import may draw on `random`.
            for number in numbers:
                pairs.append((self._play(number, 0), self._play(number, 1)))
        except StonetableError as error:
            pairs.append(error)
        return pairs

    def _players(self) -> list[Player]:
        return [find_player(GAMES[self.game], name)[1] for name in self.names]

    def _play(self, number: int, seat_of_a: int) -> Played:
        position = GAMES[self.game].variant(self.variant).seeded(derive_seed(self.seed, number))
        seeds = [derive_seed(self.seed, number, seat_of_a, side) for side in "AB"]
        # A user's bot that draws on `random` is then as repeatable as the rest.
        random.seed(seeds[0])
        players = self._players()  # A bot that is a class remembers nothing of other games.
        seconds, moves = [0.0, 0.0], [0, 0]

        def record() -> str:
            order = -1 if seat_of_a else 1
            cast = {"players": self.names[::order], "seeds": seeds[::order]}
            return json.dumps(position.record() | cast)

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
        return Played(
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
        raise StonetableError(f"raised {describe(error)}") from None
    spent = perf_counter() - start
    if not isinstance(move, str):
        raise StonetableError(f"returned {type(move).__name__}, and not a move as text.")
    try:
        return position.play(move), spent
    except StonetableError as error:
        raise StonetableError(f"played {quote(move)}: {error}") from None


class Standing(NamedTuple):
    """A match so far. It never changes, so Ctrl-C cannot catch it half updated."""

    pairs: Pairs = Pairs()
    results: tuple[int, ...] = (0, 0, 0)
    """A's losses, draws and wins."""
    seconds: tuple[float, ...] = (0.0, 0.0)
    moves: tuple[int, ...] = (0, 0)

    @property
    def games(self) -> int:
        return sum(self.results)

    def plus(self, pair: Pair) -> "Standing":
        points = [game.half_points for game in pair]
        return Standing(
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
