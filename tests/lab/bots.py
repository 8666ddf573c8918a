"""Users' bots, good and bad."""

import os
import random
import signal
import sys
from contextlib import suppress

from stonetable.core.chance import derive_seed


def first(view, seed):
    return view.legal_moves[0]


class Chatty:
    def choose(self, view, seed):
        print("Thinking")
        return random.choice(view.legal_moves)


def raises(view, seed):
    return first(view, seed) if len(view.moves) < 4 else 1 / 0


def exits(view, seed):
    return first(view, seed) if len(view.moves) < 4 else sys.exit(0)


def repeats(view, seed):
    return first(view, seed) if len(view.moves) < 4 else view.moves[0]


def forgets(view, seed):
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


NOT_A_BOT = 7
