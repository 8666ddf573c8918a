"""The parts of a game's SVG picture. They use no ids, so a page may hold many pictures."""

from collections.abc import Callable, Iterable
from html import escape

from stonetable.core.grid import Grid

WIDTH = 400
MARGIN = 30
BOARD = WIDTH - 2 * MARGIN

IVORY, DIM, GOLD, SLATE = "#f1ead0", "#c2b59b", "#f5b340", "#2b303a"
FILLS = ("#1c7a5b", "#962442")
EDGES = ("#6fdcb6", "#ffa9b4")
"""By seat."""


def text(x: float, y: float, words: object, size: float, fill: str = IVORY) -> str:
    """Words centred on a point."""
    place = f'x="{x:g}" y="{y + size * 0.35:g}"'
    return f'<text {place} font-size="{size:g}" fill="{fill}">{escape(str(words))}</text>'


def square(size: float, fill: str, edge: str = "none", rounding: float = 0.1) -> str:
    """A square centred on the origin."""
    box = f'x="{-size / 2:g}" y="{-size / 2:g}" width="{size:g}" height="{size:g}"'
    return f'<rect {box} rx="{size * rounding:g}" fill="{fill}" stroke="{edge}"/>'


def at(x: float, y: float, *parts: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{"".join(parts)}</g>'


def board(grid: Grid, top: float, cell: Callable[[str], str], last: str | None) -> str:
    """A labelled board. `cell` draws a named cell, 100 units wide and centred on the origin."""
    step, parts = BOARD / grid.size, []
    for row, names in enumerate(grid.rows):
        y = top + (row + 0.5) * step
        parts.append(text(MARGIN / 2, y, grid.size - row, 12, DIM))
        parts.append(text(MARGIN + (row + 0.5) * step, top + BOARD + 10, grid.files[row], 12, DIM))
        for column, name in enumerate(names):
            ground = square(95, SLATE, GOLD if name == last else "none")
            parts.append(
                at(MARGIN + (column + 0.5) * step, y, ground, cell(name), scale=step / 100)
            )
    return "".join(parts)


def scores(score: tuple[int, int], to_move: int | None) -> str:
    """Both scores across the top, with an edge round that of the seat to move."""
    return "".join(
        at(
            WIDTH / 2 + 48 * seat - 24,
            26,
            square(32, FILLS[seat], IVORY if seat == to_move else "none", 0.5 if seat else 0.2),
            text(0, 0, points, 17),
        )
        for seat, points in enumerate(score)
    )


def picture(height: float, label: str, parts: Iterable[str], width: float = WIDTH) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" role="img" aria-label="{escape(label)}" '
        'font-family="system-ui, sans-serif" text-anchor="middle" stroke-width="2">'
        f'<rect width="100%" height="100%" rx="14" fill="#181b21"/>{"".join(parts)}</svg>'
    )


def cell_map(numbers: Iterable[tuple[int, int, int]], size: float, reach: int, fill: str) -> str:
    """Numbers on the cells around a piece that faces up. Each is (right, forward, number)."""
    step = size / (2 * reach + 1)
    marks = {(right, forward): number for right, forward, number in numbers}
    lines = "".join(
        f"M{-size / 2:g} {offset:.1f}h{size:g}M{offset:.1f} {-size / 2:g}v{size:g}"
        for offset in (line * step - size / 2 for line in range(2 * reach + 2))
    )
    parts = [
        f'<path d="{lines}" stroke="#ffffff22" stroke-width="1"/>',
        at(0, 0, f'<path d="M0-4 4 4 0 2-4 4Z" fill="{fill}"/>', scale=step / 10),
    ]
    for (right, forward), number in marks.items():
        stud = square(step - 1, GOLD, rounding=0.25), text(0, 0, number, step * 0.8, "#1d1408")
        parts.append(at(right * step, -forward * step, *stud))
    return "".join(parts)


def reach_of(numbers: Iterable[tuple[int, int, int]]) -> int:
    """How many cells `cell_map` needs on each side of the piece."""
    return max([2, *(max(abs(right), abs(forward)) for right, forward, _ in numbers)])


def lines_picture(lines: list[str], label: str) -> str:
    """A text diagram as a picture, for a game that draws no other."""
    width = 8 * max(map(len, lines), default=0) + 24
    rows = [text(12, 20 + 16 * row, line, 13) for row, line in enumerate(lines)]
    style = 'font-family="monospace" text-anchor="start" xml:space="preserve"'
    return picture(16 * len(lines) + 24, label, [f"<g {style}>", *rows, "</g>"], width)
