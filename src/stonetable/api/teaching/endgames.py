"""One step of an endgame, whether it is numbered, from someone's game or the day's."""

from stonetable.api.teaching.exercises import ExerciseRequest, exercise_frame
from stonetable.api.teaching.hints import CoachedResponse, coached
from stonetable.coaching.challenges import Challenge
from stonetable.coaching.explanations import value_of
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, after_moves

ONE_MOVE_WINS = "Only one move wins."

_DEFENDER = "Coach"


def endgame_step(start: Position, target: int, request: ExerciseRequest) -> CoachedResponse:
    """With no move, a `line` that solves the endgame shows it solved."""
    challenge = Challenge(start, Perspective.against(_DEFENDER, start.to_move))
    exercise, end = challenge.endgame(target), after_moves(start, request["line"])
    if request["move"] is not None or not end.over or value_of(end, start.to_move) < target:
        return coached(challenge, exercise, request)
    return {
        "status": "solved",
        "goal": exercise.goal,
        "says": "",
        "coach": "",
        "frames": [exercise_frame(exercise, end, challenge.perspective)],
        "line": request["line"],
        "hint": None,
        "parts": [],
        "advice": None,
    }
