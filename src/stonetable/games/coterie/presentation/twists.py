"""Coterie's twists. `make twists` checks their balance.

A stored game is known as a twist by its rules alone, so a released twist's rules never change.
"""

from stonetable.core.interfaces.house_rules import Twist

TWISTS = [
    Twist(
        "giants",
        "Giants",
        "Two of your tiles are giants and the other six are weak, so choose their moments.",
        "even",
        {"budgets": [2, 2, 2, 2, 2, 2, 11, 11]},
    ),
    Twist(
        "avalanche",
        "Avalanche",
        "Nearly every notch is full, so one match can sweep the board.",
        "even",
        {"budgets": [10, 10, 10, 10, 11, 11, 11, 12], "bonus": 5},
    ),
    Twist(
        "blanks",
        "Blanks",
        "Two of your tiles are blank and must be sheltered, while one has every stud.",
        "even",
        {"budgets": [0, 0, 5, 5, 5, 5, 5, 12]},
    ),
    Twist(
        "equals",
        "Equals",
        "Every tile has seven studs, so matches are everywhere and only shape counts.",
        "even",
        {"budgets": [7, 7, 7, 7, 7, 7, 7, 7]},
    ),
]
