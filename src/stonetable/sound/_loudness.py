"""Normalises by perceived loudness, since a knock peaks far higher than an equally loud bell."""

import math
from itertools import accumulate

from stonetable.sound._track import high_pass

TARGET_DB = -21.0
# Broadcast meters average 400 ms, which would underrate sounds as short as these.
WINDOW_SECONDS = 0.1


def levelled(samples: list[float], rate: int, offset_db: float) -> list[float]:
    """Scale a sound until its loudest moment is `offset_db` from the common target."""
    gain = 10 ** ((TARGET_DB + offset_db - _loudness(samples, rate)) / 20)
    return [gain * sample for sample in samples]


def _loudness(samples: list[float], rate: int) -> float:
    """The power of the loudest window in dB, weighted much as by the K curve of ITU-R BS.1770."""
    body = high_pass(samples, rate, 60)
    treble = high_pass(body, rate, 1900)  # Added back, it makes a shelf of 4 dB.
    energy = [0.0, *accumulate((b + 0.585 * t) ** 2 for b, t in zip(body, treble, strict=True))]
    window = round(WINDOW_SECONDS * rate)
    loudest = max(total - energy[max(0, i - window)] for i, total in enumerate(energy))
    return 10 * math.log10(loudest / window)
