"""Draws tiles on slate with distance fields, for the home-screen icon and the link preview."""

import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor, hypot
from typing import NamedTuple

Colour = tuple[int, int, int]

_SLATE = (0x1C, 0x20, 0x27)
_SHADOW = (8, 10, 12)
_GOLD = ((0xFF, 0xE4, 0xA0), (0xD8, 0x90, 0x20))


class Stone(NamedTuple):
    """A tile's colours, from the lightest to the darkest."""

    edge: Colour
    top: Colour
    bottom: Colour
    shade: Colour
    deep: Colour


JADE = Stone(
    (0x8F, 0xE0, 0xC2), (0x48, 0xBC, 0x96), (0x23, 0x80, 0x62), (0x12, 0x52, 0x3E), (12, 60, 44)
)
GARNET = Stone(
    (0xE8, 0x6A, 0x84), (0xB8, 0x24, 0x48), (0x70, 0x0C, 0x24), (0x4C, 0x08, 0x18), (52, 4, 16)
)


class _RoundedSquare(NamedTuple):
    """Lengths are in pixels. When `corner` equals `half`, it is a circle."""

    x: float
    y: float
    half: float
    corner: float
    top: Colour
    bottom: Colour


def tile(
    x: float, y: float, scale: float, stone: Stone, notches: Sequence[int]
) -> Iterator[_RoundedSquare]:
    """The shapes of a tile that is centred on (`x`, `y`), and 0.6 of `scale` wide."""

    def shape(
        right: float, down: float, half: float, corner: float, top: Colour, bottom: Colour
    ) -> _RoundedSquare:
        return _RoundedSquare(
            x + right * scale, y + down * scale, half * scale, corner * scale, top, bottom
        )

    gem = GARNET if stone is JADE else JADE
    yield shape(0, 0.02, 0.3, 0.08, _SHADOW, _SHADOW)
    yield shape(0, 0, 0.3, 0.08, stone.edge, stone.shade)
    yield shape(0, 0, 0.285, 0.068, stone.top, stone.bottom)
    yield shape(0, 0, 0.092, 0.092, stone.shade, stone.edge)
    yield shape(0, 0, 0.08, 0.08, gem.top, gem.bottom)
    for (across, down), count in zip(((0, -1), (1, 0), (0, 1), (-1, 0)), notches, strict=True):
        for stud in range(count):
            along = 0.105 * (stud - (count - 1) / 2)
            right, below = 0.205 * across + along * down, 0.205 * down + along * across
            yield shape(right, below + 0.008, 0.042, 0.042, stone.shade, stone.deep)
            yield shape(right, below, 0.039, 0.039, *_GOLD)


def icon(size: int) -> bytes:
    """A square PNG. A phone's launcher may crop anything further than 0.4 from its centre."""
    return draw(size, size, tile(size / 2, size / 2, size, JADE, (3, 2, 1, 2)))


def draw(width: int, height: int, shapes: Iterable[_RoundedSquare]) -> bytes:
    """A PNG of the shapes, in order, on slate."""
    rows = [bytearray(_SLATE * width) for _ in range(height)]
    for shape in shapes:
        _paint(rows, shape)
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _paint(rows: list[bytearray], shape: _RoundedSquare) -> None:
    x, y, half, corner, top, bottom = shape
    columns = range(max(0, floor(x - half)), min(len(rows[0]) // 3, ceil(x + half)))
    for row in range(max(0, floor(y - half)), min(len(rows), ceil(y + half))):
        depth = min(max((row - y + half) / (2 * half), 0), 1)
        colour = bytes(round(a + (b - a) * depth) for a, b in zip(top, bottom, strict=True))
        beyond = max(abs(row + 0.5 - y) - half + corner, 0)
        # Blend inwards from both ends until the row is solid, and then fill the rest at once.
        solid = []
        for inwards in (columns, reversed(columns)):
            for column in inwards:
                cover = corner + 0.5 - hypot(max(abs(column + 0.5 - x) - half + corner, 0), beyond)
                if cover >= 1:
                    solid.append(column)
                    break
                if cover > 0:
                    pixel = slice(3 * column, 3 * column + 3)
                    pairs = zip(rows[row][pixel], colour, strict=True)
                    rows[row][pixel] = bytes(round(old + (new - old) * cover) for old, new in pairs)
            if not solid:
                break
        if solid:
            first, last = solid
            rows[row][3 * first : 3 * last + 3] = colour * (last - first + 1)
