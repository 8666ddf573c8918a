"""The bounded zlib reader that links and backups share."""

import zlib

import pytest

from stonetable.core.parsing.compression import TooLargeError, decompress

DATA = b"stone" * 20


def test_the_limit_is_the_largest_size_accepted():
    assert decompress(zlib.compress(DATA), len(DATA)) == DATA
    with pytest.raises(TooLargeError):
        decompress(zlib.compress(DATA), len(DATA) - 1)


def test_data_truncated_at_any_point_is_rejected():
    compressed = zlib.compress(DATA)
    for length in range(len(compressed)):
        with pytest.raises(ValueError, match="truncated"):
            decompress(compressed[:length], len(DATA))


def test_a_wrong_checksum_is_rejected():
    with pytest.raises(ValueError, match="damaged"):
        decompress(zlib.compress(DATA)[:-4] + bytes(4), len(DATA))
