"""Encrypts, signs and posts one message, with pywebpush."""

from base64 import b64decode, urlsafe_b64encode
from http import HTTPStatus

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import webpush_async

from stonetable.core.errors import StonetableError
from stonetable.online import limits
from stonetable.online.db.subscriptions import Subscription

_AUTH_BYTES = 16


class PushError(Exception):
    """The push service did not take a message. The text never includes the subscription."""

    def __init__(self, cause: str, *, expired: bool = False) -> None:
        super().__init__(cause)
        self.expired = expired
        """The subscription will never work again."""


def new_private_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def check_keys(subscription: Subscription) -> None:
    """Raise unless a message can be encrypted for the subscription."""
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decode(subscription.p256dh))
        if len(_decode(subscription.auth)) == _AUTH_BYTES:
            return
    except ValueError:
        pass
    raise StonetableError(
        f"A subscription's keys must be a P-256 point and {_AUTH_BYTES} bytes, in base64url."
    )


class Sender:
    def __init__(self, private_key: str) -> None:
        self._vapid = Vapid.from_pem(private_key.encode())
        # The strict check refuses a site whose host name has no dot, as on an office network.
        self._vapid.conf["no-strict"] = True
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        # With a limit for each service, a slow one cannot hold up messages to the others.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=limits.PUSH_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=[_refuse_all_but_success],
        )

    async def send(self, subscription: Subscription, text: str, topic: str) -> None:
        """A message that has not been delivered yet is replaced by the next with its `topic`."""
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        try:
            await webpush_async(
                {"endpoint": subscription.endpoint, "keys": keys},
                text,
                self._vapid,
                # Services want someone to contact, and Apple's refuses a made-up address.
                {"sub": f"https://{subscription.site}"},
                timeout=aiohttp.ClientTimeout(total=limits.PUSH_SECONDS),
                ttl=limits.PUSH_LIFETIME_DAYS * 24 * 3600,
                headers={"Topic": topic, "Urgency": "high"},
                aiohttp_session=self._session,
            )
        except (aiohttp.ClientError, TimeoutError) as error:
            raise PushError(type(error).__name__) from None

    async def close(self) -> None:
        await self._session.close()


async def _refuse_all_but_success(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Runs before aiohttp would follow a redirect, which could lead to any address."""
    response = await send(request)
    if not HTTPStatus.OK <= response.status <= HTTPStatus.ACCEPTED:
        response.close()
        expired = response.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
        raise PushError(f"status {response.status}", expired=expired)
    return response


def _decode(text: str) -> bytes:
    unpadded = text.rstrip("=")
    return b64decode(unpadded + "=" * (-len(unpadded) % 4), altchars="-_", validate=True)
