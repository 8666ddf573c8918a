"""Boards as text. Each span has a style (its `Ink`), which a terminal may show as a colour."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Literal

from stonetable.core.grid import Grid

Ink = Literal["plain", "faint", "gold", "seat0", "seat1"]
Line = list[tuple[str, Ink]]
Block = list[Line]

MARKS = ("O", "X")
"""Each seat's mark, which tells pieces apart without colour."""
INKS: tuple[Ink, Ink] = ("seat0", "seat1")


def block(rows: Sequence[str], width: int, ink: Ink) -> Block:
    return [[(f"{row:^{width}}", ink)] for row in rows]


def side_by_side(blocks: Sequence[Block], gap: int) -> Block:
    lines: Block = []
    for parts in zip_longest(*blocks, fillvalue=[]):
        lines.append([span for part in parts for span in [(" " * gap, "plain"), *part]])
    return lines


def board_diagram(grid: Grid, width: int, draw_cell: Callable[[int], Block]) -> Block:
    """The board with north at the top. `draw_cell` gives lines that are `width` long."""
    rule: Line = [("  +" + ("-" * width + "+") * grid.size, "faint")]
    lines = [rule]
    for rank in reversed(range(grid.size)):
        cells = [draw_cell(rank * grid.size + file) for file in range(grid.size)]
        for row, parts in enumerate(zip(*cells, strict=True)):
            label = str(rank + 1) if row == (len(cells[0]) - 1) // 2 else " "
            line: Line = [(f"{label} ", "plain"), ("|", "faint")]
            for part in parts:
                line += [*part, ("|", "faint")]
            lines.append(line)
        lines.append(rule)
    return [*lines, [("   " + " ".join(f"{file:^{width}}" for file in grid.files), "plain")]]


def plain_text(lines: Block) -> str:
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)
