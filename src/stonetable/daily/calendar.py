"""Chooses each day's deal. Released days must never change, so neither may these results."""

import json
import pkgutil
from datetime import date
from functools import cache, lru_cache
from typing import Any, NamedTuple

from stonetable.core.errors import StonetableError, quote
from stonetable.core.game import DEFAULT_VARIANT, Game, Opponent, PackageFile
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed

FIRST_DAY = date(2026, 12, 1)
SHIPPED_DAYS = 730
"""How many days a game's calendar file holds."""

_SATURDAY = 5
_CANDIDATES = 1_000
"""The search's limit. It is ample even for Coterie's first seat, which wins one game in twelve."""


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise StonetableError(f"{quote(text)} is no date. Write one as YYYY-MM-DD.") from None


def number_of(day: date) -> int:
    """
    >>> number_of(date(2026, 12, 25))
    25
    """
    return (day - FIRST_DAY).days + 1


def date_of(number: int) -> date:
    return date.fromordinal(FIRST_DAY.toordinal() + number - 1)


def _is_weekend(number: int) -> bool:
    return date_of(number).weekday() >= _SATURDAY


def why_hard(game: Game, number: int) -> str:
    """Why a day is hard, or nothing if it is an ordinary one."""
    return game.daily.hard_weekend if _is_weekend(number) else ""


class Deal(NamedTuple):
    """One candidate deal for a day's puzzle."""

    game: Game
    number: int
    candidate: int

    @property
    def start(self) -> Position:
        return self.game.variant(DEFAULT_VARIANT).seeded(self._derive(self.candidate))

    @property
    def seat(self) -> int:
        """The player's seat."""
        rules = self.game.daily
        seat = rules.weekend_seat if _is_weekend(self.number) else rules.weekday_seat
        return self._derive(self.candidate, "seat") & 1 if seat is None else seat

    @property
    def hard(self) -> str:
        return why_hard(self.game, self.number)

    @property
    def opponent(self) -> Opponent:
        return self.game.opponent(self.game.daily.opponent)

    @property
    def seed(self) -> int:
        """The opponent's seed. It depends only on the day, so it reveals nothing about the deal."""
        return self._derive("opponent")

    def line(self) -> Position:
        """The end of the game when the opponent plays both sides."""
        position, opponent, seed = self.start, self.opponent, self.seed
        while not position.over:
            position = position.play(opponent.choose(position.view(), seed))
        return position

    def margin(self, position: Position) -> int:
        return position.score[self.seat] - position.score[1 - self.seat]

    def _derive(self, *parts: int | str) -> int:
        return derive_seed("daily", self.game.name, self.number, *parts)


class Puzzle(NamedTuple):
    deal: Deal
    par: int


def search(game: Game, number: int) -> Puzzle:
    """The first of the day's candidates that the player's side wins on score."""
    for candidate in range(_CANDIDATES):
        deal = Deal(game, number, candidate)
        if (par := deal.margin(deal.line())) > 0:
            return Puzzle(deal, par)
    raise StonetableError(
        f"{game.title} has no daily {number}: the player's side won none of {_CANDIDATES:,} deals."
    )


def read_days(game: Game, file: PackageFile | None) -> list[Any]:
    """The rows of one of the game's data files, one for each day. There are none without a file."""
    if file is None:
        return []
    try:
        days: list[Any] = json.loads(pkgutil.get_data(*file) or b"")
    except (OSError, ValueError) as error:
        # Not a `StonetableError`: callers would blame the player's input or saved game for it.
        raise OSError(
            f"{game.title}'s {file.name} is missing or damaged. Install Stonetable again."
        ) from error
    return days


@cache
def shipped(game: Game) -> list[list[int]]:
    """The [candidate, par] of each day in the game's calendar file, if it registers one."""
    return read_days(game, game.calendar)


@lru_cache(maxsize=64)
def puzzle(game: Game, number: int) -> Puzzle:
    if number < 1:
        raise StonetableError(f"There is no daily before {FIRST_DAY}, which is day 1.")
    if number > len(shipped(game)):
        return search(game, number)
    candidate, par = shipped(game)[number - 1]
    return Puzzle(Deal(game, number, candidate), par)
