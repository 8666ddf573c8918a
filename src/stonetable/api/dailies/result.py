"""What the result screen shows after any try at a daily."""

from typing import Literal, TypedDict

from stonetable.core.position import Position
from stonetable.daily import wording
from stonetable.daily.best_lines import best_margin
from stonetable.daily.calendar import Puzzle
from stonetable.daily.entries import Entry
from stonetable.daily.move_codes import encode
from stonetable.daily.sharing import share_text
from stonetable.daily.tries import MEDALS, Medal, Try, best_of, first_to_earn

ResultAction = Literal["share", "review", "other", "replay"]
"""Here "other" means the other game's daily."""


class MedalStep(TypedDict):
    """One of the three medals, and where the player stands with it on this day."""

    medal: Medal
    label: str
    earned: bool
    first_try: bool
    helped: bool
    fresh: bool
    """Whether the game on the screen earned it."""
    note: str


class DailyResult(TypedDict):
    """`headline`, `made_par` and `counts` always describe the first finish."""

    headline: str
    par: str
    made_par: bool
    counts: bool
    share: dict[Literal["squares", "round"], str]
    """The day's best try, which may not be the one on the screen."""
    heading: str
    remark: str
    line: str
    """This try's moves, from any of which a replay can start."""
    medals: list[MedalStep]
    record: str
    """The first result and the best, once the day has been replayed."""
    par_explained: str
    best_line_explained: str
    best_margin: int
    gold_proved: bool
    """Whether the best line known beats par."""
    chase: str | None
    """The label of a replay, if a better medal is known to be possible."""
    actions: list[ResultAction]
    """What to do next, best first."""


def daily_result(
    puzzle: Puzzle, entry: Entry, attempt: Try, end: Position, site: str
) -> DailyResult:
    """The result of `attempt`, which ended in `end`, among all the tries in `entry`."""
    assert entry.result is not None
    deal, par = puzzle
    first, best = entry.tries[0], best_of(entry.tries)
    best_end = end if best == attempt else entry.best_position(puzzle)
    known = best_margin(deal.game, deal.number, par)
    record = (
        f"First game: {wording.outcome_words(first).lower()}. "
        f"Best: {wording.outcome_words(best).lower()} ({wording.which_try(best)})."
    )
    return {
        "headline": wording.par_words(entry.result),
        "par": f"Par is a win by {par}.",
        "made_par": entry.result.against_par >= 0,
        "counts": entry.counts,
        "share": {
            "squares": share_text(puzzle, first, best, best_end, site, round_reds=False),
            "round": share_text(puzzle, first, best, best_end, site, round_reds=True),
        },
        "heading": wording.heading(puzzle, attempt, known),
        "remark": wording.remark(puzzle, attempt, first, known),
        "line": encode(end),
        "medals": [_step(medal, entry, attempt, par, known) for medal in MEDALS],
        "record": record if entry.replays.tries > 1 else "",
        "par_explained": wording.par_explained(puzzle),
        "best_line_explained": wording.best_line_explained(puzzle, known),
        "best_margin": known,
        "gold_proved": known > par,
        "chase": wording.chase(best, par, known),
        "actions": _actions(puzzle, entry, attempt, known),
    }


def _step(medal: Medal, entry: Entry, attempt: Try, par: int, known: int) -> MedalStep:
    earned = first_to_earn(entry.tries, MEDALS.index(medal) + 1, par)
    labels = {"bronze": "Win", "silver": f"Par: by {par}", "gold": "Beat par"}
    unearned = "not yet" if medal != "gold" else "it can be done" if known > par else "no way known"
    return {
        "medal": medal,
        "label": "Par: any win" if medal == "silver" and par == 1 else labels[medal],
        "earned": earned is not None,
        "first_try": earned is not None and earned.number == 1,
        "helped": earned is not None and earned.helped,
        "fresh": earned == attempt,
        "note": wording.which_try(earned) if earned else unearned,
    }


def _actions(puzzle: Puzzle, entry: Entry, attempt: Try, known: int) -> list[ResultAction]:
    best = best_of(entry.tries)
    can_improve = wording.chase(best, puzzle.par, known) is not None
    # A replay that fell short of the best has nothing new to share.
    if best.medal(puzzle.par) and (attempt == best or attempt.number == 1):
        return ["share", "other", "replay"] if can_improve else ["share", "other"]
    if not can_improve:
        return ["other", "replay"]
    if wording.is_close_on_a_hard_day(puzzle.deal, attempt):
        return ["other", "replay"]
    # Someone who has already been shown a better move wants to play it.
    if entry.replays.helped_from:
        return ["replay"]
    # A try that equals the best medal has no move that cost one.
    return ["replay"] if attempt.level(puzzle.par) == best.level(puzzle.par) > 0 else ["review"]
