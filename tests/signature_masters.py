"""A digest of the Doyen's and the Sovereign's moves, which must be the same on every runtime.

Like `signature.py`, it needs only the standard library, and runs as a script.
"""

import hashlib

import stonetable

PINNED = "cb539764186a66aa"

# A whole game of theirs takes seconds, so each plays a few moves of one between lesser opponents.
TRIALS = [
    ("coterie", "classic", "rival", "doyen", (1, 6, 9)),
    ("coterie", "even", "rival", "doyen", (7, 8, 12)),
    ("bulwark", "classic", "marshal", "sovereign", (0, 9, 17, 20, 21)),
    ("bulwark", "siege", "marshal", "sovereign", (6, 15, 18, 21, 22)),
]


def signature():
    digest = hashlib.sha256()
    for seed, (game, variant, lesser, master, plies) in enumerate(TRIALS):
        position = stonetable.deal(game, variant, seed=seed)
        while not position.over:
            player = stonetable.opponent(master if len(position.moves) in plies else lesser)
            position = position.play(player.choose(position.view(), seed))
        digest.update(" ".join(position.moves).encode())
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    print(signature())
