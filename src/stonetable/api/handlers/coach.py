"""Handlers that tell a game's story: the move that decided it, why, and a second try at it."""

from itertools import islice
from typing import NotRequired

from stonetable.api.cost import costly
from stonetable.api.sessions.messages import SessionRequest
from stonetable.api.sessions.session import Session
from stonetable.api.teaching.exercises import ExerciseRequest
from stonetable.api.teaching.hints import CoachedResponse, coached
from stonetable.api.teaching.judged import (
    JudgedMove,
    check_move,
    judged_move,
    judgements,
    reviewable,
)
from stonetable.api.wire.frames import Frame, frame
from stonetable.api.wire.parts import Part, parts
from stonetable.coaching import explanations
from stonetable.coaching.challenges import Challenge, forecast, goal, target_of
from stonetable.coaching.explanations import Explanation, value_of
from stonetable.coaching.grading import FEWEST_MOVES_LEFT
from stonetable.coaching.progress import Progress
from stonetable.coaching.turning_point import changes_result, turning_point
from stonetable.core.display.text import plain, sentence
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.interfaces.coaching import JUDGEMENT, WIN
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position

_WELL_PLAYED = "Well played: no serious mistake stood out."


class ExplainRequest(SessionRequest):
    ply: int | None
    """Null asks for the move that decided the game, or the best move of a well-played one."""
    opening: NotRequired[bool]
    """Whether `ply` is the move that an earlier request with no ply chose."""
    judged: NotRequired[list[str]]
    """The `kept` of every move that has been judged."""
    progress: NotRequired[str | None]
    """The stored endgame progress, if the player's own mistakes are to be added to it."""


class Explained(JudgedMove):
    title: str
    """What this move is to the game, such as "the move that decided it"."""
    headline: str
    move: str
    best: str
    why: list[Part]
    """What was wrong, without giving the better move away. For a good move, what it does."""
    outcome: str
    """Where the move leads."""
    question: str
    """Invites a try or, at the opening of a well-played game, says that it was one."""
    remedy: list[Part]
    """What the better move does. It is empty for a good move, like `better_frames`."""
    better_outcome: str
    frame: Frame
    """Before the move, with its player's hand in view."""
    played_frames: list[Frame]
    """After the move, and after each move expected to follow."""
    better_frames: list[Frame]
    telling: int
    """How many frames of either line it takes to show what the reason says."""
    judged: list[JudgedMove]
    """Every move that this request had to judge."""
    progress: str | None
    """New endgame progress to store, if this mistake is to come back as an endgame."""


class RetryRequest(SessionRequest, ExerciseRequest):
    ply: int
    judged: NotRequired[list[str]]


@costly
def explain(request: ExplainRequest) -> Explained:
    session = reviewable(request["saved"])
    judged = judgements(session, request.get("judged", []))
    already, ply = set(judged.known), request["ply"]
    opening = ply is None or request.get("opening", False)
    if ply is None:
        ply = turning_point(judged, _plies_of_interest(session), secret=session.hands_hidden)
    _check_explainable(session, ply)
    judgement, before, perspective = judged[ply], judged.history[ply], session.perspective
    if not judgement.is_slip:
        judgement = judgement._replace(best=judgement.move)
    found = explanations.explain(before, judgement, secret=session.hands_hidden)
    why, remedy = found.words(perspective)
    if found.reason is None or found.reason.kind == JUDGEMENT:
        # With no fault to answer, say what the best move does in itself.
        merit = explanations.merit(before.view(), judgement.best)
        does = session.game.coach.wording.merit(merit, perspective)[1]
        why, remedy = (why, does) if found.reason else (does, ())
    if judgement.is_slip:
        headline = _headline(found, perspective)
    else:
        best = plain(sentence("{whose} best move", whose=perspective.whose(ply & 1)))
        headline = best if opening else "A good move"
    shown = judged_move(session, judged, ply)
    exact, slip = judgement.exact, judgement.is_slip
    return {
        **shown,
        "title": _title(session, found) if opening else f"move {ply + 1}",
        "headline": headline,
        "move": judgement.move,
        "best": judgement.best,
        "why": parts(why, perspective),
        "outcome": forecast(found.played[-1], perspective) if exact else shown["says"],
        "question": _question(session, found) if slip else _WELL_PLAYED if opening else "",
        "remedy": parts(remedy, perspective),
        "better_outcome": forecast(found.better[-1], perspective) if exact and slip else "",
        "frame": _frames(session, found.played[:1], ply & 1)[0],
        "played_frames": _frames(session, found.played[1:], ply & 1),
        "better_frames": _frames(session, found.better[1:], ply & 1) if slip else [],
        "telling": max(2, found.reason.step + 1) if found.reason else 1,
        "judged": [
            judged_move(session, judged, each) for each in sorted({*judged.known} - already)
        ],
        "progress": _remembered(session, found, request),
    }


@costly
def retry(request: RetryRequest) -> CoachedResponse:
    session, ply = reviewable(request["saved"]), request["ply"]
    _check_explainable(session, ply)
    if request["line"]:
        raise StonetableError("A try is one move, so request.line must be empty.")
    judged = judgements(session, request.get("judged", []))
    if not judged[ply].is_slip:
        raise StonetableError("Nothing clearly better was found for that move.")
    challenge = Challenge(judged.history[ply], session.perspective)
    return coached(challenge, challenge.retry(judged[ply], secret=session.hands_hidden), request)


def _check_explainable(session: Session, ply: int) -> None:
    check_move(session, ply)
    if session.hand_hidden_at(ply):
        raise StonetableError("Finish the game first: that would show your opponent's hand.")


def _plies_of_interest(session: Session) -> list[int]:
    """The player's own moves. Between two other people, those of the loser."""
    outcome, plies = session.position.outcome(), list(range(len(session.position.moves)))
    if session.opponent or session.perspective.you is not None:
        plies = plies[session.seat :: 2]
    elif outcome and outcome.winner is not None:
        plies = plies[1 - outcome.winner :: 2] or plies
    if not plies:
        raise StonetableError("There is no move to review yet.")
    return [ply for ply in plies if ply >= session.first_ply] or plies


def _title(session: Session, found: Explanation) -> str:
    """A move is said to have decided the game only if the better one leads to a better result."""
    seat, judgement = found.played[0].to_move, found.judgement
    if not judgement.is_slip:
        return "a well-played game"
    if session.position.over and judgement.exact:
        real, played, best = (
            _result(end, seat) for end in (session.position, found.played[-1], found.better[-1])
        )
        if max(real, played) < best:
            return "the move that decided it"
    elif session.position.over and _result(session.position, seat) < WIN:
        return "where it may have gone wrong"
    return "a move to learn from"


def _result(end: Position, seat: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    outcome = end.outcome()
    return 0 if outcome is None or outcome.winner is None else 1 if outcome.winner == seat else -1


def _headline(found: Explanation, perspective: Perspective) -> str:
    seat, judgement = found.played[0].to_move, found.judgement
    who = perspective.who(seat)
    if not judgement.exact:
        # The estimate is of the final score, so "the lead" could contradict the score on show.
        turned = changes_result(judgement, seat)
        return f"{who} {'may have had a win here' if turned else 'could probably do better'}"
    played, best = value_of(found.played[-1], seat), value_of(found.better[-1], seat)
    if played < WIN <= best:
        return f"{who} had a win here"
    return f"{who} {'had a draw here' if best == 0 else 'could do better here'}"


def _question(session: Session, found: Explanation) -> str:
    if not found.judgement.exact:
        return "Can you find a better move?"
    target = target_of(found)
    if target not in (0, WIN):
        return f"Can you {goal(target)[:-1].lower()}?"
    moves = session.game.coach.search.reaching(found.played[0].view(), target)
    does = "wins" if target else "draws"
    if len(list(islice(moves, 2))) == 1:
        return f"One move {does}. Can you find it?"
    return f"More than one move {does}. Can you find one?"


def _frames(session: Session, positions: list[Position], seat: int) -> list[Frame]:
    """The mover's hand stays in view throughout, so that the table does not turn about."""
    deal = session.frame(revealed=True)["deal"]
    return [frame(each.view(seat), session.perspective, deal) for each in positions]


def _remembered(session: Session, found: Explanation, request: ExplainRequest) -> str | None:
    before, judgement = found.played[0], found.judgement
    own = session.perspective.you == before.to_move and session.kind != "par_line"
    long_enough = len(found.played) > FEWEST_MOVES_LEFT
    if not (
        "progress" in request and own and judgement.exact and judgement.is_slip and long_enough
    ):
        return None
    try:
        return Progress.read(request["progress"]).remembering(before, target_of(found)).text()
    except UnreadableSaveError:
        return None  # Damaged progress must not stop a review, nor be overwritten by one.
