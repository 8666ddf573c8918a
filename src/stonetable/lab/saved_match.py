"""Reads the games that a match has saved, so that it can go on from them."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from stonetable.core.errors import StonetableError, quote
from stonetable.core.formats.records import FiledGame, filed_game
from stonetable.core.parsing.json_lines import Document, split_documents
from stonetable.core.parsing.schema import validate
from stonetable.games import GAMES
from stonetable.lab.match import Forfeit, GameResult, Match, half_points_of

_RECORD_START = '{"format": '


def whole_documents(stream: BinaryIO) -> Iterator[Document]:
    """The file's records, without a last one that was cut short as it was written."""
    documents = split_documents(stream, "record")
    last = next(documents)
    for document in documents:
        yield last
        last = document
    if not _is_cut_short(last):
        yield last


def _is_cut_short(document: Document) -> bool:
    text = document.text.rstrip("\0")  # A power cut can leave zeros in place of the last writes.
    if "\n" in text or not _RECORD_START.startswith(text[: len(_RECORD_START)]):
        return False
    try:
        document.parse("record")
    except StonetableError:
        return True
    return False


def saved_games(stream: BinaryIO) -> Iterator[FiledGame]:
    for number, document in enumerate(whole_documents(stream), start=1):
        yield filed_game(number, document, GAMES)


def seed_of(saved: FiledGame) -> int:
    if "match_seed" not in saved.record:
        raise StonetableError("The games do not say which seed dealt them. Give it with --seed.")
    return validate(saved.record["match_seed"], int, "record.match_seed")


def result_of(match: Match, saved: FiledGame) -> GameResult:
    """A saved game's result, once it is known to be the match's game of that number."""
    number, record, position = saved
    if difference := _difference(match, saved):
        raise StonetableError(f"Game {number} {difference}, so this match cannot go on from it.")
    seat_of_a, forfeit = (number - 1) % 2, None
    if "forfeit" in record and record.get("resigned") is not None:
        message = validate(record["forfeit"], str, f"Game {number}'s forfeit")
        before = {key: value for key, value in record.items() if key not in ("resigned", "forfeit")}
        name = match.names[record["resigned"] ^ seat_of_a]
        forfeit = Forfeit(number, name, message, json.dumps(before))
    return GameResult(half_points_of(position, seat_of_a), (0.0, 0.0), (0, 0), "", forfeit)


def _difference(match: Match, saved: FiledGame) -> str:
    number, record, position = saved
    start, labels = match.start(number - 1), match.labels(number - 1)
    if position.game != start.game:
        return f"is a game of {GAMES[position.game].title}"
    if position.variant != start.variant:
        return f"is in the variant {position.variant}, and not {start.variant}"
    if position.house_rules != start.house_rules:
        twist = GAMES[position.game].twist_of(position)
        return f"has the twist {twist.name}" if twist else "was played by other rules"
    if record.get("players") != labels["players"]:
        return f"has {_players(record.get('players'))}, and not {_players(labels['players'])}"
    if type(seed := record.get("match_seed")) is int and seed != match.seed:
        return f"was played with --seed {seed}, and not {match.seed}"
    if record.get("seeds") != labels["seeds"] or position.history()[0] != start:
        return f"is not the game {number} that --seed {match.seed} deals"
    return "" if position.over else "is not finished"


def _players(names: Any) -> str:
    if not isinstance(names, list) or len(names) != 2:
        return "unnamed players"
    return f"{quote(str(names[0]))} against {quote(str(names[1]))}"
