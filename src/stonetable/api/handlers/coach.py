"""Handlers that tell a game's story: its biggest mistake, a second try, and what to take away."""

from typing import NotRequired, TypedDict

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
from stonetable.coaching.challenges import Challenge, forecast
from stonetable.coaching.explanations import Explanation, value_of
from stonetable.coaching.grading import FEWEST_MOVES_LEFT
from stonetable.coaching.progress import Progress
from stonetable.coaching.takeaway import takeaway
from stonetable.coaching.turning_point import Judgements, turning_point
from stonetable.core.display.text import plain, sentence
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.interfaces.coaching import WIN, Wrong
from stonetable.core.position import Position

_QUESTIONS: dict[int | None, dict[Wrong, str]] = {
    WIN: {
        "facing": "It wins with another facing. Can you find it?",
        "cell": "That {piece} wins on another cell. Can you find it?",
        "piece": "Another {piece} wins on that cell. Can you find it?",
        "both": "The win needs another {piece} and another cell. Can you find it?",
    },
    0: {
        "facing": "It draws with another facing. Can you find it?",
        "cell": "That {piece} draws on another cell. Can you find it?",
        "piece": "Another {piece} draws on that cell. Can you find it?",
        "both": "The draw needs another {piece} and another cell. Can you find it?",
    },
    None: {
        "facing": "It does better with another facing. Can you find it?",
        "cell": "That {piece} does better on another cell. Can you find it?",
        "piece": "Another {piece} does better on that cell. Can you find it?",
        "both": "Can you do better with another {piece}, on another cell?",
    },
}
"""By the value to be reached, and by what was wrong with the move."""


class ExplainRequest(SessionRequest):
    ply: int | None
    """Null asks for the biggest mistake that has a reason or, without one, for the best move."""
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
    yours: bool
    """Whether the move's player is the one who is addressed as "you"."""
    move: str
    best: str
    why: list[Part]
    """What was wrong, without giving the better move away. For a good move, what it does."""
    outcome: str
    """Where the move leads."""
    question: str
    """Says whether the piece, the cell or the facing was wrong, and invites a try."""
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
    shown: NotRequired[bool]
    """Whether the player has been shown the better move."""


class Retried(CoachedResponse):
    headline: str
    """For a try that is accepted."""
    stronger: bool
    """Whether it was accepted although there is a stronger move."""


class SumUpRequest(SessionRequest):
    ply: int
    """The first move that was explained. Its player is the one whose game is summed up."""
    judged: NotRequired[list[str]]


class LessonLink(TypedDict):
    number: int
    title: str


class ThemeLink(TypedDict):
    name: str
    title: str


class SummedUp(TypedDict):
    plies: list[int]
    """The moves worth showing, from the request's. No two of them lead to the same advice."""
    headline: str
    says: str
    """What happened, over the whole game."""
    advice: str
    """What to do in the next game. It is empty if there is no `lesson`."""
    lesson: LessonLink | None
    theme: ThemeLink | None
    """The endgames that practise the advice, if there are any."""
    frame: Frame
    """The end of the game."""
    judged: list[JudgedMove]
    """Every move that this request had to judge."""


@costly
def explain(request: ExplainRequest) -> Explained:
    session = reviewable(request["saved"])
    judged = judgements(session, request.get("judged", []))
    already, ply = set(judged.known), request["ply"]
    opening = ply is None or request.get("opening", False)
    if ply is None:
        ply = turning_point(judged, _plies_of_interest(session))
    _check_explainable(session, ply)
    judgement, before, perspective = judged[ply], judged.history[ply], session.perspective
    exact, slip = judgement.exact, judgement.is_slip
    if slip:
        found = judged.explained(ply)
        why, remedy = found.words(perspective)
        headline = _headline(session, found)
    else:
        sound = judgement._replace(best=judgement.move)
        found = explanations.explain(before, sound, secret=session.hands_hidden)
        merit = explanations.merit(before.view(), judgement.move)
        why, remedy = session.game.coach.wording.merit(merit, perspective)[1], ()
        best = plain(sentence("{whose} best move", whose=perspective.whose(ply & 1)))
        headline = best if opening else "A good move"
    shown = judged_move(session, judged, ply)
    return {
        **shown,
        "title": _title(session, found) if opening else f"move {ply + 1}",
        "headline": headline,
        "yours": perspective.you == ply & 1,
        "move": judgement.move,
        "best": found.better[1].moves[-1],
        "why": parts(why, perspective),
        "outcome": forecast(found.played[-1], perspective) if exact else shown["says"],
        "question": _question(session, found),
        "remedy": parts(remedy, perspective),
        "better_outcome": forecast(found.better[-1], perspective) if exact and slip else "",
        "frame": _frames(session, found.played[:1], ply & 1)[0],
        "played_frames": _frames(session, found.played[1:], ply & 1),
        "better_frames": _frames(session, found.better[1:], ply & 1) if slip else [],
        "telling": max(2, found.reason.step + 1) if found.reason else 1,
        "judged": _newly_judged(session, judged, already),
        "progress": _remembered(session, found, request),
    }


@costly
def retry(request: RetryRequest) -> Retried:
    session, ply = reviewable(request["saved"]), request["ply"]
    _check_explainable(session, ply)
    if request["line"]:
        raise StonetableError("A try is one move, so request.line must be empty.")
    judged = judgements(session, request.get("judged", []))
    if not judged[ply].is_slip:
        raise StonetableError("Nothing clearly better was found for that move.")
    challenge = Challenge(judged.history[ply], session.perspective)
    shown = request.get("shown", False)
    exercise = challenge.retry(judged[ply], secret=session.hands_hidden, shown=shown)
    response = coached(challenge, exercise, request)
    return {**response, "headline": challenge.headline, "stronger": challenge.stronger}


@costly
def sum_up(request: SumUpRequest) -> SummedUp:
    session, ply = reviewable(request["saved"]), request["ply"]
    _check_explainable(session, ply)
    judged, game = judgements(session, request.get("judged", [])), session.game
    already, seat = set(judged.known), ply & 1
    plies = list(range(seat, len(session.position.moves), 2))
    found = takeaway(judged, _since_the_start(session, plies), ply)
    says, advice = found.words(session.perspective, seat)
    lesson: LessonLink | None = None
    theme: ThemeLink | None = None
    if found.habit:
        lesson = {"number": found.habit.lesson, "title": game.lessons[found.habit.lesson - 1].title}
    if found.theme:
        theme = {"name": found.theme, "title": game.coach.wording.themes[found.theme]}
    otherwise = "Well played" if found.faultless else "No habit to change"
    return {
        "plies": found.worth_showing,
        "headline": "For the next game" if found.habit else otherwise,
        "says": says,
        "advice": advice,
        "lesson": lesson,
        "theme": theme,
        "frame": _frames(session, [session.position], seat)[0],
        "judged": _newly_judged(session, judged, already),
    }


def _newly_judged(session: Session, judged: Judgements, already: set[int]) -> list[JudgedMove]:
    return [judged_move(session, judged, ply) for ply in sorted({*judged.known} - already)]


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
    return _since_the_start(session, plies)


def _since_the_start(session: Session, plies: list[int]) -> list[int]:
    """Leaves out the moves that stood when the game was taken up, unless there are no others."""
    return [ply for ply in plies if ply >= session.first_ply] or plies


def _title(session: Session, found: Explanation) -> str:
    """A move is said to have decided the game only if the better one leads to a better result."""
    seat, judgement = found.played[0].to_move, found.judgement
    if not judgement.is_slip:
        return "a move to remember"
    if session.position.over and judgement.exact:
        real, played, best = (
            _result(end, seat) for end in (session.position, found.played[-1], found.better[-1])
        )
        if max(real, played) < best:
            return "the move that decided it"
    return "a move to learn from"


def _was_not_won(session: Session, seat: int) -> bool:
    return session.position.over and _result(session.position, seat) < WIN


def _result(end: Position, seat: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    outcome = end.outcome()
    return 0 if outcome is None or outcome.winner is None else 1 if outcome.winner == seat else -1


def _headline(session: Session, found: Explanation) -> str:
    """It never hedges, since the sentence about an estimate's cost does."""
    seat = found.played[0].to_move
    who = session.perspective.who(seat)
    if not found.judgement.exact:
        return f"{who} had a better move"
    played, best = value_of(found.played[-1], seat), value_of(found.better[-1], seat)
    if played < WIN <= best:
        return f"{who} had a win here" if _was_not_won(session, seat) else f"{who} risked the win"
    return f"{who} had a draw here" if best == 0 else f"{who} had a better move"


def _question(session: Session, found: Explanation) -> str:
    if found.correction is None:
        return ""
    target = found.target if found.judgement.exact else None
    questions = _QUESTIONS.get(target, _QUESTIONS[None])
    return questions[found.correction.wrong].format(piece=session.game.coach.wording.piece)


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
        return Progress.read(request["progress"]).remembering(before, found.target).text()
    except UnreadableSaveError:
        return None  # Damaged progress must not stop a review, nor be overwritten by one.
