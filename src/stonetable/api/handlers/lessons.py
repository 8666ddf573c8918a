"""The handler that shows a lesson and checks the player's move."""

from typing import TypedDict

from stonetable.api.frames import Frame, frame
from stonetable.core.errors import StonetableError
from stonetable.core.perspective import Perspective
from stonetable.core.randomness import derive_seed
from stonetable.games import find_game


class LessonRequest(TypedDict):
    game: str
    number: int
    """The first lesson is number 1."""
    move: str | None


class LessonResponse(TypedDict):
    frame: Frame
    title: str
    count: int
    text: str
    passed: bool | None
    """Null until a move is made."""
    solution: str


def lesson(request: LessonRequest) -> LessonResponse:
    game, number = find_game(request["game"]), request["number"]
    if not 1 <= number <= len(game.lessons):
        raise StonetableError(f"{game.title} has lessons 1 to {len(game.lessons)}.")
    chosen = game.lessons[number - 1]
    position = game.variant(chosen.variant).start(chosen.deal)
    for move in chosen.moves:
        position = position.play(move)
    seat, passed, text = position.to_move, None, chosen.task
    if request["move"] is not None:
        position = position.play(request["move"])
        passed = chosen.goal(position)
        text = chosen.praise if passed else f"Not quite. {chosen.task}"
    perspective = Perspective.against("Tutor", seat)
    return {
        "frame": frame(position.view(seat), perspective, derive_seed("lesson", game.name, number)),
        "title": chosen.title,
        "count": len(game.lessons),
        "text": text,
        "passed": passed,
        "solution": chosen.solution,
    }
