"""One digest of 306 seeded games. It must be the same on every runtime, for good.

It needs only the standard library, so that any build of Python can run it as a script.
"""

import hashlib
import itertools
import json

import stonetable

PINNED = "74ae21e25a5386c8"

LADDERS = {
    ("coterie", "classic"): (["apprentice", "rival", "curator"], 12),
    ("coterie", "even"): (["apprentice", "rival", "curator"], 4),
    ("bulwark", "classic"): (["squire", "marshal", "warden"], 10),
    ("bulwark", "siege"): (["squire", "marshal", "warden"], 8),
}


def signature():
    digest = hashlib.sha256()
    seeds = itertools.count()
    for (game, variant), (names, deals) in LADDERS.items():
        for *players, _ in itertools.product(names, names, range(deals)):
            seed = next(seeds)
            position = stonetable.deal(game, variant, seed=seed)
            while not position.over:
                player = stonetable.opponent(players[position.to_move])
                position = position.play(player.choose(position.view(), seed))
            digest.update(
                json.dumps([position.record(), position.report()], sort_keys=True).encode()
            )
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    print(signature())
