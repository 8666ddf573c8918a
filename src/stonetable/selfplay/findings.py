"""Says in words what a comparison found."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from stonetable.core.game import Game
from stonetable.core.interfaces.balance import GAMES_ROW, Highlight
from stonetable.selfplay.comparison import Comparison, Difference
from stonetable.selfplay.estimates import wilson

_CLOSE = 0.05
"""Seats are called close if the first one's share of the decided games is surely this near half."""
_ROUGHLY_CLOSE = 0.15
_MANY_DRAWS = 0.15


class Finding(NamedTuple):
    highlight: Highlight
    difference: Difference

    def number(self, value: float) -> str:
        return f"{value:.0%}" if self.highlight.is_share else f"{value:z.2f}"

    @property
    def change(self) -> str:
        """Such as "up 6 percentage points, give or take 4"."""
        value, interval = self.difference.change
        scale, digits = (100, 0) if self.highlight.is_share else (1, 2)
        # The rounded figures are subtracted, so that the three that are shown agree.
        old, new = (round(each * scale, digits) for each in self.difference[:2])
        size = f"{abs(new - old):.{digits}f}"
        unit = f" percentage point{'' if size == '1' else 's'}" if self.highlight.is_share else ""
        said = f"{'up' if value > 0 else 'down'} {size}{unit}" if float(size) else "the same"
        if interval is None or (self.highlight.is_share and interval[1] - value > 1):
            return f"{said}, from very few games"
        return f"{said}, give or take {max((interval[1] - value) * scale, 10**-digits):.{digits}f}"

    @property
    def sentence(self) -> str:
        """What the change means, if it is a clear one."""
        return self.highlight.more if self.difference.change.value > 0 else self.highlight.less


_EVERY_GAME = [
    Highlight(
        (GAMES_ROW, "first"),
        "Games won by the first seat",
        "The first seat wins more often.",
        "The first seat wins less often.",
        is_share=True,
    ),
    Highlight(
        (GAMES_ROW, "draws"),
        "Games drawn",
        "More games are drawn.",
        "Fewer games are drawn.",
        is_share=True,
    ),
    Highlight(
        (GAMES_ROW, "margin"),
        "Points between the two scores",
        "Games are more one-sided.",
        "Games are closer.",
    ),
]


def findings(game: Game, rules: Mapping[str, Any], comparison: Comparison) -> list[Finding]:
    """The figures that these rules are most likely to move, and then those of every game.

    They are chosen from the rules and not from the results: of 60 figures, about three would
    seem to have changed by chance alone.
    """
    highlights = [*game.balance_spec.breakdown.highlights(rules), *_EVERY_GAME]
    found = [(each, comparison.difference(*each.cell)) for each in highlights]
    return [Finding(highlight, difference) for highlight, difference in found if difference]


def seat_verdict(first: float, second: float, games: int) -> str:
    """Whether a seat is favoured, from the share of so many games that each won."""
    if not first + second:
        return "Every game was drawn."
    low, high = wilson(first / (first + second), (first + second) * games)
    wins = f"The first seat wins {first:.0%} of games, and the second {second:.0%}."
    if max(0.5 - low, high - 0.5) <= _CLOSE:
        return f"The seats are close. {wins}"
    if low > 0.5:
        return f"These rules favour the first seat. {wins}"
    if high < 0.5:
        return f"These rules favour the second seat. {wins}"
    if max(0.5 - low, high - 0.5) <= _ROUGHLY_CLOSE:
        return f"These rules look fair. {wins}"
    return "These games are too few to tell whether either seat has an advantage."


def fairness(comparison: Comparison) -> str:
    """Whether the changed rules favour a seat, and whether too many of their games are drawn."""
    shares = [comparison.difference(GAMES_ROW, column) for column in ("first", "second", "draws")]
    first, second, draws = (each.new if each else 0.0 for each in shares)
    seats = seat_verdict(first, second, comparison.deals)
    if first + second and wilson(draws, comparison.deals)[0] > _MANY_DRAWS:
        return f"{seats} Many games are drawn: {draws:.0%}."
    return seats


def verdict(found: list[Finding], most: int = 4) -> str:
    """The clear changes, in at most so many sentences and one that counts the rest."""
    clear = [finding.sentence for finding in found if finding.difference.is_clear]
    if not clear:
        return "Nothing changed by more than chance could explain."
    rest = len(clear) - most
    if rest < 2:
        return " ".join(clear)
    return " ".join([*clear[:most], f"{rest} more figures changed too."])
