"""Writes the client's message types and its catalogue of games from the Python ones."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from inspect import unwrap
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from stonetable.api.catalogue import Listing, catalogue
from stonetable.api.dispatch import HANDLERS, ErrorResponse
from stonetable.api.wire.files import Download
from stonetable.api.wire.frames import Frame
from stonetable.core.game import Game
from stonetable.core.interfaces.house_rules import HouseRules
from stonetable.daily.calendar import FIRST_DAY
from stonetable.games import GAMES
from stonetable.online.protocol import ClientMessage, Hello
from stonetable.online.updates import StateUpdate
from stonetable.server.connection import CloseMessage
from stonetable.server.routes import ONLINE_HANDLERS

FOLDER = Path(__file__).parent.parent / "web" / "src"
_HEADER = "// Written by `make types` from the Python types, where each field is explained.\n"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


class Module:
    """Gathers an interface for each TypedDict that it is asked to spell."""

    def __init__(self, borrowed: Sequence[type] = ()) -> None:
        """The `borrowed` shapes are imported from the table's messages."""
        self._borrowed = borrowed
        self._interfaces: dict[type, str] = {}

    def spell(self, shape: Any) -> str:
        origin, arguments = get_origin(shape), get_args(shape)
        if is_typeddict(shape):
            if shape not in self._interfaces and shape not in self._borrowed:
                self._interfaces[shape] = _interface(shape.__name__, self._fields(shape))
            return str(shape.__name__)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, arguments))
        if origin is list:
            item = self.spell(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict:
            return f"Record<{self.spell(arguments[0])}, {self.spell(arguments[1])}>"
        return _PLAIN[shape]

    def _fields(self, shape: Any) -> Iterator[str]:
        for key, field in get_type_hints(shape).items():
            yield f"{key}{'' if key in shape.__required_keys__ else '?'}: {self.spell(field)}"

    def text(self, *more: str) -> str:
        names = ", ".join(shape.__name__ for shape in self._borrowed)
        imports = (
            [f'import type {{ {names} }} from "../../../platform/api/messages.gen";\n']
            if names
            else []
        )
        return "\n".join([_HEADER, *imports, *self._interfaces.values(), *more])


def _interface(name: str, fields: Iterator[str]) -> str:
    return f"export interface {name} {{\n" + "".join(f"  {field};\n" for field in fields) + "}\n"


def _requests(module: Module, handlers: Mapping[str, Callable[..., object]]) -> str:
    # Unwrapping leaves out the keys that `api.compat` adds for older programs.
    hints = {name: get_type_hints(unwrap(handler)) for name, handler in handlers.items()}
    requests = (
        f"{name}: {{ request: {module.spell(hint['request'])}; "
        f"response: {module.spell(hint['return'])} }}"
        for name, hint in hints.items()
    )
    return _interface("Requests", requests)


def _messages() -> str:
    module = Module()
    module.spell(ErrorResponse)
    return module.text(_requests(module, HANDLERS))


def _online() -> str:
    module = Module(borrowed=[Download, Frame])
    for shape in (Hello, StateUpdate, CloseMessage):
        module.spell(shape)
    message = f"export type ClientMessage = {module.spell(ClientMessage)};\n"
    return module.text(message, _requests(module, ONLINE_HANDLERS))


def _catalogue() -> str:
    module = Module()
    listings = json.dumps(catalogue(), indent=2)
    # Put each list of numbers on one line, or a twist's strikes would take hundreds.
    listings = re.sub(r"\[[-\d\s,\[\]]+\]", lambda found: "".join(found[0].split()), listings)
    names = f"export type GameName = {' | '.join(map(json.dumps, GAMES))};\n"
    return module.text(
        names,
        f'export const FIRST_DAILY = "{FIRST_DAY}";\n',
        f"export const catalogue: {module.spell(list[Listing])} = {listings};\n",
    )


def _forms(game: Game, house_rules: HouseRules) -> str:
    """The standard rules by variant, built in so that the workshop edits with no request."""
    module = Module()
    shape = module.spell(get_type_hints(house_rules.form)["return"])
    lines = [
        f"  {name}: {json.dumps(house_rules.form(variant.seeded(0).public_view()))},\n"
        for name, variant in game.variants.items()
    ]
    return module.text(f"export const forms: Record<string, {shape}> = {{\n{''.join(lines)}}};\n")


def files() -> dict[Path, str]:
    written = {
        FOLDER / "platform" / "api" / "messages.gen.ts": _messages(),
        FOLDER / "platform" / "api" / "catalogue.gen.ts": _catalogue(),
        FOLDER / "features" / "online" / "client" / "messages.gen.ts": _online(),
    }
    for name, game in GAMES.items():
        module = Module()
        module.spell(get_type_hints(game.presenter.scene)["return"])
        written[FOLDER / "games" / name / "model" / "scene.gen.ts"] = module.text()
        if game.house_rules:
            form = _forms(game, game.house_rules)
            written[FOLDER / "games" / name / "workshop" / "form.gen.ts"] = form
    return written


if __name__ == "__main__":
    for path, text in files().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
