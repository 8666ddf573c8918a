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


def _summary(after: BulwarkPosition) -> str:
    turn = reasons.last_turn(after)
    broken = len(reasons.enemies_broken(turn))
    friends = sum(strike.breaks for strike in turn.strikes) - broken
    damage = sum(strike.damage for strike in reasons.enemies_hit(turn))
    if friends:
        own = "a friend" if friends == 1 else f"{friends} friends"
        return f"broke {reasons.crystals(broken)} and {own}" if broken else f"broke {own}"
    if broken:
        return f"broke {reasons.crystals(broken)}"
    return f"dealt {damage} damage" if damage else "hit no enemy"


GUIDE: Guide[BulwarkPosition] = Guide(
    goal="Break more crystals than you lose by the time the board is full.",
    lessons=3,
    seed=1055,
    moves="catapult@e3:SE ballista@c5:E pikeman@a5:E crossbowman@d1:W tower@e4 pikeman@e5:S "
    "berserker@d5:N berserker@d4:N ballista@a1:NE ram@d3:NE axeman@e2:W swordsman@b4:N "
    "swordsman@c3:NW catapult@c4:SW guard@b1:SE lancer@d2:SW slinger@c1:N slinger@a4:E "
    "lancer@a2:N axeman@b2:E".split(),
    tip=_tip,
    summary=_summary,
)
