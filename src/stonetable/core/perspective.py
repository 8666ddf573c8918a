"""How sentences refer to each seat, and which colour each seat has."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from stonetable.core.position import Outcome

Side = Literal["jade", "garnet"]


class Perspective(NamedTuple):
    """
    >>> you = Perspective.against("Warden", you=0)
    >>> you.does(0, "place"), you.does(1, "place"), you.whose(0), you.whose(1)
    ('You place', 'The Warden places', 'your', "the Warden's")
    >>> Perspective.against("Warden", you=0, person=True).does(1, "place")
    'Warden places'
    """

    names: tuple[str, str]
    you: int | None = None
    """The seat that is addressed as "you", if any."""
    jade: int = 0
    """The seat that plays jade. The other plays garnet."""
    computer: int | None = None
    """The seat that the computer plays, if any. Its name is a title, and takes "the"."""

    @classmethod
    def against(cls, name: str, you: int, *, person: bool = False) -> "Perspective":
        return cls((name, "You") if you else ("You", name), you, you, None if person else 1 - you)

    @classmethod
    def by_colour(cls, jade: int = 0) -> "Perspective":
        return cls(("Garnet", "Jade") if jade else ("Jade", "Garnet"), None, jade)

    def about(self, name: str) -> "Perspective":
        """The same perspective, with this name in place of "you"."""
        first, second = (name if seat == self.you else old for seat, old in enumerate(self.names))
        return Perspective((first, second), None, self.jade, self.computer)

    def who(self, seat: int) -> str:
        """What a sentence that begins with this seat calls it."""
        if seat == self.you:
            return "You"
        return f"The {self.names[seat]}" if seat == self.computer else self.names[seat]

    def who_midway(self, seat: int) -> str:
        """As `who`, for the middle of a sentence."""
        if seat == self.you:
            return "you"
        return f"the {self.names[seat]}" if seat == self.computer else self.names[seat]

    def does(self, seat: int, verb: str) -> str:
        return f"{self.who(seat)} {verb}{'s' * (seat != self.you)}"

    def does_midway(self, seat: int, verb: str) -> str:
        """As `does`, for the middle of a sentence."""
        return f"{self.who_midway(seat)} {verb}{'s' * (seat != self.you)}"

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.who_midway(seat)}'s"

    def side(self, seat: int) -> Side:
        return "jade" if seat == self.jade else "garnet"

    def result(self, outcome: Outcome, score: tuple[int, int]) -> str:
        """Who won and why, in wording that suits any game."""
        winner = outcome.winner
        if winner is None:
            return f"It ends level, {score[0]} to {score[1]}."
        if outcome.reason == "resignation":
            return f"{self.does(1 - winner, 'resign')}, so {self.does_midway(winner, 'win')}."
        return f"{self.does(winner, 'win')}, {score[winner]} to {score[1 - winner]}."


def listing(items: Sequence[str]) -> str:
    """
    >>> listing(["a1", "b2", "c3"])
    'a1, b2 and c3'
    """
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def in_words(count: int) -> str:
    """
    >>> in_words(3), in_words(14)
    ('three', '14')
    """
    words = _NUMBERS.split()
    return words[count] if 0 <= count < len(words) else str(count)
