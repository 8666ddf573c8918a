"""What differs in a game under house rules, as the browser lists it."""

from typing import NotRequired, TypedDict

from stonetable.core.position import View
from stonetable.games import GAMES


class RuleChange(TypedDict):
    subject: str
    what: str
    old: str
    new: str
    maps: NotRequired[list[list[list[int]]]]
    """The old value and the new, to draw: each lists `[right, forward, number]` around a piece."""


def rule_changes(view: View) -> list[RuleChange]:
    """Empty without house rules. With them, it is all that differs, the variant's part included."""
    game, listed = GAMES[view.game], []
    changes = game.changes(view)
    if changes and game.house_rules:
        changes = [*game.house_rules.inherited(view), *changes]
    for subject, what, old, new, maps in changes:
        change: RuleChange = {"subject": subject, "what": what, "old": old, "new": new}
        if maps:
            change["maps"] = [[list(cell) for cell in each] for each in maps]
        listed.append(change)
    return listed
