"""The secrets in links. The database holds only the digest of a token or an invitation."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Iterable

_BYTES = 16
_SPELLING = re.compile(f"[0-9a-f]{{{2 * _BYTES}}}")


def fresh() -> str:
    # Chat apps drop a final "-" from a link and read "_" as italics, so this is not base64.
    return secrets.token_hex(_BYTES)


def well_formed(text: str) -> bool:
    return _SPELLING.fullmatch(text) is not None


def derived(secret: str, purpose: str) -> str:
    """A token that can be computed again from `secret`, so it need not be stored."""
    return hmac.digest(_bytes(secret), _bytes(purpose), "sha256")[:_BYTES].hex()


def invitation(host_token: str) -> str:
    return derived(host_token, "invitation")


def digest(token: str) -> str:
    return hashlib.sha256(_bytes(token)).hexdigest()


def matches(token: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(digest(token), stored)


def holder(token: str, digests: Iterable[str | None]) -> int | None:
    """The index of the digest that the token matches, if any."""
    return next((index for index, stored in enumerate(digests) if matches(token, stored)), None)


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
