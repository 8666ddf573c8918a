"""The wishes of a player at one day's puzzle. Until it is finished, its record stays here."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from stonetable.api.clock import LAST_DAY, Now, today
from stonetable.api.frames import Frame
from stonetable.api.handlers.solo import Seated, seated
from stonetable.api.sitting import Sitting
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.daily import sharing
from stonetable.daily.calendar import Puzzle, puzzle
from stonetable.daily.entries import Entry, Result
from stonetable.games import find_game


class AtDay(TypedDict):
    game: str
    day: int
    saved: str | None


class Step(TypedDict):
    ply: int
    move: str | None
    """Null asks for the opponent's."""


class DailyWish(AtDay):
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


class AtDaily(TypedDict):
    saved: str
    frame: Frame
    note: str
    result: DailyResult | None
    stale: bool
    """The step answered an earlier position, and was not taken."""


class _Attempt(NamedTuple):
    puzzle: Puzzle
    entry: Entry
    sitting: Sitting


def sitting_at(day: Puzzle) -> Sitting:
    deal = day.deal
    return Sitting(deal.start, deal.opponent, deal.seat, deal.seed, sharing.title(deal))


def _attempt(wish: AtDay, entry: Entry) -> _Attempt:
    if entry.day != wish["day"]:
        raise UnreadableSaveError("The saved daily is another day's.")
    if entry.day > LAST_DAY:
        raise StonetableError("There is no such day.")
    day = puzzle(find_game(wish["game"]), entry.day)
    return _Attempt(day, entry, sitting_at(day)._replace(position=entry.position(day)))


def daily(wish: DailyWish) -> AtDaily:
    """Begin, resume or take one step in the first attempt at a day."""
    number = today(wish["now"])
    if wish["saved"] is not None:
        entry = Entry.read(wish["saved"])
    elif wish["day"] > max(number, 0):
        raise StonetableError("That day has not come yet.")
    else:
        entry = Entry(wish["day"], begun=number)
    day, entry, sitting = _attempt(wish, entry)

    step = wish.get("step")
    stale = step is not None and step["ply"] != len(sitting.position.moves)
    if step and not stale:
        moved = sitting.reply() if step["move"] is None else sitting.play(step["move"])
        if moved is not sitting:
            entry = entry.after(moved.position, day, today=number, at=wish["now"]["at"])
            sitting = moved

    counts = entry.counts if entry.result else entry.could_count_on(number)
    return {
        "saved": entry.text(),
        "frame": sitting.frame(),
        "note": f"{'Daily' if counts else 'Archive'}: {sitting.note}",
        "result": entry.result and _shown(day, entry.result, sitting, wish["site"], counts),
        "stale": stale,
    }


def _shown(day: Puzzle, result: Result, sitting: Sitting, site: str, counts: bool) -> DailyResult:
    end = sitting.position.public_view()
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


def _finished(wish: AtDay) -> _Attempt:
    entry = None if wish["saved"] is None else Entry.read(wish["saved"])
    if entry is None or entry.result is None:
        raise StonetableError("Finish this daily first: its record would give the deal away.")
    return _attempt(wish, entry)


def practice(wish: AtDay) -> Seated:
    day = _finished(wish).puzzle
    note = f"Practice: {sharing.title(day.deal)}, par +{day.par}"
    return seated(sitting_at(day)._replace(note=note))


def played(wish: AtDay) -> Seated:
    """The finished attempt as a game like any other, to download or review."""
    return seated(_finished(wish).sitting)


def par_line(wish: AtDay) -> Seated:
    day = _finished(wish).puzzle
    note = f"The par line: {sharing.title(day.deal)}"
    return seated(sitting_at(day)._replace(position=day.deal.line(), note=note))
