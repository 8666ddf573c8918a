"""Handlers for what follows a daily's first finish: replays, medals and the lines to watch.

A replay is an ordinary session. Those that change the day's entry return it, for the browser to
store.
"""

from typing import NotRequired, TypedDict

from stonetable.api.cost import costly
from stonetable.api.dailies.result import DailyResult, daily_result
from stonetable.api.handlers.daily import DayRequest, finished
from stonetable.api.sessions.messages import SessionResponse, session_response
from stonetable.api.sessions.session import Session, SessionKind, session_at
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError
from stonetable.core.position import Position
from stonetable.daily import wording
from stonetable.daily.best_lines import best_line, best_margin, follows_replies
from stonetable.daily.calendar import Puzzle
from stonetable.daily.move_codes import CODE_LENGTH, decode
from stonetable.daily.sharing import title


class PracticeRequest(DayRequest):
    line: NotRequired[str]
    """The moves of an earlier try, as a result gives them."""
    ply: NotRequired[int]
    """How many of those moves to keep."""


class TryRequest(DayRequest):
    session: str
    """The `saved` text of a replay."""
    site: str


class EntryResponse(TypedDict):
    saved: str


class TryResponse(EntryResponse):
    note: str
    result: DailyResult | None
    """Null until the replay is over."""


class LineRequest(DayRequest):
    line: str
    """Either "best" or "par", or else the moves of an earlier try."""


class LineResponse(EntryResponse):
    frames: list[Frame]
    note: str
    about: str


def _played(day: Puzzle, line: str) -> Position:
    try:
        position = decode(day.deal.start, line)
    except ValueError:
        position = None
    if position is None or not follows_replies(day.deal, position):
        raise StonetableError(f"Those moves are not a game of {title(day.deal)}.")
    return position


def practice(request: PracticeRequest) -> SessionResponse:
    """Begin a replay, from the deal or from a move of an earlier try."""
    day = finished(request).puzzle
    line, ply = request.get("line", ""), request.get("ply", 0)
    if ply < 0 or ply * CODE_LENGTH > len(line):
        raise StonetableError(f"That try has no position after {ply} moves.")
    session = session_at(day)._replace(position=_played(day, line[: ply * CODE_LENGTH]))
    detail = f"{title(day.deal)}, par is a win by {day.par}"
    return session_response(session.as_kind(SessionKind.PRACTICE, detail))


def judge_try(request: TryRequest) -> TryResponse:
    """Say which try a replay is. If it is over, add it to the day's entry."""
    day, entry, _ = finished(request)
    session, name = Session.read(request["session"]), title(day.deal)
    position = session.position
    if "hint" in session.helped:
        entry = entry.with_help()
    if not position.over:
        number = entry.replays.tries + 1
        helped = ", helped" if entry.replays.is_helped(number) else ""
        return {"saved": entry.text(), "note": f"{name}, try {number}{helped}", "result": None}
    if not _is_played_out(day, position):
        raise StonetableError(f"That game is not a replay of {name}, so it earns no medal.")
    entry, attempt = entry.with_replay(position, day)
    return {
        "saved": entry.text(),
        "note": f"{name}, {wording.which_try(attempt)}",
        "result": daily_result(day, entry, attempt, position, request["site"]),
    }


def _is_played_out(day: Puzzle, position: Position) -> bool:
    outcome = position.outcome()
    resigned = outcome is not None and outcome.reason == "resignation"
    return not resigned and follows_replies(day.deal, position)


def helped(request: DayRequest) -> EntryResponse:
    """Note that the player has had a hint or seen a better move, so later tries are helped."""
    return {"saved": finished(request).entry.with_help().text()}


@costly
def line(request: LineRequest) -> LineResponse:
    """A frame for every position of a line. Seeing the best line or the par line counts as help."""
    day, entry, session = finished(request)
    deal = day.deal
    if request["line"] == "best":
        end, entry, name = best_line(deal), entry.with_help(), "The best line known"
        about = wording.best_line_explained(day, best_margin(deal.game, deal.number, day.par))
    elif request["line"] == "par":
        end, entry, name = deal.line(), entry.with_help(), "The par line"
        about = wording.par_explained(day)
    else:
        end, name = _played(day, request["line"]), "Replay from a move"
        about = "Step to the move that you want to change."
    return {
        "saved": entry.text(),
        "frames": [session._replace(position=each).frame() for each in end.history()],
        "note": f"{name}: {title(deal)}",
        "about": about,
    }
