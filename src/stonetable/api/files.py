"""Files that the player uploads or downloads, as they travel inside JSON."""

from base64 import b64decode
from typing import TypedDict

from stonetable.core.errors import StonetableError


class Upload(TypedDict):
    base64: str


class Download(TypedDict):
    name: str
    text: str


def decode_upload(upload: Upload) -> bytes:
    try:
        return b64decode(upload["base64"], validate=True)
    except ValueError:
        raise StonetableError("The file was damaged on its way: it is not base64.") from None
