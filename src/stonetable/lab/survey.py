"""What `balance` plays: each deal under each set of rules, with all that its report needs."""

import json
import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.game import opponent_seed
from stonetable.core.interfaces.balance import GAMES_ROW, Counts
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.games import GAMES
from stonetable.lab.players import find_opponent
from stonetable.lab.worth import added
from stonetable.selfplay.balance import EMPTY_TOTALS, Totals, amended, play_deal, totals_of
from stonetable.selfplay.comparison import Comparison, measure
from stonetable.selfplay.estimates import Ratio

COMEBACKS = (GAMES_ROW, "comebacks")


class Example(NamedTuple):
    """A game that the report may show. Of two, the earlier deal is kept."""

    number: int
    moves: tuple[str, ...]


class Tally(NamedTuple):
    """Running totals for one set of rules. Their size does not grow with the number of games."""

    totals: Totals = EMPTY_TOTALS
    course: Mapping[str, Ratio] = {}
    """The `comebacks`, and the first seat's lead after each number of moves."""
    against_first: Comparison = Comparison()
    by_lead: Mapping[int, Example] = {}
    by_deficit: Mapping[int, Example] = {}
    """By the furthest that the winner was behind."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.totals.plus(other.totals),
            added([self.course, other.course]),
            self.against_first.plus(other.against_first),
            _earliest(self.by_lead, other.by_lead),
            _earliest(self.by_deficit, other.by_deficit),
        )


def _earliest(one: Mapping[int, Example], other: Mapping[int, Example]) -> dict[int, Example]:
    return {**one, **{key: min(each, one.get(key, each)) for key, each in other.items()}}


def leads_of(end: Position) -> dict[int, int]:
    """The first seat's lead whenever both seats have moved equally often, and at the end."""
    history = end.history()
    return {len(each.moves): each.score[0] - each.score[1] for each in [*history[::2], end]}


def halfway(moves: int) -> int:
    return moves // 4 * 2


def _winners_sign(end: Position) -> int:
    outcome = end.outcome()
    return 0 if outcome is None or outcome.winner is None else 1 - 2 * outcome.winner


def comeback(end: Position) -> tuple[int, int]:
    """Whether the seat that was behind at half-way won, and whether either was behind."""
    lead = leads_of(end)[halfway(len(end.moves))]
    return int(lead * _winners_sign(end) < 0), int(lead != 0)


class Batch(NamedTuple):
    tallies: list[Tally]
    records: str


@dataclass(frozen=True)
class Survey:
    """A job that plays each numbered deal under each of `rules_files`."""

    game: str
    variant: str
    rules_files: tuple[object, ...]
    seed: int
    opponent: str
    paired: bool = False
    """Whether to compare each of the others with the first, deal by deal."""
    saved: range = range(0)
    """The rules files whose records are kept."""

    def __call__(self, numbers: range) -> Batch | StonetableError:
        """A bot's fault is returned and not raised, so that no runner tries the batch again."""
        tallies, records = [Tally() for _ in self.rules_files], []
        try:
            for number in numbers:
                ends = [self._play(rules, number) for rules in self.rules_files]
                counts = [_counts(end) for end in ends] if self.paired else []
                for index, end in enumerate(ends):
                    pair = counts and index and Comparison.of_deal(counts[0], counts[index])
                    tallies[index] = tallies[index].plus(_tally(end, number, pair or Comparison()))
                records += [self._record(ends[index], number) for index in self.saved]
        except StonetableError as error:
            return error
        return Batch(tallies, "".join(records))

    def _play(self, rules: object, number: int) -> Position:
        random.seed(derive_seed(self.seed, number))  # A user's bot may draw from it.
        player = find_opponent(GAMES[self.game], self.opponent)
        return play_deal(amended(self.game, self.variant, rules), player, self.seed, number)

    def _record(self, end: Position, number: int) -> str:
        seed = opponent_seed(derive_seed(self.seed, number))
        return (
            json.dumps(end.record() | {"players": [self.opponent] * 2, "seeds": [seed] * 2}) + "\n"
        )


def _counts(end: Position) -> Counts:
    return measure(end) | {COMEBACKS: comeback(end)}


def _tally(end: Position, number: int, comparison: Comparison) -> Tally:
    leads, example = leads_of(end), Example(number, end.moves)
    course = {str(ply): Ratio.of_game(lead, 1) for ply, lead in leads.items()}
    course["comebacks"] = Ratio.of_game(*comeback(end))
    sign = _winners_sign(end)
    deficit = max(-sign * lead for lead in leads.values())
    by_lead = {leads[len(end.moves)]: example}
    return Tally(totals_of(end), course, comparison, by_lead, {deficit: example})
