"""The arguments that several commands take."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, BinaryIO

import typer

from stonetable.core.errors import StonetableError, either
from stonetable.core.randomness import fresh_seed
from stonetable.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=either(GAMES), show_default=False)]
Seed = Annotated[int | None, typer.Option(help="Random, and reported, if left out.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]

OPPONENTS = "; ".join(f"{game.title}: {either(game.opponents)}" for game in GAMES.values())


def seed_or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


@contextmanager
def input_file(name: str) -> Iterator[BinaryIO]:
    """Open a file that the user named, and name it in any error. "-" is standard input."""
    if name == "-":
        yield sys.stdin.buffer
        return
    try:
        with open(name, "rb") as file:
            yield file
    except OSError as error:
        raise StonetableError(f"Cannot read {name!r}: {error.strerror}.") from None
    except StonetableError as error:
        raise type(error)(f"In {name!r}: {error}") from None
