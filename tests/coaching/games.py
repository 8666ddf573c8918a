"""Games for the coach to talk about."""

from stonetable.api.sessions.session import Session
from stonetable.coaching.catalogue import endgames
from stonetable.coaching.explanations import play_out
from stonetable.games import GAMES


def saved(position, seat, opponent=True):
    weakest = next(iter(GAMES[position.game].opponents.values()))
    return Session(position, weakest if opponent else None, seat, 0).text()


def thrown_away(game):
    """A game in which the only win was missed near the end, and the position before the miss."""
    start = endgames(GAMES[game])[3].position(GAMES[game])
    ends = (play_out(start, move)[-1] for move in start.legal_moves)
    return start, next(end for end in ends if end.outcome().winner != start.to_move)
