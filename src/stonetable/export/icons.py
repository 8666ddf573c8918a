"""The home-screen icon: a jade tile with gold studs on slate, drawn with distance fields."""

import struct
import zlib
from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

_SLATE = (0x1C, 0x20, 0x27)
_NOTCHES = (3, 2, 1, 2)


class _RoundedSquare(NamedTuple):
    """Lengths are fractions of the icon's width. When `corner` equals `half`, it is a circle."""

    x: float
    y: float
    half: float
    corner: float
    top: tuple[int, int, int]
    bottom: tuple[int, int, int]


def _shapes() -> Iterator[_RoundedSquare]:
    # A phone's launcher may crop anything further than 0.4 from the centre.
    yield _RoundedSquare(0.5, 0.52, 0.3, 0.08, (8, 10, 12), (8, 10, 12))
    yield _RoundedSquare(0.5, 0.5, 0.3, 0.08, (0x8F, 0xE0, 0xC2), (0x12, 0x52, 0x3E))
    yield _RoundedSquare(0.5, 0.5, 0.285, 0.068, (0x48, 0xBC, 0x96), (0x23, 0x80, 0x62))
    yield _RoundedSquare(0.5, 0.5, 0.092, 0.092, (0x12, 0x52, 0x3E), (0x8F, 0xE0, 0xC2))
    yield _RoundedSquare(0.5, 0.5, 0.08, 0.08, (0xB8, 0x24, 0x48), (0x70, 0x0C, 0x24))
    for (across, down), count in zip(((0, -1), (1, 0), (0, 1), (-1, 0)), _NOTCHES, strict=True):
        for stud in range(count):
            along = 0.105 * (stud - (count - 1) / 2)
            x, y = 0.5 + 0.205 * across + along * down, 0.5 + 0.205 * down + along * across
            yield _RoundedSquare(x, y + 0.008, 0.042, 0.042, (0x12, 0x52, 0x3E), (0x0C, 0x3C, 0x2C))
            yield _RoundedSquare(x, y, 0.039, 0.039, (0xFF, 0xE4, 0xA0), (0xD8, 0x90, 0x20))


def icon(size: int) -> bytes:
    """A square PNG."""
    rows = [bytearray(_SLATE * size) for _ in range(size)]
    for shape in _shapes():
        _paint(rows, shape)
    header = struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _paint(rows: list[bytearray], shape: _RoundedSquare) -> None:
    x, y, half, corner = (len(rows) * length for length in shape[:4])
    for row in range(int(y - half), int(y + half) + 1):
        depth = min(max((row - y + half) / (2 * half), 0), 1)
        colour = bytes(round(a + (b - a) * depth) for a, b in zip(*shape[4:], strict=True))
        beyond = max(abs(row + 0.5 - y) - half + corner, 0)
        for column in range(int(x - half), int(x + half) + 1):
            cover = corner + 0.5 - hypot(max(abs(column + 0.5 - x) - half + corner, 0), beyond)
            pixel = slice(3 * column, 3 * column + 3)
            if cover >= 1:
                rows[row][pixel] = colour
            elif cover > 0:
                pairs = zip(rows[row][pixel], colour, strict=True)
                rows[row][pixel] = bytes(round(old + (new - old) * cover) for old, new in pairs)
