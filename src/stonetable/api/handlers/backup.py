"""All of a browser's saved data as one file or one code, and the merging of it into another's."""

import base64
import json
import re
import zlib
from typing import TypedDict

from stonetable.api.clock import Now, today
from stonetable.api.files import Download, Upload, decode_upload
from stonetable.api.session import Session
from stonetable.core.documents import compact_json, decode_text, parse_json
from stonetable.core.errors import StonetableError, UnreadableSaveError, quote
from stonetable.core.records import check_format
from stonetable.core.schema import validate
from stonetable.daily.entries import KEY_PREFIX, Entry, merged

BACKUP_FORMAT = 1
MAX_BACKUP_BYTES = 2_800_000

_CODE_PREFIX = "stonetable:"
_KEY = re.compile(r"[\w.~-]{1,200}", re.ASCII)


class Saves(TypedDict):
    saves: dict[str, str]
    """The browser's storage, as it is. What this release cannot read is carried along too."""


class PackRequest(Saves):
    now: Now


class Backup(TypedDict):
    file: Download
    code: str
    day: int


class MergeConflict(TypedDict):
    ours: str
    theirs: str


class MergeRequest(TypedDict):
    clashes: dict[str, MergeConflict]
    """The keys that both sides have, and that differ."""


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
    """Read a backup's file or its code."""
    data = decode_upload(request)
    if len(data) <= MAX_BACKUP_BYTES:
        # Chat and mail break a long code over lines.
        code = "".join(decode_text(data, "backup").split())
        if code.lower().startswith(_CODE_PREFIX):
            data = _inflate(code[len(_CODE_PREFIX) :])
    document = parse_json(data, "backup", MAX_BACKUP_BYTES)
    if isinstance(document, dict) and "deal" in document:
        raise StonetableError("That is a game's record, not a backup. Use “Open a record”.")
    check_format(document, "backup", BACKUP_FORMAT)
    saves = validate(document, Saves, "backup")["saves"]
    for key in saves:
        if not _KEY.fullmatch(key):
            raise StonetableError(f"The backup is damaged: {quote(key)} is no name of a save.")
    return {"saves": saves}


def _inflate(code: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(code, validate=True), MAX_BACKUP_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof and len(data) <= MAX_BACKUP_BYTES:
        raise StonetableError("The code is damaged or cut short. Copy all of it, and try again.")
    return data


def merge(request: MergeRequest) -> Saves:
    """The texts that should replace the browser's own."""
    clashes = request["clashes"]
    settled = {key: _settle(key, clash["ours"], clash["theirs"]) for key, clash in clashes.items()}
    return {"saves": {key: text for key, text in settled.items() if text != clashes[key]["ours"]}}


def _settle(key: str, ours: str, theirs: str) -> str:
    try:
        if key.startswith(KEY_PREFIX):
            return merged(Entry.read(ours), Entry.read(theirs)).text()
        # A game in progress is never replaced, but it may replace one that is over.
        ours_over, theirs_over = (Session.read(text).position.over for text in (ours, theirs))
    except UnreadableSaveError:
        return ours
    return theirs if ours_over and not theirs_over else ours
