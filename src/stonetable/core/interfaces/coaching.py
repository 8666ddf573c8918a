"""What a game supplies so that its moves can be explained, and its endgames solved."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from stonetable.core.display.text import Text, sentence
from stonetable.core.interfaces.analysis import Analyst, Judgement
from stonetable.core.perspective import Perspective

JUDGEMENT = "judgement"
"""The kind of reason that is given when there is no clear one."""

WIN = 1
"""The lowest value that wins. A value is the mover's final margin, plus 1 for a win or minus 1
for a loss, so that a win on a tie-break ranks above a draw."""


class Reason(NamedTuple):
    """The facts from which a sentence is made. docs/coach.md says what each kind claims."""

    kind: str
    seat: int
    move: str
    best: str
    step: int = 0
    """Where in the lines it happens: 0 is the move itself, and 1 the reply."""
    key: str = ""
    """The move made at that step, in the line that the reason is about."""
    cells: tuple[str, ...] = ()
    """What that move takes, breaks or hits."""
    pieces: tuple[str, ...] = ()
    """What stands on those cells."""
    instead: int = 0
    """The count that `cells` is compared with, from the other line."""
    saved: tuple[str, ...] = ()
    """Those of `cells` that the better line never loses."""
    figures: tuple[int, ...] = ()
    """Any other numbers that the kind needs."""


class Search(NamedTuple):
    """A game's searches. All are deterministic, and all but `line` take the mover's view."""

    is_exact: Callable[[Any], bool]
    """Whether nothing is hidden and a search can reach the end."""
    line: Callable[[Any, str], tuple[str, ...]]
    """The moves expected to follow a move from a position: to the end where exact, else a few."""
    glance: Callable[[Any, str], Judgement]
    """A rough judgement, several times cheaper than the analyst's."""
    reaching: Callable[[Any, int], Iterator[str]]
    """Where exact, the distinct moves of at least this value, the greediest first."""
    margins: Callable[[Any, int], dict[str, int]]
    """Where exact, each distinct move's margin after this many plies of play for the margin."""


class Reasons(NamedTuple):
    """Finds the facts."""

    mistake: Callable[[Sequence[Any], Sequence[Any], bool], Reason]
    """Takes the positions of the played line and of the better one, and whether they are exact.
    Both start with the position before the move."""
    merit: Callable[[Any, str, Sequence[str]], Reason]
    """What is good about a move, from its player's view and the exact line after it, if any."""


class Wording(NamedTuple):
    """Turns the facts into sentences."""

    mistake: Callable[[Reason, Perspective], tuple[Text, Text]]
    """What was wrong, without giving the better move away; and what the better move does."""
    merit: Callable[[Reason, Perspective], tuple[Text, Text]]
    """A nudge towards the move; and the move with its reason."""
    themes: dict[str, str]
    """For each kind of mistake, the title of an endgame in which it is the trap."""


class Coach(NamedTuple):
    search: Search
    reasons: Reasons
    wording: Wording


def telling_steps(gains: Sequence[int]) -> list[int]:
    """The steps at which the better line gains on the played one, the most telling first.

    That is the step from which it stays ahead. Other gains follow, largest first, but only those
    after it: an earlier gain was given back, so it explains nothing.

    >>> telling_steps([1, -1, 1, 0, 2]), telling_steps([1, -1])
    ([2, 4], [])
    """
    leads = list(accumulate(gains))
    first = max((step + 1 for step, lead in enumerate(leads) if lead <= 0), default=0)
    steps = [step for step in range(first, len(gains)) if gains[step] > 0]
    return steps[:1] + sorted(steps[1:], key=lambda step: -gains[step])


def default_coach(analyst: Analyst[Any]) -> Coach:
    """For a game that brings no coach: it names the better move, and gives no lines or reasons."""

    def mistake(played: Sequence[Any], better: Sequence[Any], exact: bool) -> Reason:
        return Reason(JUDGEMENT, played[0].to_move, played[1].moves[-1], better[1].moves[-1])

    def say(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
        best = sentence("{best} looks strongest.", best=reason.best)
        return sentence("This is a matter of judgement."), best

    return Coach(
        Search(lambda _: False, lambda *_: (), analyst.judge, lambda *_: iter(()), lambda *_: {}),
        Reasons(mistake, lambda view, move, _: Reason(JUDGEMENT, view.seat, move, move)),
        Wording(say, say, {}),
    )
