"""A hint in two steps, and the exercises that come with one."""

from typing import TypedDict

from stonetable.api.teaching.exercises import ExerciseRequest, ExerciseResponse, attempt
from stonetable.api.wire.parts import Part, parts
from stonetable.coaching.challenges import Challenge
from stonetable.coaching.explanations import merit
from stonetable.core.interfaces.exercises import Exercise
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, View, after_moves
from stonetable.games import GAMES


class Hint(TypedDict):
    move: str
    nudge: list[Part]
    """The first step, which does not name the move."""
    why: list[Part]
    """The second step: the move, with its reason."""


class CoachedResponse(ExerciseResponse):
    parts: list[Part]
    """`says`, in parts."""
    advice: Hint | None
    """`hint`, in two steps."""


def hint_for(view: View, move: str, perspective: Perspective) -> Hint:
    nudge, why = GAMES[view.game].coach.wording.merit(merit(view, move), perspective)
    return {"move": move, "nudge": parts(nudge, perspective), "why": parts(why, perspective)}


def coached(
    challenge: Challenge, exercise: Exercise[Position], request: ExerciseRequest
) -> CoachedResponse:
    """One step of an exercise that `challenge` has set."""
    perspective = challenge.perspective
    response = attempt(exercise, request, perspective)
    position = after_moves(challenge.start, response["line"])
    best = response["hint"]
    return {
        **response,
        "parts": parts(challenge.said, perspective),
        "advice": hint_for(position.view(), best, perspective) if best else None,
    }
