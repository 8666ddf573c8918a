"""Reads a date that a person typed."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from stonetable.core.errors import StonetableError, quote

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1}
# 05/12/2026 is left out on purpose: it is December in London, and May in New York.
_FORMS = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_BETWEEN_PARTS = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b|[-/.,]")


def read_date(text: str, today: date) -> date:
    """
    >>> read_date("2026-12-5", date.today())
    datetime.date(2026, 12, 5)
    """
    plain = text.strip().lower()
    if plain in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[plain])
    with suppress(ValueError):
        return date.fromisoformat(plain.upper())
    for form in _FORMS:
        with suppress(ValueError):
            return datetime.strptime(_BETWEEN_PARTS.sub(" ", plain), form).date()
    raise StonetableError(
        f"{quote(text)} is no date. Write one as YYYY-MM-DD, or write today or yesterday."
    )
