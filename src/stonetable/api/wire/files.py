"""Files that the player uploads or downloads, as they travel inside JSON."""

from base64 import b64decode
from typing import NotRequired, TypedDict

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.compression import TooLargeError, decompress

MAX_UPLOAD_BYTES = 8_000_000
"""More than a backup of the 5 MB that a browser stores."""


class Upload(TypedDict):
    base64: str
    deflated: NotRequired[bool]
    """Whether the bytes are compressed with zlib."""


class Download(TypedDict):
    name: str
    text: str


def decode_upload(upload: Upload) -> bytes:
    try:
        data = b64decode(upload["base64"], validate=True)
    except ValueError:
        raise StonetableError("The file was damaged on its way: it is not base64.") from None
    try:
        return decompress(data, MAX_UPLOAD_BYTES) if upload.get("deflated") else data
    except TooLargeError:
        raise StonetableError(
            f"The file is too large: the limit is {MAX_UPLOAD_BYTES / 1e6:g} MB."
        ) from None
    except ValueError:
        raise StonetableError("The file was damaged on its way: it is cut short.") from None
