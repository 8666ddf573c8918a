"""Decompresses untrusted zlib data within a size limit."""

import zlib


class TooLargeError(Exception):
    """The data decompresses to more than the limit."""


def decompress(data: bytes, limit: int) -> bytes:
    """Decompress at most `limit` bytes, so that a small input cannot fill the memory.

    Raise `TooLargeError` if there is more, and `ValueError` if the data is damaged or truncated.
    The caller turns each into a message for the player.

    >>> decompress(zlib.compress(b"stone"), limit=5)
    b'stone'
    """
    decompressor = zlib.decompressobj()
    try:
        output = decompressor.decompress(data, limit + 1)
    except zlib.error as error:
        raise ValueError(f"The compressed data is damaged: {error}") from None
    if len(output) > limit:
        raise TooLargeError
    if not decompressor.eof:
        raise ValueError("The compressed data is truncated.")
    return output
