"""The handler for the page that lists a game's endgames, and what the player has made of each."""

from collections.abc import Iterable
from typing import TypedDict

from stonetable.api.handlers.endgames import NextEndgameRequest
from stonetable.coaching.catalogue import by_id
from stonetable.coaching.grading import LEVELS
from stonetable.coaching.progress import Progress, State
from stonetable.games import find_game


class ListedEndgame(TypedDict):
    id: str
    state: State


class EndgameGroup(TypedDict):
    solved: int
    endgames: list[ListedEndgame]


class EndgameLevel(EndgameGroup):
    level: int


class EndgameTheme(TypedDict):
    name: str
    title: str


class EndgamePage(TypedDict):
    """With a theme, everything but `themes` is about that theme's endgames alone."""

    level: int
    """The level that the player has reached."""
    levels: list[EndgameLevel]
    own: EndgameGroup
    """Those from the player's own games, newest first."""
    unfinished: list[ListedEndgame]
    """The numbered ones that were left half done, and then those that were missed. Latest first."""
    themes: list[EndgameTheme]


def endgame_page(request: NextEndgameRequest) -> EndgamePage:
    game, progress = find_game(request["game"]), Progress.read(request["progress"])
    theme = request.get("theme")
    shipped = by_id(game, theme)
    names = {level: [name for name in shipped if shipped[name].level == level] for level in LEVELS}
    touched = dict.fromkeys([*reversed(list(progress.lines)), *reversed(progress.results)])
    used = {each.theme for each in by_id(game).values()}
    return {
        "level": progress.level,
        "levels": [
            {"level": level, **_group(progress, names[level])} for level in LEVELS if names[level]
        ],
        "own": _group(progress, () if theme else reversed(progress.own)),
        "unfinished": [
            {"id": name, "state": state}
            for name in touched
            if name in shipped and (state := progress.state_of(name)) in ("begun", "missed")
        ],
        "themes": [
            {"name": name, "title": title}
            for name, title in game.coach.wording.themes.items()
            if name in used
        ],
    }


def _group(progress: Progress, names: Iterable[str]) -> EndgameGroup:
    listed: list[ListedEndgame] = [{"id": name, "state": progress.state_of(name)} for name in names]
    solved = sum(each["state"] in ("solved", "clean") for each in listed)
    return {"solved": solved, "endgames": listed}
