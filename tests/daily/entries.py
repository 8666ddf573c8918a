"""Saved dailies for tests."""

from stonetable.daily.calendar import date_of, puzzle
from stonetable.daily.entries import Entry, Result, key_of
from stonetable.games import GAMES


def on_par_line(game, day, plies=None, *, at=0):
    """An entry whose moves are those that set par, played on the daily's own day."""
    daily, entry = puzzle(GAMES[game], day), Entry(day, begun=day)
    for position in daily.deal.line().history()[1:][:plies]:
        entry = entry.after(position, daily, today=day, at=at)
    return entry


def finished(day, *, begun=None, on=None, at=0, outcome=1, margin=2, par=2):
    """An entry with a result, and no real moves."""
    return Entry(day, begun or day, "", Result(at, on or begun or day, outcome, margin, par))


def saves(game, *entries):
    return {key_of(game, entry.day): entry.text() for entry in entries}


def now(day, at=0):
    return {"date": date_of(day).isoformat(), "at": at}
