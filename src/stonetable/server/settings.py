"""What a host can choose about a server."""

from collections.abc import Sequence
from typing import NamedTuple

from stonetable.online import limits


class Settings(NamedTuple):
    database: str | None = None
    """A URL. With none, `STONETABLE_DATABASE` or the default file is used."""
    url: str | None = None
    """The site's public address, ending in a slash."""
    nearby: Sequence[str] = ()
    """The addresses at which other machines on this network can reach this one."""
    max_rooms: int = limits.ACTIVE_ROOMS
    new_games: int = limits.GAMES_AN_HOUR
    metrics: bool = False
    push_services: Sequence[str] = ()
