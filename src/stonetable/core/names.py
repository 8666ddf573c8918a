"""The names that players give themselves, which other players see."""

import unicodedata

from stonetable.core.errors import StonetableError

NAME_LENGTH = 24

_UNPRINTABLE = {"Cc", "Cs"}
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def display_name(text: str) -> str:
    r"""The name on one line, without control characters or overrides of the text's direction.

    >>> display_name("  Queen\n of \u202ecups\0 ")
    'Queen of cups'
    """
    printable = "".join(
        letter
        for letter in text
        if letter.isspace()
        or (
            unicodedata.category(letter) not in _UNPRINTABLE
            and unicodedata.bidirectional(letter) not in _BIDI_CONTROLS
        )
    )
    name = " ".join(printable.split())
    if len(name) > NAME_LENGTH:
        raise StonetableError(f"That name is too long: the limit is {NAME_LENGTH} letters.")
    # Format characters, such as an emoji's joiner, are kept, but a name needs something visible.
    visible = comparable(name)
    if visible == "you":
        raise StonetableError("The table calls each player “You”. Choose another name.")
    return name if visible else ""


def comparable(name: str) -> str:
    """The name without the differences that a reader would miss: case, width and hidden marks."""
    letters = unicodedata.normalize("NFKC", name)
    return (
        "".join(each for each in letters if unicodedata.category(each) != "Cf").strip().casefold()
    )
