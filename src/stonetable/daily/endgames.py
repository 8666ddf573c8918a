"""Each day's endgame. A released day must always mean the same position."""

import pkgutil
from functools import cache
from typing import NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.game import DEFAULT_VARIANT, Game
from stonetable.core.position import Position
from stonetable.daily.calendar import FIRST_DAY, SHIPPED_DAYS, date_of
from stonetable.daily.move_codes import decode

WEEKDAY_LEVELS = (1, 2, 3, 4, 4, 5, 2)
"""From Monday to Sunday. Of the two days at level 4, Friday has the more tempting wrong moves."""

CYCLE = SHIPPED_DAYS - SHIPPED_DAYS % 7
"""A day beyond the file repeats the one this many days earlier, which is the same weekday."""


class DailyEndgame(NamedTuple):
    """One line of a game's file of daily endgames. The first line is day 1."""

    seed: int
    """The seed of the deal."""
    codes: str
    """The moves that lead to it, as `move_codes` writes them."""

    def position(self, game: Game) -> Position:
        return decode(game.variant(DEFAULT_VARIANT).seeded(self.seed), self.codes)


def level_on(day: int) -> int:
    return WEEKDAY_LEVELS[date_of(day).weekday()]


@cache
def daily_endgames(game: Game) -> tuple[DailyEndgame, ...]:
    if game.daily.endgames is None:
        raise StonetableError(f"{game.title} has no daily endgames.")
    rows = map(str.split, (pkgutil.get_data(*game.daily.endgames) or b"").decode().splitlines())
    return tuple(DailyEndgame(int(seed), codes) for seed, codes in rows)


def endgame_on(game: Game, day: int) -> Position:
    if day < 1:
        raise StonetableError(f"There is no daily endgame before {FIRST_DAY}, which is day 1.")
    if day > SHIPPED_DAYS:
        day = SHIPPED_DAYS - (SHIPPED_DAYS - day) % CYCLE
    return daily_endgames(game)[day - 1].position(game)
