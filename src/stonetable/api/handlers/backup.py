"""Handlers that back up a browser's saved data as a file or a code, and read a backup."""

import base64
import json
import re
import zlib
from typing import TypedDict

from stonetable.api.wire.clock import Now, today
from stonetable.api.wire.files import MAX_UPLOAD_BYTES, Download, Upload, decode_upload
from stonetable.core.errors import StonetableError, quote
from stonetable.core.formats.records import check_format
from stonetable.core.parsing.compression import TooLargeError, decompress
from stonetable.core.parsing.documents import compact_json, decode_text, parse_json
from stonetable.core.parsing.schema import validate

BACKUP_FORMAT = 1
MAX_BACKUP_BYTES = MAX_UPLOAD_BYTES

_CODE_PREFIX = "stonetable:"
_CODE = re.compile(rf"(?i:{_CODE_PREFIX})\s*(e[AFJN][A-Za-z0-9+/=\s]*)")
"""A code among other words. Its first two characters are zlib's header."""
_KEY = re.compile(r"[\w.~-]{1,200}", re.ASCII)


class Saves(TypedDict):
    saves: dict[str, str]
    """The browser's storage, unchanged. It includes entries that this release cannot read."""


class PackRequest(Saves):
    now: Now


class Backup(TypedDict):
    file: Download
    code: str
    day: int


def pack(request: PackRequest) -> Backup:
    day, document = today(request["now"]), {"format": BACKUP_FORMAT, "saves": request["saves"]}
    code = base64.b64encode(zlib.compress(compact_json(document).encode())).decode()
    return {
        "file": {
            "name": f"stonetable-backup-{request['now']['date']}.json",
            "text": json.dumps(document, indent=0),
        },
        "code": _CODE_PREFIX + code,
        "day": day,
    }


def unpack(request: Upload) -> Saves:
    """Read a backup, given as either a file or a code."""
    data = decode_upload(request)
    if len(data) <= MAX_BACKUP_BYTES:
        text = decode_text(data, "backup").lstrip()
        if not text.startswith("{") and _CODE_PREFIX in text.lower():
            data = _decode(text)
        elif not text.startswith(("{", "[")):
            raise StonetableError(
                "That is not a backup. Use the file that you downloaded, or the whole code, "
                f"which begins with “{_CODE_PREFIX}”."
            )
    document = parse_json(data, "backup", MAX_BACKUP_BYTES)
    if isinstance(document, dict) and "deal" in document:
        raise StonetableError("That is a game's record, not a backup. Use “Open a record”.")
    check_format(document, "backup", BACKUP_FORMAT)
    saves = validate(document, Saves, "backup")["saves"]
    for key in saves:
        if not _KEY.fullmatch(key):
            raise StonetableError(f"The backup is damaged: {quote(key)} is not the name of a save.")
    return {"saves": saves}


def _decode(text: str) -> bytes:
    """Find the code in a message. Chat and mail apps wrap it, and people write around it."""
    code = "".join(max(_CODE.findall(text), key=len, default="").split()).partition("=")[0]
    try:
        # Words after the code become bytes after the end of the stream, which zlib ignores.
        return decompress(base64.b64decode(code + "A" * (-len(code) % 4)), MAX_BACKUP_BYTES)
    except TooLargeError:
        raise StonetableError(
            f"The backup is too large: the limit is {MAX_BACKUP_BYTES / 1e6:g} MB."
        ) from None
    except ValueError:
        raise StonetableError(
            "The code is damaged or cut short. Copy all of it, and try again."
        ) from None
