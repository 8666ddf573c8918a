"""A match: two players, on pairs of games that swap seats."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from stonetable.core.errors import StonetableError, quote
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.lab.notices import SlowMoveWatch
from stonetable.lab.turns import Answer, Players, PlayersDiedError, TimedPlayers
from stonetable.selfplay.balance import amended
from stonetable.selfplay.pairs import Pairs, elo

MOST_FORFEITS = 10
"""A match ends with the pair that holds this many."""


class Forfeit(NamedTuple):
    game: int
    """Its number in the match, from 1."""
    name: str
    message: str
    record: str
    """The record up to the move that was not made, as a line of JSON."""


class GameResult(NamedTuple):
    """One game's result. `half_points` is player A's, and each tuple holds A's and then B's."""

    half_points: int
    seconds: tuple[float, float]
    moves: tuple[int, int]
    record: str
    """The record as a line of JSON, or empty if records are not kept."""
    forfeit: Forfeit | None = None


@dataclass(frozen=True)
class Match:
    """A job that plays pairs of games. A pair's result depends only on its number."""

    game: str
    variant: str
    names: tuple[str, str]
    seed: int
    keep_records: bool = False
    move_time: float | None = None
    rules: object = None
    saved: int = 0
    """How many games an earlier run has played. The job's numbers start at the pair after them."""

    def __call__(self, numbers: range) -> list[GameResult | StonetableError]:
        """Play the pairs' games. An error is returned last, so that earlier pairs still count."""
        players = Players() if self.move_time is None else TimedPlayers(self.move_time)
        results: list[GameResult | StonetableError] = []
        forfeits = 0
        try:
            with SlowMoveWatch() as watch:
                for number in numbers:
                    first = 2 * (number + self.saved // 2)
                    indices = range(max(first, self.saved), first + 2)
                    games = [self._play(players, watch, index) for index in indices]
                    results += games
                    forfeits += sum(bool(game.forfeit) for game in games)
                    if forfeits >= MOST_FORFEITS:
                        break
        except StonetableError as error:
            results.append(error)
        return results

    def start(self, index: int) -> Position:
        """The deal of a game, counted from 0. A has seat 0 in the even games."""
        return amended(self.game, self.variant, self.rules).seeded(
            derive_seed(self.seed, index // 2)
        )

    def labels(self, index: int) -> dict[str, Any]:
        """What a saved game holds besides its record. The lists are by seat."""
        order = -1 if index % 2 else 1
        return {
            "players": list(self.names[::order]),
            "seeds": self._seeds(index)[::order],
            "match_seed": self.seed,
        }

    def _seeds(self, index: int) -> list[int]:
        return [derive_seed(self.seed, *divmod(index, 2), side) for side in "AB"]

    def _play(
        self, players: Players, watch: SlowMoveWatch, index: int, retry: bool = True
    ) -> GameResult:
        position, seeds, seat_of_a = self.start(index), self._seeds(index), index % 2
        players.begin(self.game, self.names, seeds[0])
        game, seconds, moves = index + 1, [0.0, 0.0], [0, 0]
        forfeit: Forfeit | None = None

        def record() -> str:
            reason = {"forfeit": forfeit.message} if forfeit else {}
            return json.dumps(position.record() | self.labels(index) | reason)

        while not position.over:
            side, move = position.to_move ^ seat_of_a, len(position.moves) + 1
            name = self.names[side]
            watch.start_turn(name, game, move)
            try:
                answer = players.ask(side, position.view(), seeds[side])
            except PlayersDiedError:
                if retry:  # The process may have been killed through no fault of the player's.
                    return self._play(players, watch, index, retry=False)
                answer = Answer("", 0, "ended its process.")
            finally:
                watch.end_turn()
            seconds[side] += answer.seconds
            moves[side] += 1
            position, fault = _after(position, answer)
            if fault:
                message = f"In game {game}, at move {move}, {quote(name)} {fault}"
                forfeit = Forfeit(game, name, message, record())
                position = position.resign(position.to_move)
        return GameResult(
            half_points_of(position, seat_of_a),
            (seconds[0], seconds[1]),
            (moves[0], moves[1]),
            record() if self.keep_records else "",
            forfeit,
        )


def half_points_of(end: Position, seat: int) -> int:
    outcome = end.outcome()
    winner = outcome.winner if outcome else None
    return 1 if winner is None else 2 * (winner == seat)


def _after(position: Position, answer: Answer) -> tuple[Position, str]:
    """The next position, or this one and what was wrong with the answer."""
    if answer.fault:
        return position, answer.fault
    try:
        return position.play(answer.move), ""
    except StonetableError as error:
        return position, f"played {quote(answer.move)}: {error}"


class MatchTotals(NamedTuple):
    """A match's running totals. Immutable, so that Ctrl-C cannot leave them half updated."""

    pairs: Pairs = Pairs()
    results: tuple[int, ...] = (0, 0, 0)
    """A's losses, draws and wins."""
    seconds: tuple[float, ...] = (0.0, 0.0)
    moves: tuple[int, ...] = (0, 0)
    by_seat: tuple[int, ...] = (0, 0)
    """A's half points in each seat."""
    forfeits: tuple[Forfeit, ...] = ()

    @property
    def games(self) -> int:
        return sum(self.results)

    def plus(self, pair: Sequence[GameResult]) -> "MatchTotals":
        points = [game.half_points for game in pair]
        return MatchTotals(
            self.pairs.plus(sum(points)),
            tuple(count + points.count(result) for result, count in enumerate(self.results)),
            tuple(map(sum, zip(self.seconds, *(game.seconds for game in pair), strict=True))),
            tuple(map(sum, zip(self.moves, *(game.moves for game in pair), strict=True))),
            tuple(map(sum, zip(self.by_seat, points, strict=True))),
            (*self.forfeits, *(game.forfeit for game in pair if game.forfeit)),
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
            "by_seat": [half_points / self.games for half_points in self.by_seat],
            "forfeits": {name: sum(each.name == name for each in self.forfeits) for name in names},
            "interval": interval,
            "elo": elo(self.pairs.score),
            "elo_interval": [elo(bound) for bound in interval],
            "ms_per_move": {name: self._ms_per_move(own) for name, own in sides.items()},
        }

    def _ms_per_move(self, sides: list[int]) -> float | None:
        """None if no move was timed. A saved game holds no times."""
        moves = sum(self.moves[side] for side in sides)
        return 1000 * sum(self.seconds[side] for side in sides) / moves if moves else None
