"""Plays dailies as a newcomer might, for tests and for measuring Win it back."""

from stonetable.core.game import Opponent
from stonetable.core.position import Position
from stonetable.daily.calendar import Deal
from stonetable.daily.tries import outcome_for
from stonetable.daily.win_back import Rewind, WinSearch


def played_by(player: Opponent, deal: Deal, seed: int) -> Position:
    """The end of the day's game, with an opponent in the player's seat."""
    position = deal.start
    while not position.over:
        mover, key = (player, seed) if position.to_move == deal.seat else (deal.opponent, deal.seed)
        position = position.play(mover.choose(position.view(), key))
    return position


def take_backs(search: WinSearch, seat: int, rewind: Rewind) -> int:
    """How many moves are taken back by a player who tries the greatest gain first.

    They take a move back whenever no win is known after it, or it ends the game without one.
    """
    position, wins, count = rewind.win.history()[rewind.ply], [rewind.win], 0
    while not position.over:
        for option in search.obvious_moves(position):
            after = search.answered(option)
            win = after if after.over else search.outlook(after, wins)
            if win and outcome_for(seat, win) > 0:
                break
            count += 1
        else:
            # The win needs a facing that gains the same as one that was tried.
            win = wins[-1]
            after = search.answered(position.play(win.moves[len(position.moves)]))
        position = after
        wins.append(win)
    return count
