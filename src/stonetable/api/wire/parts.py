"""Text in parts, as the browser is sent it."""

from typing import TypedDict

from stonetable.core.display.text import Text
from stonetable.core.perspective import Perspective, Side


class ShownPiece(TypedDict):
    name: str
    """As a move spells it: "2103" or "archer"."""
    side: Side
    label: str
    """What a screen reader says in place of its picture."""


class Part(TypedDict):
    text: str
    """Joined together, these are the plain sentence."""
    piece: ShownPiece | None
    """If set, the screen shows this piece."""


def parts(text: Text, perspective: Perspective) -> list[Part]:
    return [
        {"text": part, "piece": None}
        if isinstance(part, str)
        else {
            "text": part.words,
            "piece": {"name": part.name, "side": perspective.side(part.seat), "label": part.label},
        }
        for part in text
    ]
