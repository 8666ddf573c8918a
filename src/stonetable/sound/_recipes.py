"""Defines each sound as a few impacts and bursts of noise, with its rate, length and level."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stonetable.sound._materials import BELL, CERAMIC, FELTED_BELL, GLASS, METAL, SLATE
from stonetable.sound._track import Track

# High enough for a phone's speaker, low enough that a long cascade's last bell is not shrill.
_TONIC_C5 = 523.25
_PENTATONIC = (0, 2, 4, 7, 9)


class Recipe(NamedTuple):
    perform: Callable[[Track], None]
    rate: int
    seconds: float
    offset_db: float = 0


def _note(step: int) -> float:
    """The pitch that is `step` pentatonic steps above the tonic."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return _TONIC_C5 * 2 ** (octave + _PENTATONIC[degree] / 12)


def _tile_lands(track: Track, at: float, pitch: float, gain: float, weight: float) -> None:
    CERAMIC.strike(track, at, pitch, gain)
    SLATE.strike(track, at, 245, gain * weight)
    track.noise(at, 0.012, gain * 0.6, (3200, 1800))


def _knock(track: Track) -> None:
    _tile_lands(track, 0, 1180, 1, weight=0.85)
    # No tile lands flat: its far edge follows.
    _tile_lands(track, 0.021, 1205, 0.24, weight=0.4)


def _flip(track: Track) -> None:
    CERAMIC.strike(track, 0, 1620, 0.3, sustain=0.6)
    track.noise(0.005, 0.13, 0.42, (800, 1900), focus=2.5, crest=0.55)
    _tile_lands(track, 0.115, 1390, 1, weight=0.4)
    _tile_lands(track, 0.146, 1410, 0.2, weight=0.2)


def _deal(track: Track) -> None:
    for tile, gain in enumerate((0.7, 0.55, 0.75, 0.6, 1)):
        at = tile * 0.085 + track.between(0, 0.012)
        track.noise(at, 0.06, 0.22, (1500, 2400), focus=2, crest=0.6)
        _tile_lands(track, at + 0.04, track.between(1150, 1500), gain, weight=0.35)


def _wear(track: Track) -> None:
    for at, pitch in ((0, 3140), (0.045, 3720), (0.105, 2790)):
        gap, gain = track.between(0.06, 0.08), 1.0
        for _bounce in range(4):
            METAL.strike(track, at, pitch, gain)
            at, gap, gain = at + gap, gap * 0.62, gain * 0.45


def _bell(step: int) -> Recipe:
    sustain = 0.96**step  # A smaller bell fades sooner.
    ring = partial(BELL.strike, at=0, pitch=_note(step), sustain=sustain)
    return Recipe(ring, rate=11025 if step < 5 else 16000, seconds=sustain, offset_db=-1)


def _win(track: Track) -> None:
    for at, step, gain in ((0, 0, 0.6), (0.11, 2, 0.6), (0.22, 3, 0.65), (0.38, 5, 1)):
        BELL.strike(track, at, _note(step), gain, sustain=1.3)
    for step in (-2, 0, 7):
        FELTED_BELL.strike(track, 0.39, _note(step), 0.3, sustain=1.4)


def _loss(track: Track) -> None:
    # Falls to the relative minor, so that it sounds gentle.
    for at, step, gain in ((0, 2, 0.85), (0.22, 0, 0.8), (0.48, -1, 1)):
        FELTED_BELL.strike(track, at, _note(step), gain, sustain=1.25)


def _draw(track: Track) -> None:
    # One note twice, over a bare fourth that is neither major nor minor.
    for at, step, gain in ((0, 3, 0.9), (0.26, 3, 0.6), (0.26, 1, 0.8)):
        FELTED_BELL.strike(track, at, _note(step), gain, sustain=1.15)


def _plinth(track: Track) -> None:
    SLATE.strike(track, 0, 132, 0.65, sustain=1.8)
    # A phone's speaker plays little below 400 Hz, so add a higher impact too.
    SLATE.strike(track, 0, 410, 1, sustain=1.1)
    track.noise(0, 0.03, 0.7, (1500, 600), crest=0.06)
    SLATE.strike(track, 0.034, 395, 0.3)
    track.noise(0.02, 0.17, 0.2, (900, 500), focus=1.5)


def _tick(track: Track) -> None:
    METAL.strike(track, 0, 2150, sustain=0.3)
    SLATE.strike(track, 0, 720, 0.3, sustain=0.25)


def _thrust(track: Track) -> None:
    track.noise(0, 0.16, 1, (450, 900, 1900), focus=3, crest=0.65)
    GLASS.strike(track, 0.11, 1245, 0.25, sustain=0.5)


def _shot(track: Track) -> None:
    # A plucked string, then the whistle of the missile.
    for harmonic in range(1, 7):
        track.partial(0, 294 * harmonic**1.02, 0.6 / harmonic**0.5, 0.045 / harmonic**0.5, 0.001)
    track.noise(0.005, 0.29, 0.75, (3300, 2100, 1400), focus=9, crest=0.2)


def _lob(track: Track) -> None:
    SLATE.strike(track, 0, 190, 0.7, sustain=1.2)
    track.noise(0.01, 0.5, 0.9, (480, 900, 1100, 850, 520), focus=8, crest=0.45)


def _crack(track: Track) -> None:
    # Several quick snaps as the crack spreads, and the ring of the unbroken crystal.
    for at, gain in ((0, 1), (0.009, 0.5), (0.023, 0.8), (0.031, 0.35), (0.058, 0.25)):
        track.noise(at, 0.009, gain, (3600, 2400))
        GLASS.strike(track, at, track.between(1900, 3300), gain * 0.5, sustain=0.15)
    GLASS.strike(track, 0, 1480, 0.4)
    SLATE.strike(track, 0, 380, 0.3, sustain=0.6)


def _shatter(track: Track) -> None:
    _crack(track)
    track.noise(0.01, 0.22, 0.4, (3000, 5200), crest=0.06)
    splinters = 38
    for splinter in range(splinters):
        # Large splinters fall first and close together; the last few are small and far apart.
        late = (splinter + track.between(0, 1)) / splinters
        pitch = track.between(1500, 3800) * (1 + 0.5 * late)
        gain = track.between(0.25, 0.6) * 0.14**late
        GLASS.strike(track, 0.015 + 0.56 * late**2, pitch, gain, track.between(0.35, 1))


RECIPES = {
    "knock": Recipe(_knock, 24000, 0.18),
    "flip": Recipe(_flip, 24000, 0.28, -3),
    "deal": Recipe(_deal, 22050, 0.56, -4),
    "win": Recipe(_win, 11025, 1.7, 1),
    "loss": Recipe(_loss, 8000, 1.7, -2),
    "draw": Recipe(_draw, 8000, 1.35, -1),
    **{f"bell-{step + 1}": _bell(step) for step in range(8)},
    "wear": Recipe(_wear, 32000, 0.34, -10),
    "plinth": Recipe(_plinth, 16000, 0.3),
    "tick": Recipe(_tick, 24000, 0.05, -14),
    "thrust": Recipe(_thrust, 16000, 0.25, -3),
    "shot": Recipe(_shot, 16000, 0.32, -3),
    "lob": Recipe(_lob, 11025, 0.52, -3),
    "crack": Recipe(_crack, 24000, 0.26, -2),
    "shatter": Recipe(_shatter, 32000, 0.76),
}
