"""The functions that `import stonetable` offers."""

import copyreg
import os
from collections.abc import Mapping
from typing import Any

from stonetable.core.errors import RecordError, StonetableError, look_up
from stonetable.core.game import DEFAULT_VARIANT, Opponent
from stonetable.core.parsing.documents import parse_json, read_limited
from stonetable.core.position import Position
from stonetable.core.randomness import fresh_seed
from stonetable.core.records import replay, write_record
from stonetable.games import GAMES, find_game


def deal(game: str, variant: str = DEFAULT_VARIANT, *, seed: int | None = None) -> Position:
    """Deal a new game. One seed gives one deal, on every machine.

    >>> deal("bulwark", "siege", seed=1)
    <bulwark siege, ply 0, 0-0, seat 0 to move>
    """
    return find_game(game).variant(variant).seeded(fresh_seed() if seed is None else seed)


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


def from_record(record: Mapping[str, Any]) -> Position:
    """Replay a record, such as `Position.record` gives. Raises `RecordError`."""
    return replay(dict(record) if isinstance(record, Mapping) else record, GAMES)


def loads(text: str | bytes) -> Position:
    """Replay a record from its JSON. Raises `RecordError`."""
    try:
        document = parse_json(text, "record")
    except StonetableError as error:
        raise RecordError(str(error)) from None
    return replay(document, GAMES)


def dumps(position: Position) -> str:
    """The record of a position, as JSON."""
    return write_record(position.record())


def load(path: str | os.PathLike[str]) -> Position:
    """Replay a record from a file. Raises `RecordError`, or `OSError`."""
    with open(path, "rb") as file:
        return loads(read_limited(file))


def save(position: Position, path: str | os.PathLike[str]) -> None:
    """Write the record of a position to a file."""
    text = dumps(position)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
