"""The handlers for the lessons, and for the game that ends the guided path."""

from typing import TypedDict

from stonetable.api.teaching.exercises import (
    ExerciseRequest,
    ExerciseResponse,
    attempt,
    exercise_frame,
)
from stonetable.api.teaching.guided_game import GuidedGame
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError
from stonetable.core.game import Game
from stonetable.core.interfaces.exercises import Exercise, Verdict
from stonetable.core.interfaces.lessons import Lesson, rejected
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, after_moves
from stonetable.games import find_game


class LearnRequest(ExerciseRequest):
    game: str
    lesson: int | None
    """The first lesson is number 1. Null is the game that ends the guided path."""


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


def learn(request: LearnRequest) -> ExerciseResponse:
    game = find_game(request["game"])
    if request["lesson"] is not None:
        if request["line"]:
            raise StonetableError("A lesson is one move, so request.line must be empty.")
        number = request["lesson"]
        response = attempt(lesson_exercise(game, number), request)
        frames = [_simplified(each, game.lessons[number - 1]) for each in response["frames"]]
        return {**response, "frames": frames}
    if game.guide is None:
        raise StonetableError(f"{game.title} has no guided game.")
    return attempt(GuidedGame(game, game.guide).exercise(), request)


def _simplified(frame: Frame, chosen: Lesson) -> Frame:
    """A lesson is one move, so the remark beside each score, such as a tie-break, is left out."""
    return {
        **frame,
        "players": {side: {**player, "remark": ""} for side, player in frame["players"].items()},
        "scene": chosen.simplify(frame["scene"]) if chosen.simplify else frame["scene"],
    }


def lesson(request: LessonRequest) -> LessonResponse:
    """A lesson as a single frame, which shows the player's move even if it is rejected."""
    game, number, move = find_game(request["game"]), request["number"], request["move"]
    exercise = lesson_exercise(game, number)
    position, passed, text = exercise.start, None, exercise.goal
    if move is not None:
        position = position.play(move)
        status, text, _ = exercise.judge(exercise.start, position.moves[-1])
        passed = status == "solved"
    return {
        "frame": exercise_frame(exercise, position),
        "title": game.lessons[number - 1].title,
        "count": len(game.lessons),
        "text": text,
        "passed": passed,
        "solution": exercise.hint(exercise.start),
    }


def lesson_exercise(game: Game, number: int) -> Exercise:
    if not 1 <= number <= len(game.lessons):
        raise StonetableError(f"{game.title} has lessons 1 to {len(game.lessons)}.")
    chosen = game.lessons[number - 1]
    start = after_moves(game.variant(chosen.variant).start(chosen.deal), chosen.moves)

    def judge(position: Position, move: str) -> Verdict:
        after, praise = position.play(move), chosen.praise
        if chosen.goal(after):
            then = chosen.follow_up(after) if chosen.follow_up else ()
            return Verdict("solved", praise if isinstance(praise, str) else praise(after), then)
        if chosen.why_not:
            return chosen.why_not(after)
        perspective = Perspective.against("Tutor", position.to_move)
        return rejected(game.presenter.tell(position.preview(move), perspective))

    return Exercise(start, chosen.task, judge, hint=lambda _: chosen.solution)
