"""Example user bots, both working and faulty."""

import os
import pickle
import random
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

from stonetable.core.randomness import derive_seed


def first(view, seed):
    return view.legal_moves[0]


class Printing:
    def choose(self, view, seed):
        print("Thinking")
        os.write(1, b"As a C library would\n")
        return random.choice(view.legal_moves)


class Stateful:
    def __init__(self):
        self.rng = random.Random(random.random())

    def choose(self, view, seed):
        return self.rng.choice(view.legal_moves)


def raises_in_game_31(view, seed):
    """Plays as `first`, and raises in game 31 of seed 1."""
    return 1 / 0 if seed == derive_seed(1, 15, 0, "A") else first(view, seed)


def runs_subprocess(view, seed):
    """Waits for a subprocess, which creates a file once it has started."""
    program = "import time; open('games', 'w').write('x'); time.sleep(120)"
    subprocess.run([sys.executable, "-c", program], stderr=subprocess.DEVNULL, check=True)


def raises(view, seed):
    return first(view, seed) if len(view.moves) < 4 else 1 / 0


def exits(view, seed):
    return first(view, seed) if len(view.moves) < 4 else sys.exit(0)


def repeats_a_move(view, seed):
    return first(view, seed) if len(view.moves) < 4 else view.moves[0]


def returns_none(view, seed):
    return first(view, seed) if len(view.moves) < 4 else None


def dies(view, seed):
    os.kill(os.getpid(), signal.SIGKILL)


def dies_once(view, seed):
    """Plays as `first`. In game 31 of seed 1, its process is killed, once."""
    if seed == derive_seed(1, 15, 0, "A"):
        with suppress(FileExistsError):
            open("died", "x").close()
            dies(view, seed)
    return first(view, seed)


def dies_sending(view, seed):
    """Plays as `first`. Its process is killed, once, with half of a result sent."""

    def send_half(result, pipe):
        data = pickle.dumps(result)
        os.write(pipe.fileno(), data[: len(data) // 2])
        dies(view, seed)

    with suppress(FileExistsError):
        open("died", "x").close()
        pickle.dump = send_half
    return first(view, seed)


def hangs(view, seed):
    """In game 1 of seed 1, it enters C code that keeps the GIL and outlasts any test."""
    if seed == derive_seed(1, 0, 0, "A"):
        re.match("(a+)+b", "a" * 60)
    return first(view, seed)


def waits_for_its_fork(view, seed):
    """In game 1 of seed 1, it waits for a child that lives until the file `done` exists."""
    if seed == derive_seed(1, 0, 0, "A"):
        if os.fork():
            os.wait()
        os.closerange(1, 3)
        waits_for_a_file(view, seed)
        os._exit(0)
    return first(view, seed)


def waits_for_a_file(view, seed):
    deadline = time.monotonic() + 300
    while not os.path.exists("done") and time.monotonic() < deadline:
        time.sleep(0.02)
    return first(view, seed)


NOT_A_BOT = 7
