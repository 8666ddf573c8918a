"""Saved dailies for tests."""

from stonetable.core.randomness import Rng
from stonetable.daily.calendar import date_of, puzzle
from stonetable.daily.entries import Entry, Result, key_of
from stonetable.games import GAMES
from tools.stand_ins import played_by


def on_par_line(game, day, plies=None, *, at=0):
    """An entry whose moves are those that set par, played on the daily's own day."""
    daily = puzzle(GAMES[game], day)
    history = daily.deal.line().history()
    return first_finish(daily, history[1:][:plies][-1] if plies != 0 else history[0], at=at)


def first_finish(daily, end, *, at=0):
    """The entry of a first attempt that has reached `end`, on the daily's own day."""
    day = daily.deal.number
    entry = Entry(day, begun=day)
    for position in end.history()[1:]:
        entry = entry.after(position, daily, today=day, at=at)
    return entry


def with_margin(daily, margin):
    """A game against the day's replies that ends with `margin`: the par line, ended at random."""
    deal = daily.deal
    history = deal.line().history()
    if margin == daily.par:
        return history[-1]
    for seed in range(500):
        below = Rng(seed).below
        position = history[8 + deal.seat + 2 * below(3)]
        while not position.over:
            if position.to_move == deal.seat:
                position = position.play(position.legal_moves[below(len(position.legal_moves))])
            else:
                position = position.play(deal.opponent.choose(position.view(), deal.seed))
        if deal.margin(position) == margin:
            return position
    raise AssertionError(f"No game was found that ends with a margin of {margin}.")


def lost_by_the_weakest(deal):
    """A game against the day's replies that the game's weakest opponent does not win."""
    player = next(iter(deal.game.opponents.values()))
    games = (played_by(player, deal, seed) for seed in range(50))
    return next(end for end in games if end.outcome().winner != deal.seat)


def finished(day, *, begun=None, on=None, at=0, outcome=1, margin=2, par=2):
    """An entry with a result, and no real moves."""
    return Entry(day, begun or day, "", Result(at, on or begun or day, outcome, margin, par))


def saves(game, *entries):
    return {key_of(game, entry.day): entry.text() for entry in entries}


def now(day, at=0):
    return {"date": date_of(day).isoformat(), "at": at}
