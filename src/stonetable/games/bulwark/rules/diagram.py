"""Bulwark as text: the board, the strike map of each unit in hand, and the reserves."""

from collections.abc import Sequence
from textwrap import wrap

from stonetable.core.display.diagram import (
    INKS,
    MARKS,
    Block,
    Line,
    block,
    board_diagram,
    side_by_side,
)
from stonetable.games.bulwark.rules.board import BoardState
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.units import TOWER, Unit

_CELL_WIDTH = 13
_TABLET_WIDTH = 21


def draw(
    board: BoardState, seat: int, hand: Sequence[str], reserves: Sequence[Sequence[str]]
) -> Block:
    lines = board_diagram(GRID, _CELL_WIDTH, lambda cell: _cell(board, cell))
    if hand:
        units = [board.rules.units[name] for name in hand]
        ahead = [forward for unit in units for _, forward, _ in unit.strikes]
        rows = range(max([1, *ahead]), min([0, *ahead]) - 1, -1)
        tablets = [_tablet(unit, seat, rows) for unit in units]
        lines += [[], *side_by_side(tablets, gap=3)]
    if any(reserves):
        lines.append([])
    for owner, reserve in enumerate(reserves):
        for row, text in enumerate(wrap(", ".join(reserve), 60)):
            label: Line = [(f" {MARKS[owner]} ", INKS[owner]), (" reserve: ", "plain")]
            lines.append([*([] if row else label), (" " * 13 * bool(row) + text, "faint")])
    return lines


def _cell(board: BoardState, cell: int) -> Block:
    crystal = board.crystals[cell]
    if crystal is None:
        rows = ["high ground", "+1"] if cell in board.high_ground else ["", ""]
        return block(rows, _CELL_WIDTH, "gold")
    if crystal.health == 0:
        return block(["rubble", MARKS[crystal.seat].lower()], _CELL_WIDTH, "faint")
    full = board.rules.units[crystal.unit].health
    facing = "" if crystal.unit == TOWER else f" {crystal.facing}"
    status = f"{MARKS[crystal.seat]} {crystal.health}/{full}{facing}"
    return block([crystal.unit, status], _CELL_WIDTH, INKS[crystal.seat])


def _tablet(unit: Unit, seat: int, rows: range) -> Block:
    damage = {(right, forward): points for right, forward, points in unit.strikes}
    aside = max([1, *(abs(right) for right, _ in damage)])
    # The widest maps are set closer, so that three tablets still fit 80 columns.
    spacing = 3 if aside < 4 else 2
    margin = _TABLET_WIDTH - spacing * (2 * aside + 1)
    lines = block([unit.name], _TABLET_WIDTH, INKS[seat])
    for forward in rows:
        line: Line = [(" " * (margin - margin // 2), "plain")]
        for right in range(-aside, aside + 1):
            if (right, forward) in damage:
                line.append((f"{damage[right, forward]:^{spacing}}", "gold"))
            elif right == forward == 0:
                line.append((f"{'^':^{spacing}}", INKS[seat]))
            else:
                line.append((f"{'.':^{spacing}}", "faint"))
        lines.append([*line, (" " * (margin // 2), "plain")])
    shot = unit.shot if unit.strikes else "no strike"
    return lines + block([f"health {unit.health}, {shot}"], _TABLET_WIDTH, "plain")
