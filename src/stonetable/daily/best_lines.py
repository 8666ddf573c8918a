"""The best line known for each day. `tools/lines.py` finds them, knowing the opponent's replies."""

from functools import cache
from typing import Any

from stonetable.core.game import Game
from stonetable.core.position import Position
from stonetable.daily.calendar import Deal, read_days
from stonetable.daily.move_codes import decode


@cache
def shipped_lines(game: Game) -> list[Any]:
    """The [margin, move codes] of each day in the game's lines file, if it registers one."""
    return read_days(game, game.daily.lines)


def best_margin(game: Game, number: int, par: int) -> int:
    """The margin of the best line known. Past the shipped days, that is par."""
    lines = shipped_lines(game)
    return int(lines[number - 1][0]) if number <= len(lines) else par


def best_line(deal: Deal) -> Position:
    """The end of the best line known. Past the shipped days, that is the par line."""
    lines = shipped_lines(deal.game)
    if deal.number > len(lines):
        return deal.line()
    return decode(deal.start, lines[deal.number - 1][1])


def follows_replies(deal: Deal, position: Position) -> bool:
    """Whether the game began at the day's deal, and the day's opponent made all of its moves."""
    start, *later = position.history()
    return start == deal.start and all(
        after.moves[-1] == deal.opponent.choose(before.view(), deal.seed)
        for before, after in zip([start, *later], later, strict=False)
        if before.to_move != deal.seat
    )
