"""A beam search for the largest margin against a day's fixed replies.

The opponent always answers a line in the same way, so only the player's moves branch. A node is one
of the opponent's replies, which is the costly step. No clock is read, so results are repeatable.
"""

from heapq import nlargest
from operator import itemgetter

from stonetable.core.interfaces.lines import LineGuide
from stonetable.core.position import Position
from stonetable.daily.calendar import Deal, Puzzle

_FIRST_PASS = 16
"""A first pass with this fraction of the nodes finds a margin that prunes the main one."""
_HARDER = (2, 6)
"""The multiples of the nodes to try in turn, while no line is better than par."""


def search_line(puzzle: Puzzle, effort: float = 1) -> Position:
    """The end of the best line found. It is the par line if nothing beats that."""
    deal, par = puzzle
    best = deal.line()
    line_guide = deal.game.daily.line_guide
    if line_guide is None:
        return best
    guide = line_guide(deal.start)
    nodes = int(guide.nodes * effort)
    for budget in (nodes // _FIRST_PASS, nodes):
        best = _improved(deal, guide, best, budget)
    for multiple in _HARDER:
        if deal.margin(best) <= par:
            best = _improved(deal, guide, best, nodes * multiple)
    return best


def _improved(deal: Deal, guide: LineGuide[Position], best: Position, nodes: int) -> Position:
    """One pass from the first move to the last. Returns `best`, unless it finds a better line."""
    opponent, seed = deal.opponent, deal.seed
    known = best.history()[deal.seat : -1 : 2]
    replies = max(1, nodes // len(known))
    width = max(1, replies // guide.breadth)
    to_beat = deal.margin(best)
    beam: list[Position] = []
    for on_known_line in known:
        # 1. Keep the positions that look best, and always the one on the best line so far.
        beam = nlargest(width, beam, key=guide.value)
        if all(position.moves != on_known_line.moves for position in beam):
            beam.append(on_known_line)
        # 2. Rank all of their moves together, by an estimate that needs no reply.
        moves = [
            (value, position, move)
            for position in beam
            for value, move in guide.moves(position, to_beat)
        ]
        # 3. Play the most promising, and let the opponent answer each.
        beam = []
        for _, position, move in nlargest(replies, moves, key=itemgetter(0)):
            after = position.play(move)
            beam.append(after if after.over else after.play(opponent.choose(after.view(), seed)))
    return max([best, *beam], key=deal.margin)
