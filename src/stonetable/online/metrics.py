"""What a server process counts. `serve --metrics` publishes it, and the log sums the refusals.

No label holds anything that a caller chose, so the number of series is fixed.
"""

from typing import Literal, get_args

from prometheus_client import Counter, Gauge, Histogram

Limit = Literal[
    "request_size",
    "new_games",
    "rooms",
    "watchers",
    "tabs",
    "messages",
    "seats_listed",
    "notifications",
    "quick_queue",
    "slow_queue",
]

ROOMS_IN_PLAY = Gauge("stonetable_rooms_in_play", "Rooms that changed in the last two minutes.")
ROOMS_LIMIT = Gauge("stonetable_rooms_limit", "The most rooms in play: --max-rooms.")
ROOMS_OPEN = Gauge("stonetable_rooms_open", "Rooms that a player or a watcher has open.")
SOCKETS = Gauge("stonetable_sockets", "Open WebSockets.")
MOVES = Counter("stonetable_moves", "Online moves committed.")
NOTIFICATIONS = Counter("stonetable_notifications", "Web Push messages.", ["outcome"])
QUEUE_WAIT = Histogram(
    "stonetable_queue_wait_seconds",
    "How long a solo request waited for a worker.",
    ["queue"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 120),
)
LOST_WORKERS = Counter("stonetable_lost_workers", "Workers that died or were killed.", ["queue"])
_REFUSALS = Counter("stonetable_refusals", "Requests and messages refused by a limit.", ["limit"])
# Prometheus computes no rate for a series that first appears above 0.
_REFUSALS_BY_LIMIT = {limit: _REFUSALS.labels(limit) for limit in get_args(Limit)}


def count_refusal(limit: Limit) -> None:
    _REFUSALS_BY_LIMIT[limit].inc()


def refusals() -> dict[str, int]:
    """The count for each limit, since this process started."""
    return {
        sample.labels["limit"]: int(sample.value)
        for metric in _REFUSALS.collect()
        for sample in metric.samples
        if sample.name.endswith("_total")
    }
