"""The two things that every sound is made of: decaying partials and shaped noise."""

import cmath
import math
import random

# A partial is dropped after this many time constants, 78 dB down.
_AUDIBLE_DECAYS = 9
# Partials above this share of the sample rate are left out, so that none aliases.
_BANDWIDTH = 0.45
_FADE_SHARE = 0.3


class Track:
    """A stretch of silence to add sounds to. Times are in seconds and pitches in hertz."""

    def __init__(self, rate: int, seconds: float, seed: str) -> None:
        self._rate = rate
        self._samples = [0.0] * round(rate * seconds)
        self._random = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        """Return a seeded random number, which is the same on every run."""
        return low + (high - low) * self._random.random()

    def partial(self, at: float, pitch: float, gain: float, decay: float, attack: float) -> None:
        """Add a sine that swells for `attack`, and falls by a factor of e in each `decay`."""
        if pitch > _BANDWIDTH * self._rate:
            return
        turn = cmath.exp(complex(-1 / decay, math.tau * pitch) / self._rate)
        phasor = complex(gain)
        rise = attack * self._rate
        samples = self._samples
        for age, i in enumerate(self._span(at, _AUDIBLE_DECAYS * decay)):
            samples[i] += phasor.imag * _ease(age / rise) if age < rise else phasor.imag
            phasor *= turn

    def noise(
        self,
        at: float,
        seconds: float,
        gain: float,
        band: tuple[float, ...],
        *,
        focus: float = 1.0,
        crest: float = 0.1,
    ) -> None:
        """Add noise whose centre glides through the pitches in `band`, with a Q of `focus`.

        It is loudest at `crest`, a share of its length.
        """
        # A state-variable filter, which stays stable while its pitch moves. `g` is its tuning.
        first = second = softened = 0.0
        for age, i in enumerate(self._span(at, seconds)):
            progress = age / (seconds * self._rate)
            pitch = _glide(band, progress)
            g = math.tan(math.pi * pitch / self._rate)
            passed = (first + g * (self.between(-1, 1) - second)) / (1 + g * (g + 1 / focus))
            first = 2 * passed - first
            second += 2 * g * passed
            # Low-pass the result, because the band-pass filter alone lets through some hiss.
            softened += (passed - softened) * 2 * g / (1 + g)
            if progress < crest:
                swell = _ease(progress / crest)
            else:
                swell = _ease((1 - progress) / (1 - crest)) ** 2
            # Dividing by the filter's own gain lets `gain` mean the same in any band.
            self._samples[i] += gain * swell * softened / math.sqrt(g * focus)

    def finished(self) -> list[float]:
        """Return the samples without rumble or offset, fading to exact silence."""
        samples = high_pass(self._samples, self._rate, 70)
        fade = _FADE_SHARE * len(samples)
        for left in range(int(fade)):
            samples[-1 - left] *= _ease(left / fade)
        return samples

    def _span(self, at: float, seconds: float) -> range:
        start = round(at * self._rate)
        return range(start, min(len(self._samples), start + int(seconds * self._rate)))


def high_pass(samples: list[float], rate: int, cutoff: float) -> list[float]:
    """Filter at 6 dB an octave."""
    g = math.tan(math.pi * cutoff / rate)
    filtered = []
    previous = output = 0.0
    for sample in samples:
        output = (sample - previous + (1 - g) * output) / (1 + g)
        previous = sample
        filtered.append(output)
    return filtered


def _ease(progress: float) -> float:
    return 0.5 - 0.5 * math.cos(math.pi * progress)


def _glide(pitches: tuple[float, ...], progress: float) -> float:
    index, share = divmod(progress * (len(pitches) - 1), 1)
    start, end = pitches[int(index)], pitches[min(int(index) + 1, len(pitches) - 1)]
    return start + (end - start) * share
