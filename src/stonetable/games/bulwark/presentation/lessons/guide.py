"""Bulwark's guided path. Its game is the Squire's against itself, five moves from the end."""

# ruff: noqa: SIM905  A list would put each move on a line of its own.

from stonetable.core.interfaces.lessons import Guide
from stonetable.games.bulwark.presentation.lessons import reasons
from stonetable.games.bulwark.rules.position import BulwarkPosition


def _tip(after: BulwarkPosition) -> str:
    turn = reasons.last_turn(after)
    unit, cell = reasons.unit_of(turn.move), reasons.cell_of(turn.move)
    if broken := reasons.enemies_broken(turn):
        return f"From {cell}, your {unit} can break {reasons.crystals(len(broken))}."
    return f"Try your {unit} on {cell}, and mind your own crystals."


def _summary(after: BulwarkPosition, whose: str) -> str:
    turn = reasons.last_turn(after)
    broken = len(reasons.enemies_broken(turn))
    friends = sum(strike.breaks for strike in turn.strikes) - broken
    damage = sum(strike.damage for strike in reasons.enemies_hit(turn))
    if friends:
        own = f"{friends} of {whose} own"
        return f"broke {reasons.crystals(broken)} and {own}" if broken else f"broke {own}"
    if broken:
        return f"broke {reasons.crystals(broken)}"
    if damage:
        return f"dealt {damage} damage"
    return f"hit only {whose} own side" if turn.strikes else "hit nothing"


def _tie_break(position: BulwarkPosition) -> str:
    yours, theirs = position.damage[position.to_move], position.damage[1 - position.to_move]
    return f"Damage is the tie-break: you have dealt {yours}, and they {theirs}."


GUIDE: Guide[BulwarkPosition] = Guide(
    goal="Break more crystals than you lose before the board is full.",
    lessons=4,
    seed=3217,
    moves="archer@b4:NE ballista@b3:N pikeman@d3:W lancer@b5:SE swordsman@a5:E catapult@d5:NW "
    "ballista@e5:W pikeman@c3:SE guard@e2:W archer@e3:N crossbowman@a3:E crossbowman@c2:E "
    "tower@a4 ram@b2:NW axeman@c1:NW swordsman@d2:E lancer@a2:N slinger@d1:S catapult@c5:S "
    "axeman@d4:NW".split(),
    tip=_tip,
    summary=_summary,
    tie_break=_tie_break,
)
