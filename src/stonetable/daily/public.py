"""The daily puzzle as the library offers it. `import stonetable` loads only this much of it."""

from typing import TYPE_CHECKING, NamedTuple

from stonetable.core.game import Opponent
from stonetable.core.position import Position
from stonetable.games import find_game

if TYPE_CHECKING:
    import datetime


class DailyPuzzle(NamedTuple):
    """A day's puzzle: play `seat` from `position`, against `opponent` choosing with `seed`."""

    number: int
    seat: int
    seed: int
    par: int
    position: Position
    opponent: Opponent


def daily_puzzle(game: str, date: "datetime.date | str | None" = None) -> DailyPuzzle:
    """The puzzle of a day: by default, today.

    >>> daily_puzzle("coterie", "2026-12-25").number
    25
    """
    import datetime

    from stonetable.daily.calendar import number_of, puzzle
    from stonetable.daily.dates import read_date

    if date is None or isinstance(date, str):
        date = read_date("today" if date is None else date, datetime.date.today())
    if not isinstance(date, datetime.date):
        raise TypeError("A date is a datetime.date, or text such as '2026-12-25'.")
    day = date.date() if isinstance(date, datetime.datetime) else date
    found, par = puzzle(find_game(game), number_of(day))
    return DailyPuzzle(found.number, found.seat, found.seed, par, found.start, found.opponent)
