"""Positions for tests."""

import random
from importlib.util import find_spec

import stonetable
from stonetable.games import GAMES

VARIANTS = [(game.name, variant) for game in GAMES.values() for variant in game.variants]
ENCODED = [pair for pair in VARIANTS if find_spec(f"stonetable.games.{pair[0]}.learning.encoding")]
"""Those that are learning environments too."""


def at_random(game, variant="classic", *, seed=0, plies=None):
    """After so many random moves, or at the end."""
    chooser = random.Random(seed)
    position = stonetable.deal(game, variant, seed=seed)
    while not position.over and len(position.moves) != plies:
        position = position.play(chooser.choice(position.legal_moves))
    return position


def coterie(*moves, variant="classic"):
    """A game whose hands hold just the tiles that `moves` need, and blanks."""
    hands = [[move[:4] for move in moves[seat::2]] for seat in (0, 1)]
    deal = {"hands": [hand + ["0000"] * (8 - len(hand)) for hand in hands]}
    return _replayed("coterie", variant, deal, moves)


def bulwark(*moves, high_ground=None):
    """A game whose decks hold what `moves` need, and towers. High ground makes it a siege."""
    decks = [[move.partition("@")[0] for move in moves[seat::2]] for seat in (0, 1)]
    deal = {
        "decks": [deck + ["tower"] * (13 - seat - len(deck)) for seat, deck in enumerate(decks)]
    }
    if high_ground:
        deal["high_ground"] = high_ground
    return _replayed("bulwark", "siege" if high_ground else "classic", deal, moves)


def _replayed(game, variant, deal, moves):
    record = {"format": 1, "game": game, "variant": variant, "deal": deal, "moves": list(moves)}
    return stonetable.from_record(record)
