"""Where the build keeps compressed copies of the site's files, for the server to send.

A copy is named by the hash of its original, so a stale one can never be sent for a newer file.
"""

from hashlib import sha256

from stonetable.export.runtime import CLIENT

COMPRESSED = CLIENT / "compressed"
ENCODINGS = ("br", "gzip")
"""The best first."""


def is_compressible(name: str) -> bool:
    return not name.endswith((".png", ".jpg", ".webp", ".avif", ".woff2", ".zip"))


def fingerprint(data: bytes) -> str:
    """A copy's name is this, a dot and its encoding."""
    return sha256(data).hexdigest()[:24]
