"""Handlers that choose an endgame, and play it as an exercise."""

from typing import NotRequired, TypedDict

from stonetable.api.exercises import Attempt
from stonetable.api.hints import CoachedResponse, coached
from stonetable.coaching.catalogue import endgames, numbered
from stonetable.coaching.challenges import Challenge
from stonetable.coaching.progress import Progress, merge_progress
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.game import Game
from stonetable.core.interfaces.coaching import WIN
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position
from stonetable.core.records import replay
from stonetable.games import find_game

_DEFENDER = "Coach"


class ProgressRequest(TypedDict):
    game: str
    progress: str | None
    """What the browser has stored as `endgames.GAME`, if anything."""


class NextEndgame(TypedDict):
    id: str
    level: int
    """The level that the player has reached."""
    solved: int
    count: int


class EndgameRequest(ProgressRequest, Attempt):
    id: str
    """A number from 1, or the id of one of the player's own mistakes."""
    hinted: NotRequired[bool]
    """Whether the player has had a hint, or is leaving this endgame unsolved."""


class EndgameResponse(CoachedResponse):
    title: str
    level: int | None
    """Null for one of the player's own mistakes."""
    theme: str
    """In a player's words. It is a strong clue, so show it on request or at the end."""
    solved: int
    progress: str
    """For the browser to store."""


class MergeEndgamesRequest(TypedDict):
    ours: str | None
    theirs: str


class MergedEndgames(TypedDict):
    progress: str | None
    """Null if either cannot be read."""


def merge_endgames(request: MergeEndgamesRequest) -> MergedEndgames:
    try:
        return {"progress": merge_progress(request["ours"], request["theirs"])}
    except UnreadableSaveError:
        return {"progress": None}


def next_endgame(request: ProgressRequest) -> NextEndgame:
    game, progress = find_game(request["game"]), Progress.read(request["progress"])
    return {
        "id": progress.next(game),
        "level": progress.level,
        "solved": progress.solved,
        "count": len(endgames(game)),
    }


def endgame(request: EndgameRequest) -> EndgameResponse:
    game, progress = find_game(request["game"]), Progress.read(request["progress"])
    name, level, theme = request["id"], None, ""
    if name.isascii() and name.isdecimal() and len(name) < 10:
        name, shipped = str(int(name)), numbered(game, int(name))
        start, target, title = shipped.position(game), WIN, f"Endgame {name}"
        level, theme = shipped.level, game.coach.wording.themes[shipped.theme]
    else:
        (start, target), title = _own(game, progress, name), "From one of your games"
    challenge = Challenge(start, Perspective.against(_DEFENDER, start.to_move))
    response = coached(challenge, challenge.endgame(target), request)
    if response["status"] == "rejected" or request.get("hinted"):
        progress = progress.after(name, solved=False)
    if response["status"] == "solved":
        progress = progress.after(name, solved=True)
    return {
        **response,
        "title": title,
        "level": level,
        "theme": theme,
        "solved": progress.solved,
        "progress": progress.text(),
    }


def _own(game: Game, progress: Progress, name: str) -> tuple[Position, int]:
    if name not in progress.own:
        raise StonetableError("That endgame is not in this browser.")
    start = replay(progress.own[name]["record"], {game.name: game})
    if start.over or not game.coach.search.is_exact(start.view()):
        raise StonetableError("That saved endgame is damaged: it is not near the end of a game.")
    return start, progress.own[name]["target"]
