"""How commands take a rules file, and say what it changes."""

from typing import Annotated, Any

import typer

from stonetable.cli.common.options import input_file
from stonetable.cli.common.output import console
from stonetable.core.errors import StonetableError
from stonetable.core.formats.rules_files import parse_rules
from stonetable.core.game import Game
from stonetable.core.parsing.documents import read_limited
from stonetable.core.position import Position
from stonetable.games import GAMES

RulesFile = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="FILE", help="A file of house rules."),
]
"""A list, since a plain option would let a second file silently replace the first."""


def only_file(names: list[str] | None) -> str | None:
    if names and len(names) > 1:
        raise StonetableError("Give --rules once. Only balance compares several rules files.")
    return names[0] if names else None


def read_rules(name: str | None, game: Game, variant: str) -> dict[str, Any]:
    """Parse and validate a rules file. With no name, there are no changes."""
    game.variant(variant)  # An unknown variant is not the file's fault.
    if name is None:
        return {}
    with input_file(name) as file:
        return parse_rules(read_limited(file), game, variant)


def print_house_rules(position: Position) -> None:
    """List what differs from the standard rules, if anything does."""
    if changes := GAMES[position.game].changes(position.public_view()):
        console().print("House rules:", style="bold")
        console().print(*(f"  {change}" for change in changes), sep="\n")
