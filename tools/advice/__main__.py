"""Prints each piece of advice's score, and fails unless every one is clearly above a half."""

import argparse
import sys
from functools import reduce

from stonetable.core.errors import StonetableError
from stonetable.lab.match import Match, MatchTotals

CHECKS = [
    ("coterie", "Hide a weak side", "hides_weak_sides", "greedy"),
    ("coterie", "Use the corners", "uses_corners", "greedy"),
    ("coterie", "Read the other hand", "reads_the_other_hand", "greedy"),
    ("coterie", "Keep a tile for last", "keeps_a_tile_for_last", "greedy"),
    ("bulwark", "Stand out of reach", "stands_out_of_reach", "greedy"),
    ("bulwark", "Wound now, break later", "greedy", "ignores_wounds"),
    ("bulwark", "Tower and guard first", "spends_tower_and_guard", "greedy"),
    ("bulwark", "Keep heavy strikers", "keeps_heavy_strikers", "greedy"),
]
"""The game, the lesson's title, the bot that follows its advice and the bot that does not."""


def measure(game: str, advised: str, plain: str, pairs: int) -> MatchTotals:
    names = f"tools.advice.{game}:{advised}", f"tools.advice.{game}:{plain}"
    games = []
    for played in Match(game, "classic", names, seed=1)(range(pairs)):
        if isinstance(played, StonetableError):
            raise played
        games.append(played)
    return reduce(MatchTotals.plus, zip(games[::2], games[1::2], strict=True), MatchTotals())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=2000, help="pairs of games for each check")
    pairs, doubtful = parser.parse_args().pairs, 0
    for game, title, advised, plain in CHECKS:
        scores = measure(game, advised, plain, pairs).pairs
        low, high = scores.interval()
        doubtful += low <= 0.5
        verdict = "holds" if low > 0.5 else "NOT SHOWN"
        figures = f"{scores.score:.1%} ({low:.1%} to {high:.1%})"
        print(f"{game:8} {title:24} {figures}  {verdict}", flush=True)
    return 1 if doubtful else 0


if __name__ == "__main__":
    sys.exit(main())
