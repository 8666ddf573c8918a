"""Keeps players' subscriptions, and sends each a message about what happens while they are away."""

import asyncio
import importlib
import json
import logging
import re
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from stonetable.core.errors import StonetableError
from stonetable.online import limits, metrics, tokens
from stonetable.online.db.subscriptions import Subscription, SubscriptionStore
from stonetable.online.push.messages import Event, push_message
from stonetable.online.push.services import KNOWN_SERVICES, is_allowed, origin_of, read_service
from stonetable.online.room import Room

if TYPE_CHECKING:
    from stonetable.online.push.sender import Sender

_HOST_NAME = re.compile(r"[a-z0-9.:\[\]_-]{1,253}")

_log = logging.getLogger("stonetable")


class Notifier:
    def __init__(
        self,
        store: SubscriptionStore,
        people_present: Callable[[str], Awaitable[Collection[int]]],
        extra_services: Iterable[str] = (),
    ) -> None:
        self._store = store
        self._people_present = people_present
        self._services = [*KNOWN_SERVICES, *map(read_service, extra_services)]
        self._sent = limits.push_messages()
        self._sender: Sender | None = None
        self._starting = asyncio.Lock()

    async def public_key(self) -> str:
        return (await self._started()).public_key

    async def subscribe(self, subscription: Subscription, seats: list[tuple[str, int]]) -> None:
        """Each of `seats` is a room's id and a person in it."""
        if max(map(len, subscription)) > limits.SUBSCRIPTION_LENGTH:
            raise StonetableError(
                "A subscription's address or key is too long: "
                f"the limit is {limits.SUBSCRIPTION_LENGTH:,} characters."
            )
        if not is_allowed(subscription.endpoint, self._services):
            raise StonetableError(
                "This server does not send to this browser's push service. "
                "Whoever runs it can allow that with --push-service."
            )
        if not _HOST_NAME.fullmatch(subscription.site):
            raise StonetableError("request.site must be a host name, such as games.example.org.")
        await self._started()
        from stonetable.online.push.sender import check_keys

        check_keys(subscription)
        await self._store.add(subscription, seats)

    async def unsubscribe(self, endpoint: str) -> None:
        if origin_of(endpoint):
            await self._store.remove(endpoint)

    async def notify(self, room: Room, event: Event) -> None:
        """Send one message to each of the recipient's browsers, unless they are at the table."""
        # The store logs a failure of the database.
        with suppress(limits.UnavailableError):
            stored = await self._store.of_seat(room.id, event.recipient)
            # The server may have been restarted without a service that it once allowed.
            allowed = [each for each in stored if is_allowed(each.endpoint, self._services)]
            if not allowed or event.recipient in await self._people_present(room.id):
                return
            try:
                self._sent.hit(f"{room.id} {event.recipient}")
            except limits.TooManyError as error:
                limits.count_if_refusal(error)
                return
            text = json.dumps(push_message(room, event))
            # The push service reads the topic, and the room's id would let it watch the game.
            topic = tokens.derived(room.id, "topic")
            await asyncio.gather(*(self._send(each, text, topic) for each in allowed))

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    async def _send(self, subscription: Subscription, text: str, topic: str) -> None:
        sender = await self._started()
        from stonetable.online.push.sender import PushError

        try:
            await sender.send(subscription, text, topic)
            metrics.NOTIFICATIONS.labels("sent").inc()
        except PushError as error:
            metrics.NOTIFICATIONS.labels("expired" if error.expired else "failed").inc()
            if error.expired:
                await self._store.remove(subscription.endpoint)
            else:
                service = origin_of(subscription.endpoint)
                _log.warning("A notification was not sent to %s: %s.", service, error)

    async def _started(self) -> "Sender":
        """pywebpush is slow to import, so it is loaded when first needed, on a thread."""
        async with self._starting:
            if self._sender is None:
                await asyncio.to_thread(importlib.import_module, "stonetable.online.push.sender")
                from stonetable.online.push.sender import Sender, new_private_key

                self._sender = Sender(await self._store.private_key(new_private_key()))
            return self._sender
