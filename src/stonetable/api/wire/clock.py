"""The date and time that the browser reports from the player's device."""

from typing import TypedDict

from stonetable.core.errors import StonetableError
from stonetable.daily.calendar import number_of, parse_date

LAST_DAY = 36_525
"""A hundred years after the first daily. A later date means that the device's clock is wrong."""


class Now(TypedDict):
    date: str
    """The local calendar date, as YYYY-MM-DD."""
    at: int
    """Milliseconds since 1970."""


def today(now: Now) -> int:
    """The number of today's daily. It is 0 or less before the first daily."""
    number = number_of(parse_date(now["date"]))
    if number > LAST_DAY or not 0 <= now["at"] < 2**53:
        raise StonetableError(f"This device says that today is {now['date']}. Check its clock.")
    return number


def time_of(now: Now | None) -> int:
    """The checked time of a request that may not give one, or 0."""
    if now is None:
        return 0
    today(now)
    return now["at"]
