"""API responses computed at export time, so that a board can be drawn before Python has started.

They are the API's real responses to the first requests of a new game. So a daily's responses hold
only what its player would see anyway: no par, and no hidden card.
"""

import json
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from stonetable.api.dispatch import dispatch
from stonetable.api.handlers.lessons import lesson_exercise
from stonetable.core.errors import StonetableError
from stonetable.core.game import Game
from stonetable.core.parsing.documents import compact_json
from stonetable.core.randomness import derive_seed
from stonetable.daily.calendar import FIRST_DAY, number_of
from stonetable.games import GAMES

DAYS = 40
"""How many days' dailies open before Python has started. Each adds about 10 KB to the site."""

_WHOLE_LESSONS = 2
"""How many lessons can be played to their end before Python has started."""


class Precomputed(NamedTuple):
    name: str
    request: dict[str, object]
    """Only the fields that determine the response. The client matches its requests on these."""
    answer: Any


def span(today: date) -> list[date]:
    """The dates to precompute. They start yesterday, which is still today in some time zones."""
    first = max(today - timedelta(1), FIRST_DAY)
    return [first + timedelta(days) for days in range(DAYS)]


def precomputed_files(dates: list[date]) -> dict[str, bytes]:
    """One file for each screen, so that a visit fetches only what it draws."""
    files = {"home": [_precompute("home", {"saves": {}, "backed_up": 0}, now=_now(dates[0]))]}
    for game in GAMES.values():
        files[f"start.{game.name}"] = list(_first_game(game))
        files[f"learn.{game.name}"] = list(_first_lessons(game))
        files |= {f"{day}.{game.name}": list(_daily(game, day)) for day in dates}
    return {
        f"{name}.json": compact_json([each._asdict() for each in listed]).encode()
        for name, listed in files.items()
    }


def _precompute(name: str, request: dict[str, object], **rest: object) -> Precomputed:
    ok, text = dispatch(name, compact_json(request | rest))
    if not ok:
        raise StonetableError(json.loads(text)["error"])
    return Precomputed(name, request, json.loads(text))


def _now(day: date) -> dict[str, object]:
    return {"date": day.isoformat(), "at": 0}


def _first_game(game: Game) -> Iterator[Precomputed]:
    """The responses for the game that a new player starts from the home screen."""
    request: dict[str, object] = {
        "game": game.name,
        "variant": next(iter(game.variants)),
        "opponent": next(iter(game.opponents)),
        "seat": game.default_seat,
    }
    yield (start := _precompute("start", request, seed=derive_seed("first game", game.name)))
    if start.answer["frame"]["phase"] == "theirs":
        yield _precompute("reply", {"saved": start.answer["saved"]})


def _first_lessons(game: Game) -> Iterator[Precomputed]:
    """The response to every legal move of the first lessons."""
    for number in range(1, min(len(game.lessons), _WHOLE_LESSONS) + 1):
        for move in (None, *lesson_exercise(game, number).start.legal_moves):
            request = {"game": game.name, "lesson": number, "line": [], "move": move}
            yield _precompute("learn", request)


def _daily(game: Game, day: date) -> Iterator[Precomputed]:
    """The responses for a daily, up to the player's first turn."""

    def daily(saved: str | None, **step: object) -> Precomputed:
        request = {"game": game.name, "day": number_of(day), "saved": saved, **step}
        return _precompute("daily", request, now=_now(day), site="")

    yield (start := daily(None))
    if start.answer["frame"]["phase"] == "theirs":
        yield daily(start.answer["saved"], step={"ply": 0, "move": None})
