"""Every limit on online play, and the refusals that are not a player's own mistake."""

import time
from collections import OrderedDict
from collections.abc import Callable

from stonetable.core.errors import StonetableError

MESSAGE_BYTES = 50_000
MESSAGES_A_MINUTE = 300
NAME_LENGTH = 24
GAMES_AN_HOUR = 120
WATCHERS = 100
TABS = 20
SEATS_LISTED = 100
ABANDONED_DAYS = 90


class NoRoomError(StonetableError):
    def __init__(self) -> None:
        super().__init__(
            "There is no game at this link. The link may be cut short or withdrawn, or the game "
            f"was left unfinished for {ABANDONED_DAYS} days and cleared away."
        )


class TooManyError(StonetableError):
    """A limit was reached."""


class UnavailableError(StonetableError):
    """The request was sound, and may be granted if it is made again."""


class Allowance:
    """Lets each spender through `most` times in `seconds`, counted from its first."""

    def __init__(
        self, most: int, seconds: float, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._most = most
        self._seconds = seconds
        self._refusal = refusal
        self._clock = clock
        self._spent: OrderedDict[str, tuple[float, int]] = OrderedDict()

    def spend(self, spender: str = "") -> None:
        now = self._clock()
        while self._spent and next(iter(self._spent.values()))[0] <= now:
            self._spent.popitem(last=False)
        until, count = self._spent.get(spender, (now + self._seconds, 0))
        if count >= self._most:
            raise TooManyError(self._refusal)
        self._spent[spender] = until, count + 1


def new_games() -> Allowance:
    refusal = f"Too many new games from your address: the limit is {GAMES_AN_HOUR} an hour."
    return Allowance(GAMES_AN_HOUR, 3600, refusal)


def messages() -> Allowance:
    refusal = f"Too many messages: the limit is {MESSAGES_A_MINUTE} a minute."
    return Allowance(MESSAGES_A_MINUTE, 60, refusal)
