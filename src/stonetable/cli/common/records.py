"""How commands take record files, and answer for one game or for many."""

from collections.abc import Callable
from itertools import islice
from typing import Annotated

import typer

from stonetable.cli.common.options import input_file
from stonetable.cli.common.output import console, print_error, print_json
from stonetable.core.errors import RecordError
from stonetable.core.formats.records import FiledGame, read_records, warning_for
from stonetable.core.position import Position
from stonetable.games import GAMES

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for stdin.")]
RecordFiles = Annotated[
    list[str], typer.Argument(metavar="FILE...", help="Records or JSON Lines, or - for stdin.")
]
GameNumber = Annotated[
    int | None,
    typer.Option("--game", min=1, metavar="N", help="Only this game of a file, from 1."),
]


def read_record(name: str, number: int | None = None) -> Position:
    """The file's only game, or the one with that number."""
    with input_file(name) as file:
        first, *others = islice(read_records(file, GAMES, number), 2)
        if others:
            raise RecordError("There are several games. Pick one with --game N.")
    _warn(name, [first])
    return first.position


def _warn(name: str, games: list[FiledGame]) -> None:
    for warning in filter(None, dict.fromkeys(warning_for(game.record) for game in games)):
        print_error(f"Warning: in {name!r}: {warning}")


def answer_each(
    names: list[str],
    number: int | None,
    as_json: bool,
    to_json: Callable[[Position], object],
    show: Callable[[Position], None],
) -> None:
    """Answer for every game of the files. All are checked before anything is printed."""
    games: list[tuple[str, Position]] = []
    for name in names:
        with input_file(name) as file:
            found = list(read_records(file, GAMES, number))
        _warn(name, found)
        for game in found:
            heading = f"{name!r}, game {game.number}" if len(found) > 1 else repr(name)
            games.append((heading, game.position))
    if as_json:
        answers = [to_json(position) for _, position in games]
        print_json(answers if len(answers) > 1 else answers[0])
        return
    for heading, position in games:
        if len(games) > 1:
            console().print(f"\n{heading}", style="bold")
        show(position)
