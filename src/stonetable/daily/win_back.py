"""Finds a late move of a lost daily from which the player can still win.

The day's replies are fixed, so only the player's moves branch. The search tries the moves that gain
most at once, because a win made of those is one that a person can find. Its cost is counted in the
opponent's replies and never in time, so every machine finds the same win.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.position import Position
from stonetable.daily.best_lines import follows_replies
from stonetable.daily.calendar import Deal
from stonetable.daily.tries import outcome_for
from stonetable.daily.wording import title


class Beam(NamedTuple):
    width: int
    """How many positions go on to the player's next turn."""
    moves: int
    """How many moves are tried from each."""


NATURAL = Beam(width=12, moves=4)
WIDE = Beam(width=24, moves=12)
WIDE_REWIND_REPLIES = 1_000
"""How many replies a rewind may spend on the wide search, once the natural one has failed."""
WIDE_OUTLOOK_REPLIES = 100
"""The same for the check after a move. It is enough to look closely at the last few moves."""

_POINT = 1_000
"""A point of score, in units of the tie-break."""


class Rewind(NamedTuple):
    ply: int
    """How many moves of the lost game stand."""
    win: Position
    """The end of a game that begins with them, and that the player wins."""


class WinSearch:
    """Searches of one day, which share the replies that they have worked out."""

    def __init__(self, deal: Deal) -> None:
        self._deal, self._seat, self._seed = deal, deal.seat, deal.seed
        self._answered: dict[tuple[str, ...], Position] = {}
        self.exhaustive = False
        """Whether the last search tried every line. Only then does its failure prove a loss."""

    @property
    def replies(self) -> int:
        return len(self._answered)

    def rewind(self, end: Position) -> Rewind:
        """The latest of the player's turns with a natural win, or else with any that is found."""
        check_lost(self._deal, end)
        # The player's first turn is the deal itself, which comes last.
        turns = end.history()[self._seat + 2 : -1 : 2]
        # 1. A natural win from an earlier move is better than a strange one from a later move.
        for turn in reversed(turns):
            if win := self.win_from(turn, NATURAL):
                return Rewind(len(turn.moves), win)
        # 2. Try less obvious moves, as far back as the budget allows.
        limit = self.replies + WIDE_REWIND_REPLIES
        for turn in reversed(turns):
            if win := self.win_from(turn, WIDE, limit):
                return Rewind(len(turn.moves), win)
        # 3. The par line always wins. It starts from the deal, unless the player began along it.
        par_line = self._deal.line()
        if on_line := [turn for turn in turns if leads_to(turn, par_line)]:
            return Rewind(len(on_line[-1].moves), par_line)
        win = self.win_from(par_line.history()[self._seat], NATURAL)
        return Rewind(min(self._seat, len(end.moves)), win or par_line)

    def outlook(self, position: Position, known: Iterable[Position] = ()) -> Position | None:
        """A win from the player's turn: a `known` one that is still in reach, or a new one."""
        return (
            next((win for win in known if leads_to(position, win)), None)
            or self.win_from(position, NATURAL)
            or self.win_from(position, WIDE, self.replies + WIDE_OUTLOOK_REPLIES)
        )

    def win_from(self, turn: Position, beam: Beam, limit: int | None = None) -> Position | None:
        """The end of a win from the player's turn. It gives up once `replies` reaches `limit`."""
        positions, self.exhaustive = [turn], True
        while positions:
            going_on = []
            for position in positions:
                options = list(islice(self.obvious_moves(position), beam.moves))
                self.exhaustive &= len(options) == len(position.legal_moves)
                for option in options:
                    if limit is not None and self.replies >= limit:
                        self.exhaustive = False
                        return None
                    after = self.answered(option)
                    if not after.over:
                        going_on.append(after)
                    elif outcome_for(self._seat, after) > 0:
                        return after
            self.exhaustive &= len(going_on) <= beam.width
            positions = sorted(going_on, key=self._lead, reverse=True)[: beam.width]
        return None

    def obvious_moves(self, position: Position) -> Iterator[Position]:
        """The position after each move, greatest gain first. Of facings that gain alike, one."""
        seen = set()
        leads = [(self._lead(after), after) for after in map(position.play, position.legal_moves)]
        for lead, after in sorted(leads, key=lambda each: (-each[0], each[1].moves[-1])):
            placement = after.moves[-1].partition(":")[0]
            if (placement, lead) not in seen:
                seen.add((placement, lead))
                yield after

    def answered(self, position: Position) -> Position:
        """The position after the opponent's reply, if the game goes on."""
        if position.over:
            return position
        if position.moves not in self._answered:
            reply = self._deal.opponent.choose(position.view(), self._seed)
            self._answered[position.moves] = position.play(reply)
        return self._answered[position.moves]

    def _lead(self, position: Position) -> int:
        seat, tie_break = self._seat, self._deal.game.daily.tie_break
        score, extra = position.score, tie_break(position) if tie_break else (0, 0)
        return _POINT * (score[seat] - score[1 - seat]) + extra[seat] - extra[1 - seat]


def leads_to(position: Position, end: Position) -> bool:
    return end.moves[: len(position.moves)] == position.moves


def check_lost(deal: Deal, end: Position) -> None:
    """Raise an error unless `end` is a finished game of the day that the player did not win."""
    name, record, start = title(deal), end.record(), deal.start.record()
    if any(record.get(key) != start.get(key) for key in ("game", "variant", "rules", "deal")):
        raise StonetableError(f"That game does not begin with the deal of {name}.")
    if end.moves and not follows_replies(deal, end):
        raise StonetableError(f"That game's replies are not the {deal.opponent.title}'s in {name}.")
    if not end.over:
        raise StonetableError("That game is not finished, so there is nothing to win back yet.")
    if outcome_for(deal.seat, end) > 0:
        raise StonetableError("That game was won, so there is nothing to win back.")
