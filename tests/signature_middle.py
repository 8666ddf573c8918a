"""A digest of the Scholar's, the Sergeant's, the Castellan's and the Regent's moves.

Like `signature.py`, it must be the same on every runtime, and runs as a script.
"""

import hashlib

import stonetable

PINNED = "b9c0916085b25245"

PAIRINGS = [
    ("coterie", "classic", "scholar", "rival", 1),
    ("coterie", "even", "rival", "scholar", 1),
    ("bulwark", "classic", "sergeant", "castellan", 4),
    ("bulwark", "siege", "castellan", "sergeant", 4),
    ("bulwark", "classic", "marshal", "regent", 1),
    ("bulwark", "siege", "regent", "marshal", 1),
]


def signature():
    digest = hashlib.sha256()
    for game, variant, *players, deals in PAIRINGS:
        for seed in range(deals):
            position = stonetable.deal(game, variant, seed=seed)
            while not position.over:
                player = stonetable.opponent(players[position.to_move])
                position = position.play(player.choose(position.view(), seed))
            digest.update(" ".join(position.moves).encode())
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    print(signature())
