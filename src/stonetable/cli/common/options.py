"""The arguments that several commands take."""

import sys
from typing import Annotated

import typer

from stonetable.core.errors import StonetableError, either
from stonetable.core.parsing.documents import read_limited
from stonetable.core.randomness import fresh_seed
from stonetable.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=either(GAMES), show_default=False)]
VariantName = Annotated[
    str,
    typer.Option(
        "--variant",
        help="; ".join(f"{game.title}: {either(game.variants)}" for game in GAMES.values()),
    ),
]
Seed = Annotated[int | None, typer.Option(help="Random, and reported, if left out.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]

OPPONENTS = "; ".join(f"{game.title}: {either(game.opponents)}" for game in GAMES.values())


def seed_or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


def read_file(name: str) -> bytes:
    """Read a file that the user named, up to the size limit. "-" is standard input."""
    if name == "-":
        return read_limited(sys.stdin.buffer)
    try:
        with open(name, "rb") as file:
            return read_limited(file)
    except OSError as error:
        raise StonetableError(f"Cannot read {name!r}: {error.strerror}.") from None
