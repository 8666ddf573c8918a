"""Prints text and JSON. Text is never interpreted as Rich markup."""

import json
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from stonetable.core.display.diagram import INKS, MARKS, Ink
from stonetable.core.perspective import Perspective
from stonetable.core.position import View
from stonetable.games import GAMES

_SIDE_STYLES = {"jade": "bold #04241a on #3fae8a", "garnet": "bold #ffd98a on #700c24"}

SEATS = Perspective(("Seat 0", "Seat 1"))


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_error(message: str) -> None:
    print(f"stonetable: {message}", file=sys.stderr)


def print_json(document: object) -> None:
    print(json.dumps(document))


def print_json_list(items: Iterable[object]) -> None:
    """Print what `print_json` would for a list, without holding the list."""
    print("[", end="")
    for index, item in enumerate(items):
        print(", " if index else "", json.dumps(item), sep="", end="")
    print("]")


def print_view(view: View, perspective: Perspective = SEATS) -> None:
    """Print the board, the hands that the view may see, and the score."""
    styles: dict[Ink, str] = {"plain": "", "faint": "bright_black", "gold": "bold #f5b340"}
    styles |= {INKS[seat]: _SIDE_STYLES[perspective.side(seat)] for seat in (0, 1)}
    out = console()
    for line in view.diagram():
        out.print(Text.assemble(*[(text, styles[ink]) for text, ink in line]))
    score = Text()
    for seat in (0, 1):
        remark = GAMES[view.game].presenter.remark(view, seat)
        score.append(f" {MARKS[seat]} ", styles[INKS[seat]])
        score.append(f" {perspective.names[seat]}: {view.score[seat]}", "bold")
        score.append(f" ({remark})   " if remark else "   ")
    out.print()
    out.print(score)
