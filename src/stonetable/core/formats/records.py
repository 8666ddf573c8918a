"""Reads and writes records. A record is the only stored form of a game, and is replayed on load."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO, Literal, NamedTuple, NotRequired, TypedDict

from stonetable.core.errors import RecordError, StonetableError, look_up, quote
from stonetable.core.game import DEFAULT_VARIANT, Game
from stonetable.core.parsing.documents import whole_as_int
from stonetable.core.parsing.json_lines import Document, split_documents
from stonetable.core.parsing.schema import validate
from stonetable.core.position import HOUSE_FORMAT, STANDARD_FORMAT, Position


class _Versioned(TypedDict):
    format: int


class _Record(_Versioned):
    game: str
    variant: NotRequired[str]
    deal: dict[str, object]
    moves: list[str]
    resigned: NotRequired[Literal[0, 1] | None]


class _HouseRecord(TypedDict):
    rules: dict[str, object]


def check_format(document: object, what: str, newest: int) -> None:
    """Refuse a later release's format before any other check, since its schema may differ."""
    version = validate(document, _Versioned, what)["format"]
    if version > newest:
        raise StonetableError(
            f"This {what} has format {version}, and this release reads up to format {newest}. "
            "Upgrade Stonetable to open it."
        )
    if version < 1:
        raise StonetableError(f"{what}.format must be 1 or more.")


def replay(document: object, games: Mapping[str, Game]) -> Position:
    """The position at the end of a parsed record."""
    if isinstance(document, dict):  # A caller's own parser may have made 1.0 of a 1.
        document = {key: whole_as_int(value) for key, value in document.items()}
    try:
        check_format(document, "record", HOUSE_FORMAT)
        record = validate(document, _Record, "record")
        game = look_up("game", record["game"], games)
        is_house = record["format"] == HOUSE_FORMAT
        rules = validate(document, _HouseRecord, "record")["rules"] if is_house else None
        position = game.variant(record.get("variant", DEFAULT_VARIANT), rules).start(record["deal"])
    except StonetableError as error:
        raise RecordError(str(error)) from None
    for number, move in enumerate(record["moves"], start=1):
        try:
            position = position.play(move)
        except StonetableError as error:
            raise RecordError(f"Move {number}, {quote(move)}: {error}") from error
    resigned = record.get("resigned")
    if resigned is None:
        return position
    if position.over:
        raise RecordError("The record has 'resigned', but its game was played to the end.")
    return position.resign(resigned)


def warning_for(record: Mapping[str, Any]) -> str:
    """What a reader should be told about a record that replays. Usually nothing."""
    if record["format"] != STANDARD_FORMAT or "rules" not in record:
        return ""
    return (
        "This record has format 1, so its 'rules' are ignored and the standard rules apply. "
        "To play by them, change its format to 2."
    )


class FiledGame(NamedTuple):
    """One game of a record file."""

    number: int
    """Its place in the file, from 1."""
    record: dict[str, Any]
    """As it was written, with keys such as `players` that a position does not keep."""
    position: Position


def read_records(
    stream: BinaryIO, games: Mapping[str, Game], only: int | None = None
) -> Iterator[FiledGame]:
    """Replay each game of a file, as `split_documents` finds them. Raises `RecordError`.

    It yields at least one game, and reads no further than it is asked to. `only` picks one game
    by its number.
    """
    number = 0
    try:
        for number, document in enumerate(split_documents(stream, "record"), start=1):
            if only in (None, number):
                yield filed_game(number, document, games)
            if only == number:
                return
    except StonetableError as error:
        raise RecordError(str(error)) from None
    if only is not None:
        held = "only one" if number == 1 else f"games 1 to {number}"
        raise RecordError(f"There is no game {only}: the file holds {held}.")


def filed_game(number: int, document: Document, games: Mapping[str, Game]) -> FiledGame:
    try:
        record: Any = document.parse("record")
        return FiledGame(number, record, replay(record, games))
    except StonetableError as error:
        if document.is_alone:
            raise
        raise RecordError(f"Game {number}, on line {document.start[0]}: {error}") from None


def write_record(record: Mapping[str, Any]) -> str:
    """JSON with one key to a line, which is easy to read and to edit."""
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in record.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"
