"""Reads a rules file. What one may hold is each game's own affair."""

from typing import Any

from stonetable.core.game import Game
from stonetable.core.parsing.documents import parse_json
from stonetable.core.parsing.schema import validate
from stonetable.core.parsing.typed import tidy_rules


def parse_rules(data: bytes | str, game: Game, variant: str) -> dict[str, Any]:
    """The file's changes to a variant. Raises `StonetableError`, naming what is wrong."""
    rules = validate(tidy_rules(parse_json(data, "rules file")), dict[str, Any], "rules")
    game.variant(variant, rules)
    return rules
