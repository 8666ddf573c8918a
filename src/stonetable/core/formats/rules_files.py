"""Reads and writes rules files. Each game says what one may hold."""

import json
from collections.abc import Mapping
from typing import Any

from stonetable.core.game import Game
from stonetable.core.parsing.documents import parse_json
from stonetable.core.parsing.schema import validate
from stonetable.core.parsing.typed import tidy_rules


def parse_rules(data: bytes | str, game: Game, variant: str | None) -> dict[str, Any]:
    """The file's keys, checked as `Game.variant` checks them. Raises `StonetableError`."""
    rules = validate(tidy_rules(parse_json(data, "rules file")), dict[str, Any], "rules")
    game.variant(variant, rules)
    return rules


def write_rules(rules: Mapping[str, Any]) -> str:
    """JSON with a line for each key, and for each object in a list, which is easy to edit."""

    def written(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
        return json.dumps(value)

    lines = [f"  {json.dumps(key)}: {written(value)}" for key, value in rules.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"
