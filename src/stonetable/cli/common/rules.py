"""How commands choose their rules from --variant, --rules and --twist, and say what they change."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import typer

from stonetable.cli.common.options import input_file
from stonetable.cli.common.output import console
from stonetable.core.errors import StonetableError, either
from stonetable.core.formats.rules_files import parse_rules
from stonetable.core.game import DEFAULT_VARIANT, Game
from stonetable.core.interfaces.house_rules import Twist, split_variant
from stonetable.core.parsing.documents import read_limited
from stonetable.core.position import Position
from stonetable.games import GAMES

VariantName = Annotated[
    str | None,
    typer.Option(
        "--variant",
        help="; ".join(f"{game.title}: {either(game.variants)}" for game in GAMES.values())
        + f". Default: the one that a rules file names, or {DEFAULT_VARIANT}.",
    ),
]
RulesFile = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="FILE", help="A file of house rules."),
]
"""A list, since a plain option would let a second file silently replace the first."""
TwistName = Annotated[
    str | None,
    typer.Option(
        "--twist",
        metavar="NAME",
        help="In place of --variant and --rules. 'stonetable twists GAME' lists them.",
    ),
]


class ChosenRules(NamedTuple):
    game: Game
    variant: str
    files: Sequence[tuple[str, dict[str, Any]]] = ()
    """Each rules file's name, and its changes to the variant."""
    twist: Twist | None = None
    is_variant_from_file: bool = False

    @property
    def file_names(self) -> list[str]:
        return [name for name, _ in self.files]

    @property
    def changes(self) -> dict[str, Any]:
        """The twist's changes to the variant, or the first file's."""
        if self.twist:
            return self.twist.rules
        return self.files[0][1] if self.files else {}

    def seeded(self, seed: int) -> Position:
        return self.game.variant(self.variant, self.changes).seeded(seed)


def only_file(names: list[str] | None) -> list[str]:
    if names and len(names) > 1:
        raise StonetableError("Give --rules once. Only balance compares several rules files.")
    return names or []


def choose_rules(
    game: Game, variant: str | None, file_names: Sequence[str], twist: str | None = None
) -> ChosenRules:
    """Read and check the options. The files must agree with `variant`, and with each other."""
    if twist is not None:
        if variant is not None or file_names:
            raise StonetableError(
                "A twist sets its own rules, so it takes no --variant or --rules."
            )
        chosen = game.twist(twist)
        return ChosenRules(game, chosen.variant, twist=chosen)
    if variant is not None:
        variant = game.variant(variant).name  # An unknown variant is not a file's fault.
    files, is_from_file = [], False
    for name in file_names:
        with input_file(name) as file:
            named, changes = split_variant(parse_rules(read_limited(file), game, variant))
        if named is not None:
            variant, is_from_file = game.variant(named).name, True
        files.append((name, changes))
    return ChosenRules(game, variant or DEFAULT_VARIANT, files, None, is_from_file)


def print_house_rules(position: Position) -> None:
    """Name the twist, if it is one, and list what differs from the variant's standard rules."""
    game, view = GAMES[position.game], position.public_view()
    if changes := game.changes(view):
        if twist := game.twist_of(view):
            console().print(f"{twist.title}: {twist.blurb}")
        console().print("House rules:", style="bold")
        console().print(*(f"  {change}" for change in changes), sep="\n")
