"""The handler that plays a day's endgame."""

from functools import partial
from typing import Literal, NotRequired

from stonetable.api.cost import costly
from stonetable.api.teaching.endgames import ONE_MOVE_WINS, endgame_step
from stonetable.api.teaching.exercises import ExerciseRequest
from stonetable.api.teaching.hints import CoachedResponse
from stonetable.api.wire.clock import LAST_DAY, Now, today
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.interfaces.coaching import WIN
from stonetable.core.position import Position, after_moves
from stonetable.daily import endgame_results as results
from stonetable.daily.endgame_results import FOUND, SHOWN, WRONG, EndgameDay
from stonetable.daily.endgames import endgame_on, level_on
from stonetable.daily.move_codes import CODE_LENGTH, decode, encode
from stonetable.games import find_game


class DailyEndgameRequest(ExerciseRequest):
    game: str
    day: int
    now: Now
    saved: EndgameDay | None
    """Its moves stand. A `move` after any other `line` is from a stale tab, and is ignored."""
    shown: NotRequired[bool]
    """Whether the player has been shown the move for this turn."""
    site: str


class DailyEndgameResponse(CoachedResponse):
    level: int
    lead: str
    marks: str
    """A letter for each move so far: "x" if it was wrong, "f" if found, and "s" if shown."""
    result: str
    """It is empty until the endgame is solved."""
    share: dict[Literal["squares", "round"], str]
    saved: EndgameDay | None
    """For the browser to store."""


@costly
def daily_endgame(request: DailyEndgameRequest) -> DailyEndgameResponse:
    game, day, entry = find_game(request["game"]), request["day"], request["saved"]
    current = today(request["now"])
    if day > (LAST_DAY if entry else current):
        raise StonetableError("That day has not come yet.")
    start = endgame_on(game, day)
    line = _line(start, entry)
    in_step = request["line"] == line and not (entry and entry.get("solved"))
    move = request["move"] if in_step else None
    response = endgame_step(start, WIN, {"line": line, "move": move})
    if in_step and request.get("shown"):
        entry = results.with_step(entry, SHOWN, day=day, today=current)
    if move is not None:
        step = WRONG if response["status"] == "rejected" else FOUND
        entry = results.with_step(entry, step, day=day, today=current)
        reached = after_moves(start, response["line"])
        entry["moves"] = encode(reached)[CODE_LENGTH * len(start.moves) :]
        if response["status"] == "solved":
            entry["solved"] = True
    steps, solved = entry["steps"] if entry else "", response["status"] == "solved"
    share = partial(results.share_text, game, day, steps, request["site"])
    return {
        **response,
        "level": level_on(day),
        "lead": ONE_MOVE_WINS,
        "marks": results.marks(steps),
        "result": _result(steps, response["frames"][-1]) if solved else "",
        "share": {"squares": share(round_reds=False), "round": share(round_reds=True)},
        "saved": entry,
    }


def _result(steps: str, end: Frame) -> str:
    """A win on a level score would look like a draw without the game's own verdict."""
    level = len({player["score"] for player in end["players"].values()}) == 1
    verdict = end["ending"]["verdict"] if level and end["ending"] else ""
    return f"{verdict} {results.result_line(steps)}".strip()


def _line(start: Position, entry: EndgameDay | None) -> list[str]:
    if entry is None:
        return []
    try:
        end = decode(start, entry["moves"])
    except ValueError:
        end = None
    if end is None or end.over != entry.get("solved", False) or set(entry["steps"]) - set("xsf"):
        raise UnreadableSaveError("The saved moves of that endgame do not fit it.")
    return list(end.moves[len(start.moves) :])
