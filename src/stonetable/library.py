"""The functions that `import stonetable` offers."""

import copyreg
import io
import os
import warnings
from collections.abc import Mapping
from itertools import islice
from typing import Any, BinaryIO

from stonetable.coaching.explanations import ReviewedMove, review_move
from stonetable.core.errors import RecordError, look_up
from stonetable.core.formats.records import read_records, replay, warning_for, write_record
from stonetable.core.game import Opponent
from stonetable.core.position import Position, View
from stonetable.core.randomness import fresh_seed
from stonetable.games import GAMES, find_game


def deal(
    game: str,
    variant: str | None = None,
    *,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Position:
    """Deal a new game. One seed gives one deal, on every machine.

    `rules` holds house rules, as a rules file does. The variant is `classic`, unless it is
    given or the rules name one.

    >>> deal("bulwark", "siege", seed=1)
    <bulwark siege, ply 0, 0-0, seat 0 to move>
    >>> deal("coterie", seed=1, rules={"bonus": 2})
    <coterie classic with house rules, ply 0, 2-0, seat 0 to move>
    """
    chosen = find_game(game).variant(variant, dict(rules) if isinstance(rules, Mapping) else rules)
    return chosen.seeded(fresh_seed() if seed is None else seed)


def opponent(name: str) -> Opponent:
    """One of the built-in opponents.

    >>> opponent("curator")
    <coterie opponent curator>
    """
    everyone = {name: each for game in GAMES.values() for name, each in game.opponents.items()}
    return look_up("opponent", name, everyone)


def _reduce_opponent(player: Opponent) -> Any:
    """Pickle a built-in opponent as its name, since its strategy may be a closure."""
    is_built_in = any(player in game.opponents.values() for game in GAMES.values())
    return (opponent, (player.name,)) if is_built_in else player.__reduce_ex__(2)


copyreg.pickle(Opponent, _reduce_opponent)


def review(position: Position) -> list[ReviewedMove]:
    """Judge and explain each move so far, as `stonetable review --json` does."""
    if not isinstance(position, Position):
        raise TypeError("review is given a position, such as load() returns.")
    return [review_move(*each) for each in zip(position.history(), position.moves, strict=False)]


def best_move(view: View) -> str:
    """The move that a hint gives. It uses only what the view shows."""
    if not isinstance(view, View):
        raise TypeError("best_move is given a view: pass position.view().")
    return GAMES[view.game].analyst.hint(view)


def svg(position_or_view: Position | View) -> str:
    """A picture of the board and the visible hands. A position is drawn as its `view()` is."""
    if not isinstance(position_or_view, Position | View):
        raise TypeError("svg is given a position or a view.")
    return position_or_view._repr_svg_()


def from_record(record: Mapping[str, Any]) -> Position:
    """Replay a record, such as `Position.record` gives. Raises `RecordError`."""
    position = replay(dict(record) if isinstance(record, Mapping) else record, GAMES)
    if warning := warning_for(record):
        warnings.warn(warning, stacklevel=2)
    return position


def loads(text: str | bytes) -> Position:
    """Replay a record from its JSON. Raises `RecordError`."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _only_game(io.BytesIO(data))


def _only_game(stream: BinaryIO) -> Position:
    first, *others = islice(read_records(stream, GAMES), 2)
    if others:
        raise RecordError(
            "There are several games. Pass each line to loads(), or each item of a list to "
            "from_record()."
        )
    if warning := warning_for(first.record):
        warnings.warn(warning, stacklevel=3)
    return first.position


def dumps(position: Position) -> str:
    """The record of a position, as JSON."""
    return write_record(position.record())


def load(path: str | os.PathLike[str]) -> Position:
    """Replay a record from a file. Raises `RecordError`, or `OSError`."""
    with open(path, "rb") as file:
        return _only_game(file)


def save(position: Position, path: str | os.PathLike[str]) -> None:
    """Write the record of a position to a file."""
    text = dumps(position)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
