"""Handlers that choose an endgame, and play it as an exercise."""

from typing import NotRequired, TypedDict

from stonetable.api.cost import costly
from stonetable.api.teaching.endgames import ONE_MOVE_WINS, endgame_step
from stonetable.api.teaching.exercises import ExerciseRequest
from stonetable.api.teaching.hints import CoachedResponse
from stonetable.api.wire.link_codes import MAX_CODE_LENGTH, read_code, write_code
from stonetable.coaching.catalogue import endgames, numbered
from stonetable.coaching.progress import OWN_PREFIX, Progress, merge_progress, own_name
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.formats.records import replay
from stonetable.core.game import Game
from stonetable.core.interfaces.coaching import WIN
from stonetable.core.parsing.schema import validate
from stonetable.core.position import Position
from stonetable.games import find_game


class _Missed(TypedDict):
    """An endgame from someone's game, as a link holds it."""

    record: dict[str, object]
    target: int


class ProgressRequest(TypedDict):
    game: str
    progress: str | None
    """What the browser has stored as `endgames.GAME`, if anything."""


class NextEndgameRequest(ProgressRequest):
    theme: NotRequired[str]


class NextEndgame(TypedDict):
    id: str
    level: int
    """The level that the player has reached."""
    solved: int
    count: int


class EndgameRequest(ProgressRequest, ExerciseRequest):
    id: str
    """A number from 1, the id of one of the player's own mistakes, or a response's `link`."""
    hinted: NotRequired[bool]
    """Whether the player has had a hint, or is leaving this endgame unsolved."""
    resume: NotRequired[bool]
    """Whether an empty `line` means the moves that stood when the player last left it."""


class EndgameResponse(CoachedResponse):
    title: str
    lead: str
    """A line to go above the goal."""
    link: str | None
    """An id that opens this endgame in any browser. Null if it would be too long for a link."""
    level: int | None
    """Null for an endgame from someone's game."""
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


def next_endgame(request: NextEndgameRequest) -> NextEndgame:
    game, progress = find_game(request["game"]), Progress.read(request["progress"])
    return {
        "id": progress.next(game, request.get("theme")),
        "level": progress.level,
        "solved": progress.solved,
        "count": len(endgames(game)),
    }


@costly
def endgame(request: EndgameRequest) -> EndgameResponse:
    game, progress = find_game(request["game"]), Progress.read(request["progress"])
    name, level, theme = request["id"], None, ""
    if name.isascii() and name.isdecimal() and len(name) < 10:
        name, shipped = str(int(name)), numbered(game, int(name))
        start, target, title = shipped.position(game), WIN, f"Endgame {name}"
        level, theme = shipped.level, game.coach.wording.themes[shipped.theme]
        lead, link = ONE_MOVE_WINS, name
    else:
        start, target = _missed(game, progress, name)
        name = name if name in progress.own else own_name(start)
        link = write_code({"record": start.record(), "target": target})
        own = name in progress.own
        title = "From one of your games" if own else "From a friend's game"
        lead = f"{'You' if own else 'Your friend'} missed this in a game."
    line, move = request["line"], request["move"]
    if request.get("resume") and not line:
        line = progress.lines.get(name, [])
    response = endgame_step(start, target, {"line": line, "move": move})
    if response["status"] == "rejected" or request.get("hinted"):
        progress = progress.after(name, solved=False)
    if move is not None:
        if response["status"] == "solved":
            progress = progress.after(name, solved=True)
        progress = progress.standing_at(name, response["line"])
    return {
        **response,
        "title": title,
        "lead": lead,
        "link": link if len(link) <= MAX_CODE_LENGTH else None,
        "level": level,
        "theme": theme,
        "solved": progress.solved,
        "progress": progress.text(),
    }


def _missed(game: Game, progress: Progress, name: str) -> tuple[Position, int]:
    """The start and the target of an endgame from the player's own game, or from a link."""
    if name in progress.own:
        return _checked(game, progress.own[name])
    if name.startswith(OWN_PREFIX):
        raise StonetableError("That endgame is not in this browser.")
    return read_code(name, lambda read: _checked(game, validate(read, _Missed, "link")))


def _checked(game: Game, missed: _Missed) -> tuple[Position, int]:
    start, search = replay(missed["record"], {game.name: game}), game.coach.search
    if start.over or not search.is_exact(start.view()):
        raise StonetableError("That endgame is damaged: it is not near the end of a game.")
    if not any(search.reaching(start.view(), missed["target"])):
        raise StonetableError("That endgame is damaged: no move reaches its goal.")
    return start, missed["target"]
