"""Handlers for playing one daily.

Until it is finished, no response includes its record, which would reveal the whole deal.
"""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from stonetable.api.clock import LAST_DAY, Now, today
from stonetable.api.frames import Frame
from stonetable.api.messages import SessionResponse, session_response
from stonetable.api.session import Session, SessionKind, session_at
from stonetable.api.summary import Summary, summarise
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.daily import sharing
from stonetable.daily.calendar import Puzzle, puzzle
from stonetable.daily.entries import Entry, Result
from stonetable.games import find_game


class DayRequest(TypedDict):
    game: str
    day: int
    saved: str | None


class Step(TypedDict):
    ply: int
    move: str | None
    """The player's move, or null to let the opponent move."""


class DailyRequest(DayRequest):
    now: Now
    site: str
    """The address to put in the shared result."""
    step: NotRequired[Step]


class DailyResult(TypedDict):
    headline: str
    par: str
    made_par: bool
    counts: bool
    share: dict[Literal["squares", "round"], str]


class DailyResponse(TypedDict):
    saved: str
    frame: Frame
    note: str
    result: DailyResult | None
    stale: bool
    """Whether the step was ignored because it was meant for another position."""
    summary: Summary


class _Attempt(NamedTuple):
    puzzle: Puzzle
    entry: Entry
    session: Session


def _attempt(request: DayRequest, entry: Entry) -> _Attempt:
    if entry.day != request["day"]:
        raise UnreadableSaveError("The saved daily is another day's.")
    if entry.day > LAST_DAY:
        raise StonetableError("There is no such day.")
    day = puzzle(find_game(request["game"]), entry.day)
    return _Attempt(day, entry, session_at(day)._replace(position=entry.position(day)))


def daily(request: DailyRequest) -> DailyResponse:
    """Begin or resume the first attempt at a daily, and play the request's step if it has one."""
    number = today(request["now"])
    if request["saved"] is not None:
        entry = Entry.read(request["saved"])
    elif request["day"] > max(number, 0):
        raise StonetableError("That day has not come yet.")
    else:
        entry = Entry(request["day"], begun=number)
    day, entry, session = _attempt(request, entry)

    step = request.get("step")
    stale = step is not None and step["ply"] != len(session.position.moves)
    if step and not stale:
        moved = session.reply() if step["move"] is None else session.play(step["move"])
        if moved is not session:
            entry = entry.after(moved.position, day, today=number, at=request["now"]["at"])
            session = moved

    counts = entry.counts if entry.result else entry.could_count_on(number)
    return {
        "saved": entry.text(),
        "frame": session.frame(),
        "note": f"{'Daily' if counts else 'Archive'}: {session.note}",
        "result": entry.result
        and _daily_result(day, entry.result, session, request["site"], counts),
        "stale": stale,
        "summary": summarise(session),
    }


def _daily_result(
    day: Puzzle, result: Result, session: Session, site: str, counts: bool
) -> DailyResult:
    end = session.position.public_view()
    return {
        "headline": sharing.par_words(result),
        "par": f"Par is a win by {day.par}.",
        "made_par": result.against_par >= 0,
        "counts": counts,
        "share": {
            "squares": sharing.share_text(day.deal, result, end, site, round_reds=False),
            "round": sharing.share_text(day.deal, result, end, site, round_reds=True),
        },
    }


def _finished(request: DayRequest) -> _Attempt:
    entry = None if request["saved"] is None else Entry.read(request["saved"])
    if entry is None or entry.result is None:
        raise StonetableError("Finish this daily first: its record would give the deal away.")
    return _attempt(request, entry)


def practice(request: DayRequest) -> SessionResponse:
    day = _finished(request).puzzle
    detail = f"{sharing.title(day.deal)}, par +{day.par}"
    return session_response(session_at(day).as_kind(SessionKind.PRACTICE, detail))


def played(request: DayRequest) -> SessionResponse:
    """Return the finished attempt as a session, so that it can be downloaded or reviewed."""
    return session_response(_finished(request).session)


def par_line(request: DayRequest) -> SessionResponse:
    """Return the game that set the day's par, as a session to review."""
    day = _finished(request).puzzle
    session = session_at(day)._replace(position=day.deal.line())
    return session_response(session.as_kind(SessionKind.PAR_LINE, sharing.title(day.deal)))
