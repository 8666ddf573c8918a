"""Coterie's rule set, and the variants that are built from it."""

from typing import Final, NamedTuple


class RuleSet(NamedTuple):
    """Everything that a variant or a rules file can change. Every position carries one.

    >>> RULE_SETS["even"]._replace(bonus=2)
    RuleSet(variant='even', bonus=2, budgets=(4, 4, 5, 5, 6, 6, 7, 8))
    """

    variant: str
    """The name of the variant that these rules are, or were derived from."""
    bonus: int = 0
    """The points that seat 0 adds to its score."""
    budgets: tuple[int, ...] = (4, 4, 5, 5, 6, 6, 7, 8)
    """How many studs each tile of a hand is dealt."""


VARIANTS: Final = {
    RuleSet("classic"): "Most tiles wins. The second player places the last tile.",
    RuleSet("even", bonus=3): "The first player starts 3 ahead. Closer, and never drawn.",
}
"""Each variant's rules, and its description for players."""

RULE_SETS: Final = {rules.variant: rules for rules in VARIANTS}
