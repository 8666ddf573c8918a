"""How commands take record files, and answer for one game or for many."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated

import typer

from stonetable.cli.common.options import input_file
from stonetable.cli.common.output import console, print_error, print_json, print_json_list
from stonetable.core.errors import RecordError
from stonetable.core.formats.records import FiledGame, read_records, replay, warning_for
from stonetable.core.parsing.documents import MAX_BYTES, compact_json
from stonetable.core.position import Position
from stonetable.games import GAMES

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for stdin.")]
RecordFiles = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="Records, JSON Lines or lists, or - for stdin."),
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
    _warn(name, [warning_for(first.record)])
    return first.position


def _warn(name: str, warnings: Iterable[str]) -> None:
    for warning in filter(None, warnings):
        print_error(f"Warning: in {name!r}: {warning}")


def answer_each(
    names: list[str],
    number: int | None,
    as_json: bool,
    to_json: Callable[[Position], object],
    show: Callable[[Position], None],
) -> None:
    """Answer for every game of the files, holding one game in memory at a time.

    All are checked before anything is printed. They wait in a temporary file until then, since
    a pipe cannot be read twice.
    """
    with SpooledTemporaryFile(MAX_BYTES, "w+", encoding="utf-8") as checked:
        counts = [_check_into(checked, name, number) for name in names]
        checked.seek(0)
        positions = (replay(json.loads(line), GAMES) for line in checked)
        if sum(counts) == 1:
            print_json(to_json(next(positions))) if as_json else show(next(positions))
        elif as_json:
            print_json_list(map(to_json, positions))
        else:
            for heading, position in zip(_headings(names, counts), positions, strict=True):
                console().print(f"\n{heading}", style="bold")
                show(position)


def _check_into(checked: IO[str], name: str, number: int | None) -> int:
    """Write each of the file's games as a line, and return how many there were."""
    count, warnings = 0, set()
    for game in _games_in(name, number):
        count += 1
        warnings.add(warning_for(game.record))
        checked.write(compact_json(game.position.record()) + "\n")
    _warn(name, sorted(warnings))
    return count


def _games_in(name: str, number: int | None) -> Iterator[FiledGame]:
    with input_file(name) as file:
        yield from read_records(file, GAMES, number)


def _headings(names: list[str], counts: list[int]) -> Iterator[str]:
    for name, count in zip(names, counts, strict=True):
        for number in range(1, count + 1):
            yield f"{name!r}, game {number}" if count > 1 else repr(name)
