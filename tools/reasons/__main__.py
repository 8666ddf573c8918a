"""`make reasons`: checks every claim, and counts the mistakes that have a reason."""

import argparse
from collections import Counter

from stonetable.coaching.explanations import explain
from stonetable.core.interfaces.coaching import UNEXPLAINED
from stonetable.games import GAMES
from tools.compiler import run_compiled
from tools.reasons.games import check, self_play
from tools.reasons.plain import FalseClaimError

FIRST_SEED = 1000
"""The reasons were tuned on the games of lower seeds."""
LEAST_EXPLAINED = 0.8
"""The share below which the reasons have got worse by more than chance."""
FEWEST_TO_JUDGE_BY = 100
"""The share among fewer mistakes is printed, but says too little to fail on."""


def check_games(name: str, count: int) -> dict[bool, Counter[str]]:
    """The kinds of reason for the mistakes that cost a point or the tie-break, exact and not."""
    kinds = {True: Counter[str](), False: Counter[str]()}
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        end = self_play(name, seed)
        for ply, (before, move) in enumerate(zip(end.history(), end.moves, strict=False)):
            judgement = GAMES[name].analyst.judge(before.view(), move)
            found = explain(before, judgement)
            try:
                check(found)
            except FalseClaimError as error:
                raise SystemExit(
                    f"{name}, seed {seed}, move {ply + 1}: {error}\n{found.reason}"
                ) from None
            if found.reason and (judgement.exact or judgement.cost >= 1):
                kinds[judgement.exact][found.reason.kind] += 1
    return kinds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reasons", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of each game")
    count = parser.parse_args().games
    for name in GAMES:
        for exact, kinds in check_games(name, count).items():
            share = 1 - sum(kinds[kind] for kind in UNEXPLAINED) / max(1, kinds.total())
            which = "exact" if exact else "estimated"
            print(f"{name}: {share:.1%} of {kinds.total()} {which} mistakes have a reason.")
            print(f"  {dict(kinds.most_common())}", flush=True)
            if share < LEAST_EXPLAINED and kinds.total() >= FEWEST_TO_JUDGE_BY:
                raise SystemExit(f"{name}: too few {which} mistakes have a reason.")


if __name__ == "__main__":
    run_compiled("tools.reasons", main)
