"""JSON laid out for reading in a diff."""

import hashlib
import json

_WIDTH = 110


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def laid_out(value: object, indent: str = "") -> str:
    """A value on one line if it fits, and otherwise each of its parts on a line of its own."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent + line) <= _WIDTH:
        return line
    if isinstance(value, dict):
        return "".join(f"\n{inner}{key}: {laid_out(part, inner)}" for key, part in value.items())
    if isinstance(value, list) and any(isinstance(part, dict | list) for part in value):
        return "".join(f"\n{inner}- {laid_out(part, inner)}" for part in value)
    return line
