"""Runs one step of an exercise. A handler builds the exercise, and passes its request on to here.

Nothing is kept between requests: the browser sends back the moves that stand so far.
"""

from typing import Literal, TypedDict

from stonetable.api.wire.frames import Frame, frame
from stonetable.core.errors import StonetableError
from stonetable.core.interfaces.exercises import Exercise
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, after_moves
from stonetable.core.randomness import derive_seed


class ExerciseRequest(TypedDict):
    """The keys that every exercise's request has. Each handler adds those that name an exercise."""

    line: list[str]
    """The `line` of the last response. It is empty at the start."""
    move: str | None
    """Null asks for the position after `line`."""


class ExerciseResponse(TypedDict):
    status: Literal["open", "accepted", "solved", "rejected"]
    """It is "open" if no move was sent."""
    goal: str
    says: str
    """The judge's reason."""
    coach: str
    """The coach's line for the turn that begins, if one does."""
    frames: list[Frame]
    """To be shown in order. A rejected move has none, unless it is refuted."""
    line: list[str]
    """The moves of both seats that stand, since the exercise's start."""
    hint: str | None
    """A good move for the turn that begins, if one does."""


def attempt(
    exercise: Exercise, request: ExerciseRequest, perspective: Perspective | None = None
) -> ExerciseResponse:
    """`perspective` keeps the names and colours of the game that the exercise comes from."""
    line, move = request["line"], request["move"]
    position = _after(exercise, line)
    if move is None:
        return _next_turn(exercise, [position], "open", "", perspective)
    played = [position.play(move)]
    status, says, then = exercise.judge(position, played[0].moves[-1])
    for each in then:
        played.append(played[-1].play(each))
    if status == "accepted":
        return _next_turn(exercise, played, status, says, perspective)
    return {
        "status": status,
        "goal": exercise.goal,
        "says": says,
        "coach": "",
        "frames": [
            _shown(exercise, each, perspective) for each in played if then or status == "solved"
        ],
        "line": _line(exercise, played[-1] if status == "solved" else position),
        "hint": None,
    }


def exercise_frame(
    exercise: Exercise, position: Position, perspective: Perspective | None = None
) -> Frame:
    """A position as the exercise's player sees it."""
    start = exercise.start
    seat = start.to_move
    deal = derive_seed("exercise", start.game, *start.moves)
    return frame(
        position.view(seat), perspective or Perspective.against(exercise.opponent, seat), deal
    )


def _after(exercise: Exercise, line: list[str]) -> Position:
    position = after_moves(exercise.start, line)
    if position.over or position.to_move != exercise.start.to_move:
        raise StonetableError("request.line must end at the player's turn.")
    return position


def _next_turn(
    exercise: Exercise,
    played: list[Position],
    status: Literal["open", "accepted"],
    says: str,
    perspective: Perspective | None,
) -> ExerciseResponse:
    *passing, position = played
    return {
        "status": status,
        "goal": exercise.goal,
        "says": says,
        "coach": exercise.coach(position) if exercise.coach else "",
        "frames": [
            *(_shown(exercise, each, perspective) for each in passing),
            exercise_frame(exercise, position, perspective),
        ],
        "line": _line(exercise, position),
        "hint": exercise.hint(position),
    }


def _shown(exercise: Exercise, position: Position, perspective: Perspective | None) -> Frame:
    """A frame that is only watched, whoever is to move in it."""
    shown = exercise_frame(exercise, position, perspective)
    return shown if position.over else {**shown, "phase": "theirs", "prompt": ""}


def _line(exercise: Exercise, position: Position) -> list[str]:
    return list(position.moves[len(exercise.start.moves) :])
