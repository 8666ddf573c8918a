"""Generated rules files, which favour the limits of what is legal."""

import random

from stonetable.games import GAMES
from stonetable.games.bulwark.rules.units import TOWER, UNITS


def _bulwark_rules(chooser):
    units = []
    for unit in UNITS:
        reach = chooser.choice([1, 1, 2, 4])
        steps = range(-reach, reach + 1)
        cells = [(right, forward) for right in steps for forward in steps if right or forward]
        count = 0 if unit.name == TOWER else chooser.choice([0, 1, 3, 8, 8])
        damages = chooser.choice([[9], [1], range(1, 10)])
        units.append(
            {
                "name": unit.name,
                "health": chooser.choice([1, 10, 20, chooser.randint(1, 20)]),
                "shot": chooser.choice(["melee", "straight", "lob"]),
                "strikes": [
                    [*cell, chooser.choice(damages)] for cell in chooser.sample(cells, count)
                ],
            }
        )
    extra = chooser.choice(["attacker", "tower"])
    return {"units": units, "extra": extra, "tie_break": chooser.random() < 0.5}


def _coterie_rules(chooser):
    budgets = chooser.choice([[0, 1], [11, 12], [0, 12], range(13)])
    return {"budgets": chooser.choices(budgets, k=8), "bonus": chooser.randint(-16, 16)}


_GENERATORS = {"bulwark": _bulwark_rules, "coterie": _coterie_rules}


def house_game(game, variant="classic", *, seed=0, plies=None, rules=None):
    """After so many random moves, or at the end, under `rules` or else generated rules."""
    chooser = random.Random(seed)
    if rules is None:
        rules = _GENERATORS[game](chooser)
    position = GAMES[game].variant(variant, rules).seeded(seed)
    while not position.over and len(position.moves) != plies:
        position = position.play(chooser.choice(position.legal_moves))
    return position
