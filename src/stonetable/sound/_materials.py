"""The resonant modes of each material, which decide how it sounds when struck."""

from dataclasses import dataclass

from stonetable.sound._track import Track


@dataclass(frozen=True)
class Material:
    """Each mode is a ratio to the pitch, a gain, and a decay in seconds."""

    modes: tuple[tuple[float, float, float], ...]
    # The impact's length in seconds. Harder materials have a shorter one, and sound brighter.
    contact: float

    def strike(
        self, track: Track, at: float, pitch: float, gain: float = 1.0, sustain: float = 1.0
    ) -> None:
        for ratio, share, decay in self.modes:
            track.partial(at, pitch * ratio, gain * share, decay * sustain, self.contact)


# The ratios of a free square plate, damped by the fingers that hold it.
CERAMIC = Material(
    ((1, 1, 0.017), (1.46, 0.7, 0.014), (1.8, 0.5, 0.016), (2.58, 0.35, 0.01), (4.54, 0.16, 0.006)),
    contact=0.0007,
)
# A thick slab on wood: close, low modes that decay quickly.
SLATE = Material(
    (
        (1, 0.8, 0.026),
        (1.59, 0.9, 0.02),
        (2.33, 0.8, 0.016),
        (3.17, 0.55, 0.012),
        (4.4, 0.3, 0.008),
    ),
    contact=0.0015,
)
# The ratios of a free bar, for a stud or a pawl.
METAL = Material(((1, 1, 0.016), (2.76, 0.25, 0.008)), contact=0.0006)
GLASS = Material(
    ((1, 1, 0.05), (1.51, 0.45, 0.035), (2.32, 0.45, 0.028), (3.4, 0.2, 0.016)),
    contact=0.0005,
)
# A tuned handbell. No bell is quite round, so its lowest mode is a pair that beats slowly;
# the untuned modes brighten the attack, and fade before the next bell rings.
BELL = Material(
    (
        (1, 1, 0.27),
        (1.003, 0.2, 0.3),
        (2.002, 0.26, 0.17),
        (2.99, 0.2, 0.11),
        (4.17, 0.09, 0.05),
        (5.43, 0.06, 0.03),
        (6.8, 0.03, 0.016),
    ),
    contact=0.002,
)
# The same bell under a felt mallet.
FELTED_BELL = Material(BELL.modes[:4], contact=0.012)
