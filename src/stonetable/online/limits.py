"""Every limit on online play, and the errors that have an HTTP status of their own."""

import time
from collections import OrderedDict
from collections.abc import Callable

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.documents import parse_json
from stonetable.online import metrics

MESSAGE_BYTES = 50_000
MESSAGES_A_MINUTE = 300
GAMES_AN_HOUR = 120
WATCHERS = 100
TABS = 20
SEATS_LISTED = 100
ABANDONED_DAYS = 90
ACTIVE_ROOMS = 700
"""Two cores saturate near 1,000 rooms that each make a move every three seconds."""
ACTIVE_SECONDS = 120
IDLE_DAYS = 14
"""A player whose friend has left their turn unplayed for this long may call the game off."""
SUBSCRIPTION_LENGTH = 2_000
SUBSCRIPTIONS_A_SEAT = 5
PUSHES_AN_HOUR = 60
"""To one seat, from one server. It stops a friend who offers and withdraws again and again."""
PUSH_CONNECTIONS = 20
"""To one push service at a time."""
PUSH_SECONDS = 20.0
PUSH_LIFETIME_DAYS = 7


class NoRoomError(StonetableError):
    def __init__(self) -> None:
        super().__init__(
            "There is no game at this link. The link may be cut short, or the game was withdrawn, "
            f"removed by whoever runs this site, or left unfinished for {ABANDONED_DAYS} days."
        )


class TooManyError(StonetableError):
    """A limit was reached."""

    def __init__(self, limit: metrics.Limit, message: str) -> None:
        super().__init__(message)
        self.limit = limit


class UnavailableError(StonetableError):
    """The request was valid, and may succeed if it is retried."""


class RateLimiter:
    """Allows each key `limit` hits in a window of `seconds`, which starts at its first hit."""

    def __init__(
        self,
        name: metrics.Limit,
        limit: int,
        seconds: float,
        message: str,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._name = name
        self._limit = limit
        self._seconds = seconds
        self._message = message
        self._clock = clock
        self._windows: OrderedDict[str, tuple[float, int]] = OrderedDict()

    def hit(self, key: str = "") -> None:
        now = self._clock()
        while self._windows and next(iter(self._windows.values()))[0] <= now:
            self._windows.popitem(last=False)
        until, count = self._windows.get(key, (now + self._seconds, 0))
        if count >= self._limit:
            raise TooManyError(self._name, self._message)
        self._windows[key] = until, count + 1


class Capacity:
    """Counts the rooms that have changed lately. An open tab that does nothing costs little."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._clock = clock
        self._active_until: OrderedDict[str, float] = OrderedDict()

    def touch(self, room: str) -> None:
        """A room that exists is never refused, so that a game in progress can always go on."""
        self._forget_idle()
        self._active_until[room] = self._clock() + ACTIVE_SECONDS
        self._active_until.move_to_end(room)

    def check(self) -> None:
        """Raise if there is no place for another room."""
        if self.in_play() >= self._limit:
            raise TooManyError(
                "rooms",
                f"This server is full: its limit is {self._limit:,} online games at once. "
                "Try again in a few minutes. Games that have begun, and solo games, go on.",
            )

    def in_play(self) -> int:
        self._forget_idle()
        return len(self._active_until)

    def _forget_idle(self) -> None:
        now = self._clock()
        while self._active_until and next(iter(self._active_until.values())) <= now:
            self._active_until.popitem(last=False)


def count_if_refusal(error: Exception) -> None:
    """Call this where an error is sent to a caller, since one may be raised and then retried."""
    if isinstance(error, TooManyError):
        metrics.count_refusal(error.limit)


def read_message(text: str | bytes, what: str) -> object:
    """Parse the JSON of an online request or message."""
    if len(text) > MESSAGE_BYTES:
        metrics.count_refusal("request_size")
    return parse_json(text, what, MESSAGE_BYTES)


def new_games(limit: int) -> RateLimiter:
    message = f"Too many new games from your address: the limit is {limit:,} an hour."
    return RateLimiter("new_games", limit, 3600, message)


def messages() -> RateLimiter:
    message = f"Too many messages: the limit is {MESSAGES_A_MINUTE} a minute."
    return RateLimiter("messages", MESSAGES_A_MINUTE, 60, message)


def push_messages() -> RateLimiter:
    message = f"Too many notifications for one seat: the limit is {PUSHES_AN_HOUR} an hour."
    return RateLimiter("notifications", PUSHES_AN_HOUR, 3600, message)
