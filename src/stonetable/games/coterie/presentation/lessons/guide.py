"""Coterie's guided path. Its game is the Apprentice's against itself, five moves from the end."""

# ruff: noqa: SIM905  A list would put each move on a line of its own.

from stonetable.core.interfaces.lessons import Guide
from stonetable.games.coterie.presentation.lessons.reasons import last_turn, placed, tiles
from stonetable.games.coterie.rules.position import CoteriePosition


def _tip(after: CoteriePosition) -> str:
    taken = len(last_turn(after).taken)
    if after.over:
        return f"Place your last tile on {placed(after)}."
    if not taken:
        return f"A quiet move on {placed(after)} keeps the win within reach."
    return f"From {placed(after)}, you can take {tiles(taken)}."


GUIDE: Guide[CoteriePosition] = Guide(
    goal="Own more tiles than they do when the board is full.",
    lessons=3,
    seed=675,
    moves="3111@b4 3022@c4 3012@b1 3101@c1 2330@b3 2020@a3 2030@c2 3113@b2 2311@a2 2210@a1 "
    "2101@c3".split(),
    tip=_tip,
    summary=lambda after, _: f"took {tiles(len(last_turn(after).taken))}",
)
