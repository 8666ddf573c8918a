"""Everything here is measured from the WAV files, as a browser receives them."""

import io
import re
import wave
from pathlib import Path

import numpy as np
import pytest

from stonetable.sound import NAMES, render

BELLS = [f"bell-{step}" for step in range(1, 9)]
QUIET = {"wear": -10, "tick": -14}
every_sound = pytest.mark.parametrize("name", NAMES)


def decoded(name):
    with wave.open(io.BytesIO(render(name))) as wav:
        assert (wav.getnchannels(), wav.getsampwidth()) == (1, 2)
        return np.frombuffer(wav.readframes(wav.getnframes()), np.int16) / 32768, wav.getframerate()


def spectrum(samples, rate):
    return np.fft.rfft(samples, 4 * rate), np.fft.rfftfreq(4 * rate, 1 / rate)


def pitch(name, start=0):
    samples, rate = decoded(name)
    bins, hertz = spectrum(samples[int(start * rate) :], rate)
    return hertz[np.abs(bins).argmax()]


def loudness(name, lowest=0):
    """The loudest 100 ms in dB, through the two K-weighting filters of ITU-R BS.1770."""
    samples, rate = decoded(name)
    bins, hertz = spectrum(samples, rate)
    z = np.exp(2j * np.pi * hertz / 48000)
    shelf = np.polyval([1.535125, -2.691696, 1.198393], z) / np.polyval([1, -1.690659, 0.732481], z)
    rumble = np.polyval([1, -2, 1], z) / np.polyval([1, -1.990047, 0.990072], z)
    energy = np.cumsum(np.fft.irfft(bins * shelf * rumble * (hertz >= lowest)) ** 2)
    window = rate // 10
    padded = np.pad(energy, (window, 0))
    return 10 * np.log10((padded[window:] - padded[:-window]).max() / window)


def click(samples):
    """Measure clicks: the largest burst of very high frequencies, relative to the peak."""
    # The 24th difference passes little but the highest frequencies; padding exposes both ends.
    return np.abs(np.diff(np.pad(samples, 24), 24)).max() / 2**24 / np.abs(samples).max()


def test_the_bells_climb_the_major_pentatonic_scale_from_c5():
    semitones = [12 * np.log2(pitch(name) / 440) - 3 for name in BELLS]
    assert semitones == pytest.approx([0, 2, 4, 7, 9, 12, 14, 16], abs=0.03)


def test_a_win_ends_above_a_draw_and_a_loss_below():
    assert pitch("win", 0.5) > pitch("draw", 0.5) > pitch("loss", 0.5)


@every_sound
def test_no_clipping_or_offset(name):
    samples, _ = decoded(name)
    assert np.abs(samples).max() < 0.9
    assert abs(samples.mean()) < 1e-4


@every_sound
def test_a_sound_starts_and_ends_in_silence(name):
    samples, rate = decoded(name)
    assert samples[0] == samples[-1] == 0
    assert np.abs(samples[-rate // 200 :]).max() < 1e-3


@every_sound
def test_no_clicks(name):
    samples, _ = decoded(name)
    cut_short = samples[: np.abs(samples).argmax() + 1]
    assert click(samples) < 0.04 < click(cut_short)


@every_sound
def test_loudness_is_even_except_for_the_quiet_sounds(name):
    if name in QUIET:
        assert loudness(name) == pytest.approx(-21 + QUIET[name], abs=0.7)
    else:
        assert -25.5 < loudness(name) < -19.5


def test_the_bells_are_equally_loud():
    assert np.ptp([loudness(name) for name in BELLS]) < 0.7


@every_sound
def test_a_sound_stays_audible_on_a_phone_speaker(name):
    assert loudness(name, lowest=450) > loudness(name) - 4


@every_sound
def test_rendering_is_cached_and_repeatable(name):
    assert render(name) is render(name)
    assert render.__wrapped__(name) == render(name)


def test_all_the_sounds_differ_and_together_are_small():
    files = {render(name) for name in NAMES}
    assert len(files) == len(NAMES)
    assert sum(map(len, files)) < 450_000


@pytest.mark.parametrize("name", ["bell-0", "bell-9", "knock.wav", ""])
def test_an_unknown_name_is_rejected(name):
    with pytest.raises(KeyError, match=f"no sound is named '{name}'"):
        render(name)


def test_the_client_lists_the_same_names():
    source = (Path(__file__).parents[2] / "web/src/platform/sound/names.ts").read_text(
        encoding="utf-8"
    )
    assert tuple(re.findall(r'"(.+?)"', source)) == NAMES
