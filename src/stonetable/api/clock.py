"""The player's clock, as the browser reads it."""

from typing import TypedDict

from stonetable.core.errors import StonetableError
from stonetable.daily.calendar import number_of, parse_date

LAST_DAY = 36_525
"""A hundred years on. A later date is a wrong clock."""


class Now(TypedDict):
    date: str
    """The local calendar date, as YYYY-MM-DD."""
    at: int
    """Milliseconds since 1970."""


def today(now: Now) -> int:
    """The day's number, which is 0 or less before the first day."""
    number = number_of(parse_date(now["date"]))
    if number > LAST_DAY or not 0 <= now["at"] < 2**53:
        raise StonetableError(f"This device says that today is {now['date']}. Check its clock.")
    return number
