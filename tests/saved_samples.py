"""Prints the real games from which the client's tests of merging build their browsers."""

import json

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.daily.calendar import puzzle
from stonetable.daily.move_codes import encode
from stonetable.games import GAMES
from tests.daily.entries import first_finish, with_margin
from tests.positions import at_random
from tools.saves import history_text

DAY = 25


def copies_of_a_game(seed):
    """One game as browsers may have it: at three stages, played on otherwise, and helped."""
    history = at_random("coterie", seed=seed).history()
    other_move = next(move for move in history[4].legal_moves if move != history[5].moves[-1])
    positions = [history[2], history[8], history[-1], history[4].play(other_move)]
    rival = stonetable.opponent("rival")
    sessions = [Session(position, rival, 0, seed, ranked=True) for position in positions]
    sessions += [sessions[0].with_help("hint"), sessions[2]._replace(helped=("undo",))]
    return [history_text(session, at=number + 1) for number, session in enumerate(sessions)]


def copies_of_a_day():
    """First games of one day, finished or not, and with or without a replay."""
    daily = puzzle(GAMES["coterie"], DAY)
    ends = [with_margin(daily, margin) for margin in (-2, 2, daily.par)]
    finished = [first_finish(daily, end, at=1000 * (at + 1)) for at, end in enumerate(ends)]
    replayed = finished[0].with_replay(finished[1].first, at=9000)[0]
    begun = [first_finish(daily, end.history()[-3]) for end in ends]
    return [entry.text() for entry in (*finished, replayed, *begun)], {
        encode(position): " ".join(position.moves) for end in ends for position in end.history()
    }


if __name__ == "__main__":
    days, moves_by_line = copies_of_a_day()
    games = [copies_of_a_game(seed) for seed in (1, 2)]
    print(json.dumps({"games": games, "day": DAY, "days": days, "moves": moves_by_line}))
