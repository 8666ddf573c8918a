"""What a game supplies so that its moves can be explained, and its endgames solved."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from stonetable.core.display.text import Text, sentence
from stonetable.core.interfaces.analysis import Analyst, Judgement
from stonetable.core.perspective import Perspective

JUDGEMENT = "judgement"
"""The kind of an estimate for which no reason was found."""
BEST_PLAY = "best_play"
"""The kind of an exact mistake with no one cause. Its sentence only tells how the line goes."""
UNEXPLAINED = (JUDGEMENT, BEST_PLAY)

WIN = 1
"""The lowest value that wins. A value is the mover's final margin, plus 1 for a win or minus 1
for a loss, so that a win on a tie-break ranks above a draw."""

LEAST_SHARE = 1 / 3
"""A fact is given as the reason only if it accounts for this much of what the move cost."""

Wrong = Literal["facing", "cell", "piece", "both"]
"""The least that has to change in a move. "both" is the piece and the cell."""


class Reason(NamedTuple):
    """The facts from which sentences are made. `tools/reasons` says what each kind claims."""

    kind: str
    seat: int
    move: str
    best: str
    step: int = 0
    """Where in the lines it happens: 0 is the move itself, and 1 the reply."""
    key: str = ""
    """The move made at that step."""
    cells: tuple[str, ...] = ()
    """What that move takes, breaks or hits."""
    pieces: tuple[str, ...] = ()
    """What stands on those cells."""
    instead: int = 0
    """The count that the reason compares with, from the other move."""
    contrast: str = ""
    """How the better move avoids the fault, for a kind in which it can do so in several ways."""
    spared: tuple[str, ...] = ()
    """The cells that `contrast` is about."""
    replies: tuple[str, ...] = ()
    """The replies to the move played and to the better one, for a reason that looks past them."""
    figures: tuple[int, ...] = ()
    """Any other numbers that the kind needs."""


class Comparison(NamedTuple):
    """A move and a better one. Each line starts with the position before the move."""

    played: Sequence[Any]
    better: Sequence[Any]
    judgement: Judgement
    right_piece: bool
    """Whether the piece played reaches the goal in some other way. Only an exact search can rule
    that out, so in an estimate it says whether the better move uses that piece."""
    right_cell: bool
    """The same for the cell."""

    def reason(self, kind: str) -> Reason:
        return Reason(kind, self.played[0].to_move, self.judgement.move, self.better[1].moves[-1])

    def after_replies(self, kind: str) -> Reason:
        replies = self.played[2].moves[-1], self.better[2].moves[-1]
        return self.reason(kind)._replace(replies=replies)

    def by_totals(self, played: Sequence[int], better: Sequence[int]) -> Reason:
        """The last resort for an exact mistake, given what the seats win in turn in each line."""
        lost, gained = ((sum(played[at::2]), sum(better[at::2])) for at in (1, 0))
        more_lost = lost[0] - lost[1] > gained[1] - gained[0]
        return self.reason(BEST_PLAY)._replace(
            step=len(self.played) - 2,
            contrast="lost" if more_lost else "gained",
            figures=lost if more_lost else gained,
        )

    def is_accounted_for(self, points: float) -> bool:
        return points > 0 and points >= LEAST_SHARE * self.judgement.cost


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
    reaches: Callable[[Any, str, int], bool]
    """Where exact, whether one move has at least this value."""
    margins: Callable[[Any, int], dict[str, int]]
    """Where exact, each distinct move's margin after this many plies of play for the margin."""


class Reasons(NamedTuple):
    """Finds the facts."""

    mistake: Callable[[Comparison], Reason]
    """In an estimate, its kind must not depend on a hidden hand."""
    merit: Callable[[Any, str, Sequence[str]], Reason]
    """What is good about a move, from its player's view and the exact line after it, if any."""
    placement: Callable[[str], tuple[str, str]]
    """A move's piece and cell."""


class Habit(NamedTuple):
    """Kinds of mistake that one piece of advice would prevent."""

    kinds: tuple[str, ...]
    once: str
    """What happened, with the gap `who`."""
    often: str
    """The same for several moves, with the gaps `who` and `count`."""
    advice: str
    lesson: int
    """The number of the lesson that teaches it, from 1."""
    themes: tuple[str, ...]
    """The themes of the endgames that practise it, the closest first."""
    also: Callable[[Reason], bool] = lambda _: False
    """Claims some mistakes of other kinds, which then count only here."""


class Wording(NamedTuple):
    """Turns the facts into sentences."""

    mistake: Callable[[Reason, Perspective], tuple[Text, Text]]
    """What was wrong, without giving the better move away; and what the better move does."""
    merit: Callable[[Reason, Perspective], tuple[Text, Text]]
    """A nudge towards the move; and the move with its reason."""
    move: Callable[[str, int], Text]
    """Names one seat's move, for the start or middle of a sentence."""
    piece: str
    """What the game calls a piece in the hand."""
    themes: dict[str, str]
    """For each kind of exact mistake, the title of an endgame in which it is the trap."""
    habits: tuple[Habit, ...]


def template(templates: dict[str, str], name: str, *cases: object) -> str:
    """The template for the first of the cases that has its own, or else the general one.

    >>> [template({"hit": "{n} hits", "hit/0": "a miss"}, "hit", n) for n in (0, 2)]
    ['a miss', '{n} hits']
    """
    keys = [*(f"{name}/{case}" for case in cases), name]
    return next(templates[key] for key in keys if key in templates)


class Coach(NamedTuple):
    search: Search
    reasons: Reasons
    wording: Wording


def lasting_steps(gains: Sequence[int]) -> list[int]:
    """The steps at which the better line gains on the played one, the largest gain first.

    Only gains from the step after which it stays ahead are listed. An earlier one was given back,
    so it explains nothing.

    >>> lasting_steps([1, -1, 1, 0, 2]), lasting_steps([1, -1])
    ([4, 2], [])
    """
    leads = list(accumulate(gains))
    first = max((step + 1 for step, lead in enumerate(leads) if lead <= 0), default=0)
    steps = [step for step in range(first, len(gains)) if gains[step] > 0]
    return sorted(steps, key=lambda step: -gains[step])


def default_coach(analyst: Analyst[Any]) -> Coach:
    """For a game that brings no coach: it names the better move, and gives no lines or reasons."""

    def say(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
        return sentence("There is a stronger move."), sentence("Try {best}.", best=reason.best)

    return Coach(
        Search(
            is_exact=lambda _: False,
            line=lambda *_: (),
            glance=analyst.judge,
            reaching=lambda *_: iter(()),
            reaches=lambda *_: False,
            margins=lambda *_: {},
        ),
        Reasons(
            mistake=lambda compared: compared.reason(JUDGEMENT),
            merit=lambda view, move, _: Reason(JUDGEMENT, view.seat, move, move),
            placement=lambda move: (move, move),
        ),
        Wording(say, say, lambda move, _: (move,), "piece", {}, ()),
    )
