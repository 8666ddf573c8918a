"""Searches for every day's best line, and then replays every line in each game's lines file.

A line in the file is replaced only by a better one. The file is saved as the search goes, so a run
can be stopped at any time.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from stonetable.core.game import Game
from stonetable.core.position import Position
from stonetable.daily.best_lines import follows_replies
from stonetable.daily.calendar import SHIPPED_DAYS, Deal, puzzle
from stonetable.daily.line_search import search_line
from stonetable.daily.move_codes import decode, encode
from stonetable.games import GAMES
from stonetable.lab.local import LocalRunner
from stonetable.lab.runner import InlineRunner, Runner, cores
from tools.compiler import run_compiled, source_path


class Line(NamedTuple):
    margin: int
    codes: str

    @classmethod
    def of(cls, deal: Deal, end: Position) -> "Line":
        return cls(deal.margin(end), encode(end))


def _par_lines(game: str, indexes: range) -> list[Line]:
    deals = [puzzle(GAMES[game], index + 1).deal for index in indexes]
    return [Line.of(deal, deal.line()) for deal in deals]


def _search(game: str, days: Sequence[int], effort: float, indexes: range) -> list[Line]:
    puzzles = [puzzle(GAMES[game], days[index]) for index in indexes]
    return [Line.of(each.deal, search_line(each, effort)) for each in puzzles]


def _wrong_days(game: str, lines: Sequence[Line], indexes: range) -> list[int]:
    return [index + 1 for index in indexes if not replays(GAMES[game], index + 1, lines[index])]


def replays(game: Game, number: int, line: Line) -> bool:
    """Whether the line is a whole game against the day's replies, with its stated margin."""
    deal, par = puzzle(game, number)
    try:
        end = decode(deal.start, line.codes)
    except ValueError:
        return False
    return end.over and deal.margin(end) == line.margin >= par and follows_replies(deal, end)


def _write(path: Path, lines: Sequence[Line]) -> None:
    # One day to a row, so that a diff shows which days improved.
    rows = ",\n".join(json.dumps(line, separators=(",", ":")) for line in lines)
    temporary = path.with_suffix(".tmp")
    temporary.write_text(f"[\n{rows}\n]\n")
    temporary.replace(path)


def improve(
    game: Game, path: Path, days: Sequence[int], effort: float, runner: Runner
) -> list[Line]:
    """Search `days`, and keep the better of each day's new line and the one at `path`."""
    if path.exists():
        lines = [Line(*row) for row in json.loads(path.read_text())]
    else:
        batches = runner.run(partial(_par_lines, game.name), SHIPPED_DAYS)
        lines = [line for _, batch in batches for line in batch]
    for indexes, found in runner.run(partial(_search, game.name, days, effort), len(days)):
        for index, line in zip(indexes, found, strict=True):
            if line.margin > lines[days[index] - 1].margin:
                lines[days[index] - 1] = line
        _write(path, lines)
    return lines


def _rebuild(game: Game, path: Path, options: argparse.Namespace, runner: Runner) -> None:
    lines = improve(game, path, range(options.first, options.last + 1), options.effort, runner)
    batches = runner.run(partial(_wrong_days, game.name, lines), SHIPPED_DAYS)
    if wrong := [day for _, batch in batches for day in batch]:
        sys.exit(f"{game.name}: {len(wrong)} lines do not replay, the first on day {wrong[0]}.")
    pars = [puzzle(game, day).par for day in range(1, SHIPPED_DAYS + 1)]
    unproved = sum(line.margin == par for line, par in zip(lines, pars, strict=True))
    print(
        f"{game.name}: all {len(lines)} lines replay. The mean margin is "
        f"{sum(line.margin for line in lines) / len(lines):.2f}, against a mean par of "
        f"{sum(pars) / len(pars):.2f}. Days without a proof of gold: {unproved}.",
        flush=True,
    )


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(GAMES), help="Default: every game.")
    parser.add_argument("--first", type=int, default=1, help="The first day to search.")
    parser.add_argument("--last", type=int, default=SHIPPED_DAYS, help="0 only replays the lines.")
    parser.add_argument("--effort", type=float, default=1, help="Multiplies the node budget.")
    parser.add_argument("--workers", type=int, default=cores())
    options = parser.parse_args()
    if options.first < 1 or options.last > SHIPPED_DAYS:
        parser.error(f"The days go from 1 to {SHIPPED_DAYS}.")
    return options


def main(options: argparse.Namespace) -> None:
    with closing(LocalRunner(options.workers) if options.workers > 1 else InlineRunner()) as runner:
        for game in GAMES.values():
            if game.daily.lines and options.game in (None, game.name):
                _rebuild(game, source_path(*game.daily.lines), options, runner)


if __name__ == "__main__":
    # Workers find a job's function by its module's name, which must not be `__main__`.
    from tools import lines

    run_compiled("tools.lines", partial(lines.main, _options()))
