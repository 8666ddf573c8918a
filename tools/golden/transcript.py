"""Requests to the API and their responses, written down as they are made."""

import base64
import json
import re
import zlib
from typing import Any

from stonetable.api.dispatch import dispatch
from tools.golden.text import digest, laid_out

_LONGEST_LIST = 30
_PACKED = re.compile(r"(?:stonetable:)?(e[\w+/=-]{40,})(?:\.v1)?")


def _stable(value: Any) -> Any:
    """Without what differs between builds of Python: zlib's output, and a float's last digits."""
    if isinstance(value, dict):
        return {key: _stable(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_stable(part) for part in value]
    if isinstance(value, float):
        return round(value, 6) + 0.0
    if isinstance(value, str) and (packed := _PACKED.fullmatch(value)):
        text = zlib.decompress(base64.urlsafe_b64decode(packed[1] + "==")).decode()
        return value.replace(packed[1], f"<zlib {text}>")
    return value


def _short(value: Any, bulky: tuple[str, ...]) -> Any:
    """With a digest for each key in `bulky`, and for the tail of each long collection."""
    if isinstance(value, dict):
        items = list(value.items())
        if len(items) > _LONGEST_LIST:
            items[2:] = [("…", f"<{len(items) - 2} more, {digest(items[2:])}>")]
        return {
            key: f"<{digest(part)}>" if key in bulky and part else _short(part, bulky)
            for key, part in items
        }
    if isinstance(value, list):
        if len(value) > _LONGEST_LIST:
            value = [*value[:2], f"<{len(value) - 2} more, {digest(value[2:])}>"]
        return [_short(part, bulky) for part in value]
    return value


class Transcript:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def ask(
        self, name: str, /, *, hide: tuple[str, ...] = ("scene", "saved"), **request: Any
    ) -> Any:
        """Make a request, and write down its response with a digest for each key in `hide`."""
        response = self.ask_silently(name, **request)
        self.lines.append(f"response: {laid_out(_short(_stable(response), hide))}\n")
        return response

    def ask_silently(self, name: str, /, **request: Any) -> Any:
        """Make a request whose response holds a fresh seed, and so cannot be written down whole."""
        accepted, text = dispatch(name, json.dumps(request))
        shown = {
            key: "…" if key in {"saved", "saves", "base64", "code", "clashes"} and part else part
            for key, part in request.items()
        }
        verdict = "" if accepted else " (refused)"
        self.lines.append(f"== {name} {json.dumps(shown, ensure_ascii=False)}{verdict}")
        return json.loads(text)

    def note(self, label: str, value: object) -> None:
        self.lines.append(f"{label}: {laid_out(value)}\n")
