"""Checks every twist: its seats are level, few games are drawn, it plays differently from the
standard game, and each opponent still beats the one below it. Prints the figures as Markdown.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from stonetable.core.game import Game
from stonetable.core.position import Position
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.lab.runner import cores
from stonetable.selfplay.balance import play_deal
from stonetable.selfplay.estimates import Estimate, Ratio, share
from tools.compiler import run_compiled

_SEEDS = {"coterie": 2702, "bulwark": 2701, "artillery": 2705, "granite": 2704, "crossfire": 2707}
"""By twist, or else by game. If a result here leads you to change a twist, give it a new seed."""
_GAMES = {"coterie": 10_000, "bulwark": 5_000}
_FIRST_SEAT = (0.45, 0.55)
_MOST_DRAWS = 0.08
_LEAST_SHARE, _LEAST_COUNT = 0.25, 0.5
"""A player feels a figure that moves by this share of its standard value, and this much a game."""
_STEP_GAMES = {"coterie": 2_000, "bulwark": 1_000}
_SLOW = {"doyen", "regent", "sovereign"}
"""Their steps stop once a sequential test can tell a lead of 100 Elo from none."""

Counts = dict[str, int]


def _turns(end: Position) -> list[Any]:
    return [each.last_turn for each in end.history()[1:]]


def _count_coterie(end: Any) -> Counts:
    turns = _turns(end)
    return {
        "tiles taken": sum(len(turn.taken) for turn in turns),
        "moves that take nothing": sum(not turn.taken for turn in turns),
        "cascades of two waves or more": sum(len(turn.waves) > 1 for turn in turns),
    }


def _count_bulwark(end: Any) -> Counts:
    def distance(one: int, other: int) -> int:
        pairs = zip(divmod(one, GRID.size), divmod(other, GRID.size), strict=True)
        return max(abs(a - b) for a, b in pairs)

    def meets_terrain(turn: Any) -> bool:
        is_high = PLACEMENTS[turn.move].cell in high_ground
        return any(strike.target and (is_high or strike.blocked_by) for strike in turn.strikes)

    turns, high_ground = _turns(end), end.board_state.high_ground
    hits = [(turn, strike) for turn in turns for strike in turn.strikes if strike.damage]
    own = [strike for turn, strike in hits if strike.target.seat == turn.seat]
    ranges = [
        distance(PLACEMENTS[turn.move].cell, GRID.parse(strike.cell)) for turn, strike in hits
    ]
    return {
        "crystals broken": sum(strike.breaks for _, strike in hits),
        "moves that break two or more": sum(
            sum(strike.breaks for strike in turn.strikes) > 1 for turn in turns
        ),
        "hits that only wound": sum(not strike.breaks for _, strike in hits),
        "damage to your own side": sum(strike.damage for strike in own),
        "moves with a wall or high ground": sum(map(meets_terrain, turns)),
        "hits from two or more cells away": sum(each > 1 for each in ranges),
    }


_COUNTERS: dict[str, Callable[[Position], Counts]] = {
    "coterie": _count_coterie,
    "bulwark": _count_bulwark,
}


class SelfPlay(NamedTuple):
    first: Estimate
    second: Estimate
    draws: Estimate
    figures: Mapping[str, Estimate]


def _seed(game: str, twist: str) -> int:
    return _SEEDS.get(twist, _SEEDS[game])


def self_play(name: str, variant: str, rules: object, games: int, seed: int) -> SelfPlay:
    game, winners = GAMES[name], Counter[int | None]()
    dealer, player = game.variant(variant, rules), game.opponent(game.balance_spec.player)
    totals: dict[str, Ratio] = {}
    for number in range(games):
        end = play_deal(dealer, player, seed, number)
        outcome = end.outcome()
        assert outcome is not None
        winners[outcome.winner] += 1
        for figure, count in _COUNTERS[name](end).items():
            totals[figure] = totals.get(figure, Ratio()).plus(Ratio.of_game(count, 1))
    first, second, draws = (share(winners[seat], games) for seat in (0, 1, None))
    return SelfPlay(first, second, draws, {key: each.estimate() for key, each in totals.items()})


def faults_of(played: SelfPlay, standard: SelfPlay) -> Iterator[str]:
    """Each limit must hold over the whole 95% interval."""
    low, high = _bounds(played.first)
    if not _FIRST_SEAT[0] <= low <= high <= _FIRST_SEAT[1]:
        yield f"the first seat wins {_percent(played.first)}"
    if _bounds(played.draws)[1] > _MOST_DRAWS:
        yield f"{_percent(played.draws)} of games are drawn"
    if not any(_is_felt(each, standard.figures[key]) for key, each in played.figures.items()):
        yield "no figure is far from the standard game's"


def _is_felt(new: Estimate, old: Estimate) -> bool:
    low, high = _bounds(new)
    least = max(_LEAST_SHARE * old.value, _LEAST_COUNT)
    return low > old.value + least or high < old.value - least


def _bounds(estimate: Estimate) -> tuple[float, float]:
    assert estimate.interval is not None
    return estimate.interval


def _percent(estimate: Estimate) -> str:
    low, high = _bounds(estimate)
    return f"{estimate.value:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def step(game: str, twist: str, name: str, below: str, options: argparse.Namespace) -> Any:
    """What `stonetable match --json` says of one opponent against the one below it."""
    arguments = (
        f"match {game} {name} {below} --twist {twist} --games {_STEP_GAMES[game]} --json".split()
    )
    arguments += ["--seed", str(_seed(game, twist)), "--workers", str(options.workers)]
    if name in _SLOW:
        arguments += ["--sprt", "--elo", "0", "100"]
    if options.keep:
        arguments += ["--save", str(options.keep / f"{game}-{twist}-{name}.jsonl"), "--resume"]
    command = [sys.executable, "-m", "stonetable", *arguments]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def is_in_order(match: Mapping[str, Any]) -> bool:
    return bool(
        match["sprt"]["verdict"] == "high" if "sprt" in match else match["interval"][0] > 0.5
    )


def _print_row(*cells: str, is_header: bool = False) -> None:
    print(f"| {' | '.join(cells)} |" + ("\n" + "|---" * len(cells) + "|") * is_header, flush=True)


def _check_seats(game: Game, twists: list[str], options: argparse.Namespace) -> Iterator[str]:
    games, player = _GAMES[game.name], game.opponent(game.balance_spec.player)
    rule_sets: dict[str, tuple[str, object]] = {"standard": (game.fair_variant, {})}
    rule_sets |= {name: (game.twists[name].variant, game.twists[name].rules) for name in twists}
    print(f"\n{game.title}: the {player.title} against itself, {games:,} games each\n")
    with ProcessPoolExecutor(options.workers) as pool:
        runs = {
            name: pool.submit(self_play, game.name, variant, rules, games, _seed(game.name, name))
            for name, (variant, rules) in rule_sets.items()
        }
        standard = runs["standard"].result()
        _print_row("twist", "first", "second", "drawn", *standard.figures, is_header=True)
        for name, run in runs.items():
            played = run.result()
            shares = (
                _percent(played.first),
                f"{played.second.value:.1%}",
                f"{played.draws.value:.1%}",
            )
            _print_row(name, *shares, *(f"{each.value:.2f}" for each in played.figures.values()))
            if name in twists:
                yield from (f"{name}: {fault}" for fault in faults_of(played, standard))


def _check_ladder(game: Game, twists: list[str], options: argparse.Namespace) -> Iterator[str]:
    steps = list(pairwise(game.opponents))[: -1 if options.quick else None]
    print(f"\n{game.title}: each opponent's score against the one below it, and the games\n")
    _print_row("twist", *(name for _, name in steps), is_header=True)
    for twist in twists:
        matches = [step(game.name, twist, name, below, options) for below, name in steps]
        _print_row(twist, *(f"{each['score']:.0%} of {each['games']}" for each in matches))
        for (below, name), match in zip(steps, matches, strict=True):
            if not is_in_order(match):
                yield f"{twist}: the {name} is not clearly stronger than the {below}"


_CHECKS = {"seats": _check_seats, "ladder": _check_ladder}


def main() -> None:
    known = [name for game in GAMES.values() for name in game.twists]
    parser = argparse.ArgumentParser(prog="python -m tools.twists", description=__doc__)
    parser.add_argument("twists", nargs="*", help=f"default: all of {', '.join(known)}")
    parser.add_argument("--only", choices=_CHECKS, help="make only this check")
    parser.add_argument("--quick", action="store_true", help="leave out the strongest opponents")
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save and resume the matches here")
    options = parser.parse_args()
    if unknown := [name for name in options.twists if name not in known]:
        parser.error(f"{unknown[0]!r} is not one of: {', '.join(known)}")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    faults: list[str] = []
    for kind, check in _CHECKS.items():
        for game in GAMES.values():
            twists = [name for name in game.twists if name in (options.twists or known)]
            if twists and options.only in (None, kind):
                faults += check(game, twists, options)
    if faults:
        sys.exit("\n".join(["", *faults]))
    print("\nEvery check passed.")


if __name__ == "__main__":
    run_compiled("tools.twists", main)
