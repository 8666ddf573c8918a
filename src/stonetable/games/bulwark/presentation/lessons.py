"""Bulwark's five lessons, each solved by one move."""

from stonetable.core.interfaces.lessons import Lesson
from stonetable.games.bulwark.rules.geometry import CELLS
from stonetable.games.bulwark.rules.notation import MOVES
from stonetable.games.bulwark.rules.position import BulwarkPosition
from stonetable.games.bulwark.rules.ruleset import DECK_SIZES

_CLOSE_FIGHTERS = ["swordsman", "knight", "axeman", "berserker", "ram", "guard"] * 3


def _deal(defender: str, attacker: str) -> dict[str, object]:
    """Decks that begin with these units."""
    decks = zip((defender, attacker), DECK_SIZES, strict=True)
    return {"decks": [(units.split() + _CLOSE_FIGHTERS)[:size] for units, size in decks]}


def _archer_is_safe(after: BulwarkPosition) -> bool:
    view = after.view()
    board = after.board_state
    archers = {cell for cell, crystal in after.board.items() if crystal.unit == "archer"}
    replies = [
        board.strike(view.seat, move)
        for unit in after.decks[view.seat]
        for cell in range(CELLS)
        if board.crystals[cell] is None
        for move in MOVES[unit][cell]
    ]
    return bool(archers) and not any(archers & reply.hits.keys() for reply in replies)


LESSONS: list[Lesson[BulwarkPosition]] = [
    Lesson(
        "Reading a tablet",
        "A gold stud is a point of damage. Find the tablet that can deal 3, and break the ram.",
        _deal("ram", "guard crossbowman slinger"),
        ["ram@c4:S"],
        goal=lambda after: after.score == (0, 1),
        solution="crossbowman@c2:N",
        praise="Each enemy crystal that breaks is a point. A unit strikes only as it is placed.",
    ),
    Lesson(
        "Aiming",
        "A unit can face eight ways. Place the axeman, and turn it until both its blades land.",
        _deal("pikeman slinger", "tower axeman guard tower"),
        ["pikeman@c4:N", "tower@a1", "slinger@d3:E"],
        goal=lambda after: after.score == (0, 2),
        solution="axeman@c3:NE",
        praise="Two with one strike. Try the diagonals before you commit.",
    ),
    Lesson(
        "Spare your knight",
        "A strike hits friends too, and red marks warn you. Break the ram, but not your knight.",
        _deal("knight berserker swordsman pikeman", "ram"),
        ["knight@b2:N", "ram@a1:NE"],
        goal=lambda after: after.score == (1, 0),
        solution="pikeman@a3:S",
        praise="Had you broken your own knight, the enemy would have had the point.",
    ),
    Lesson(
        "The reserve",
        "The Reserve shows that no enemy reaches past the next cell. Put your archer out of reach.",
        _deal("tower guard", "guard archer guard tower"),
        ["tower@b2", "guard@a2:W", "guard@b1:S"],
        goal=_archer_is_safe,
        solution="archer@a1:N",
        praise="You never see their hand, but you always know what it could hold.",
    ),
    Lesson(
        "Siege walls",
        "In Siege, towers and rubble stop straight shots. Break the archer behind its walls.",
        _deal("tower tower crossbowman ballista slinger", "archer tower")
        | {"high_ground": ["a5", "c3", "e1"]},
        ["tower@a2", "archer@a1:S", "tower@b1", "tower@b2"],
        goal=lambda after: after.score == (1, 0),
        solution="slinger@b3:S",
        praise="A lob clears any wall. And a unit on the high ground adds 1 to each strike.",
        variant="siege",
    ),
]
