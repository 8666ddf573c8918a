"""Draws Bulwark as SVG: the scores, the board and one seat's hand."""

from collections.abc import Sequence

from stonetable.core.display import picture as svg
from stonetable.games.bulwark.rules.board import BoardState
from stonetable.games.bulwark.rules.geometry import FACINGS, GRID
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE
from stonetable.games.bulwark.rules.units import TOWER, Unit

_TOP = 50
_SLOT = svg.BOARD / HAND_SIZE
_OUTLINES = ("M-17-27H17L27-17V17L17 27H-17L-27 17V-17Z", "M0-29 26-15V15L0 29-26 15V-15Z")
"""By seat, so that they can be told apart without colour."""
_RUBBLE = "M-24 12-16-4-5 12ZM-4 4 5-14 15 4ZM6 18 16 7 25 18Z"


def draw(
    board: BoardState, seat: int, hand: Sequence[str], last: str | None, label: str, top: str
) -> str:
    parts = [top, svg.board(GRID, _TOP, lambda cell: _cell(board, GRID.numbers[cell]), last)]
    below = _TOP + svg.BOARD + 26
    for slot, name in enumerate(hand):
        tablet = _tablet(board.rules.units[name], seat)
        parts.append(svg.at(svg.MARGIN + (slot + 0.5) * _SLOT, below + 70, tablet))
    return svg.picture(below + (150 if hand else 0), label, parts)


def _cell(board: BoardState, cell: int) -> str:
    crystal = board.crystals[cell]
    high = svg.text(-31, -36, "+1", 16, svg.GOLD) if cell in board.high_ground else ""
    if crystal is None:
        return svg.square(80, "#f5b34022") + svg.text(0, 0, "+1", 26, svg.GOLD) if high else ""
    fill, edge = svg.FILLS[crystal.seat], svg.EDGES[crystal.seat]
    if not crystal.health:
        return f'<path d="{_RUBBLE}" fill="{fill}" opacity=".7"/>{high}'
    body = f'<path d="{_OUTLINES[crystal.seat]}" fill="{fill}" stroke="{edge}"/>'
    if crystal.unit != TOWER:
        turn = 45 * FACINGS.index(crystal.facing)
        body += f'<path d="M0-38 8-26H-8Z" fill="{svg.GOLD}" transform="rotate({turn})"/>'
    name = svg.text(0, 37, crystal.unit, 14, svg.DIM)
    return svg.at(0, -9, body, svg.text(0, 0, crystal.health, 28), scale=0.95) + name + high


def _tablet(unit: Unit, seat: int) -> str:
    shot = f", {unit.shot}" if unit.strikes else ""
    strikes = svg.cell_map(unit.strikes, 91, svg.reach_of(unit.strikes), svg.EDGES[seat])
    return (
        f'<rect x="-53" y="-70" width="106" height="140" rx="8" fill="{svg.SLATE}"/>'
        + svg.text(0, -58, unit.name, 13, svg.EDGES[seat])
        + strikes
        + svg.text(0, 58, f"health {unit.health}{shot}", 11, svg.DIM)
    )
