"""The server's log, on standard error. It holds no secret, and a caller cannot flood it."""

import asyncio
import logging
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stonetable.online import metrics

SUMMARY_SECONDS = 60.0
_CHECK_SECONDS = 2.0
# Tokens, room ids, link codes and push addresses are all long words with digits in them.
_SECRET = re.compile(r"(?<![\w%+=-])(?=[\w%+=-]*\d)[\w%+=-]{32,}|[0-9a-f]{32,}", re.ASCII)

_log = logging.getLogger("stonetable")


class SecretHidingFormatter(logging.Formatter):
    """Our own messages name no secret, but an exception's text may quote one."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[hidden]", super().format(record))


class Summary(logging.Filter):
    """Sums refusals, and repeats of a warning or an error, into at most one report a minute."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._due = clock()
        self._reported = Counter(metrics.refusals())
        self._repeats: dict[str, int] = {}
        self._repeats_due = clock() + SUMMARY_SECONDS

    def filter(self, record: logging.LogRecord) -> bool:
        """Let a message through the first time, and count it after that."""
        if record.levelno < logging.WARNING or hasattr(record, "is_summary"):
            return True
        key = record.getMessage().strip()
        if record.exc_info and record.exc_info[0]:
            key += f" ({record.exc_info[0].__name__})"
        repeats = self._repeats[key] = self._repeats.get(key, -1) + 1
        return not repeats

    def report(self, *, final: bool = False) -> None:
        now, total = self._clock(), Counter(metrics.refusals())
        if (refused := total - self._reported) and (final or now >= self._due):
            self._reported, self._due = total, now + SUMMARY_SECONDS
            counts = ", ".join(f"{limit} {count}" for limit, count in refused.most_common())
            _log.warning("Refused by a limit: %s.", counts, extra={"is_summary": True})
        if final or now >= self._repeats_due:
            repeats, self._repeats, self._repeats_due = self._repeats, {}, now + SUMMARY_SECONDS
            # A copy, because another thread may still be adding to it.
            for message, count in list(repeats.items()):
                if count:
                    _log.warning("%d more of: %s", count, message, extra={"is_summary": True})

    @asynccontextmanager
    async def reporting(self) -> AsyncIterator[None]:
        async def keep_reporting() -> None:
            while True:
                await asyncio.sleep(_CHECK_SECONDS)
                self.report()

        task = asyncio.create_task(keep_reporting())
        try:
            yield
        finally:
            task.cancel()
            self.report(final=True)


def start_logging(level: str) -> Summary:
    """Libraries never log below "warning", because they then quote addresses and messages."""
    handler, summary = logging.StreamHandler(), Summary()
    handler.setFormatter(
        SecretHidingFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
    )
    handler.addFilter(summary)
    _log.setLevel(level.upper())
    logging.basicConfig(handlers=[handler], level=max(_log.level, logging.WARNING))
    return summary
