"""Coterie's twists. `make twists` checks their balance.

A stored game is known as a twist by its rules alone, so a released twist's rules never change.
"""

from stonetable.core.interfaces.house_rules import Twist

TWISTS = [
    Twist(
        "giants",
        "Giants",
        "Five of your tiles are giants, and the other three are blank.",
        "even",
        {"budgets": [0, 0, 0, 9, 10, 10, 11, 12]},
    ),
    Twist(
        "thorns",
        "Thorns",
        "Every tile has a single stud, so it attacks one way and is open on three.",
        "even",
        {"budgets": [1, 1, 1, 1, 1, 1, 1, 1], "bonus": 1},
    ),
    Twist(
        "avalanche",
        "Avalanche",
        "Nearly every notch is full, so one match can sweep the board.",
        "even",
        {"budgets": [10, 10, 10, 10, 11, 11, 11, 12], "bonus": 5},
    ),
    Twist(
        "champion",
        "Champion",
        "You have seven weak tiles and one perfect one, so choose its moment.",
        "even",
        {"budgets": [1, 1, 1, 1, 2, 2, 2, 12]},
    ),
]
