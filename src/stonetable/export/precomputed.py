"""Answers that `export` works out ahead, so that a table can be drawn before Python has started.

Each is the table's own answer to a wish that a new game begins with. So a daily's holds what
its player would see anyway: no par, and no hidden card.
"""

import json
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from stonetable.api.dispatch import dispatch
from stonetable.api.handlers.days import DAYS_AHEAD
from stonetable.core.documents import compact_json
from stonetable.core.errors import StonetableError
from stonetable.core.game import Game
from stonetable.core.randomness import derive_seed
from stonetable.daily.calendar import FIRST_DAY, number_of
from stonetable.games import GAMES


class Opening(NamedTuple):
    name: str
    request: dict[str, object]
    """The parts of a wish that decide its answer."""
    answer: Any


def span(today: date) -> list[date]:
    """From yesterday, which is still today further west."""
    first = max(today - timedelta(1), FIRST_DAY)
    return [first + timedelta(days) for days in range(DAYS_AHEAD)]


def opening_files(dates: list[date]) -> dict[str, bytes]:
    """One file for each screen, so that a visit fetches only what it draws."""
    openings = {"home": [_opening("home", {"saves": {}, "backed_up": 0}, now=_now(dates[0]))]}
    for game in GAMES.values():
        openings[f"start.{game.name}"] = list(_first_game(game))
        openings[f"lesson.{game.name}"] = [
            _opening("lesson", {"game": game.name, "number": 1, "move": None})
        ]
        openings |= {f"{day}.{game.name}": list(_daily(game, day)) for day in dates}
    return {
        f"{name}.json": compact_json([each._asdict() for each in listed]).encode()
        for name, listed in openings.items()
    }


def _opening(name: str, request: dict[str, object], **rest: object) -> Opening:
    granted, text = dispatch(name, compact_json(request | rest))
    if not granted:
        raise StonetableError(json.loads(text)["error"])
    return Opening(name, request, json.loads(text))


def _now(day: date) -> dict[str, object]:
    return {"date": day.isoformat(), "at": 0}


def _first_game(game: Game) -> Iterator[Opening]:
    """What one tap on the home screen starts, for someone who has never played."""
    request: dict[str, object] = {
        "game": game.name,
        "variant": next(iter(game.variants)),
        "opponent": next(iter(game.opponents)),
        "seat": game.kinder_seat,
    }
    yield (start := _opening("start", request, seed=derive_seed("first game", game.name)))
    if start.answer["frame"]["phase"] == "theirs":
        yield _opening("reply", {"saved": start.answer["saved"]})


def _daily(game: Game, day: date) -> Iterator[Opening]:
    """Up to the player's first turn."""

    def ask(saved: str | None, **step: object) -> Opening:
        request = {"game": game.name, "day": number_of(day), "saved": saved, **step}
        return _opening("daily", request, now=_now(day), site="")

    yield (start := ask(None))
    if start.answer["frame"]["phase"] == "theirs":
        yield ask(start.answer["saved"], step={"ply": 0, "move": None})
