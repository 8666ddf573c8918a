"""Finds the files and modules that the API needs in a browser, by following its imports."""

import ast
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).parent.parent

_NATIVE_OR_CACHED = {".so", ".pyd", ".pyc"}
_FOR_NOTEBOOKS = "picture.py"
"""These modules draw SVG. They are imported on first use, which never comes in a browser."""


class Needs(NamedTuple):
    files: dict[str, bytes]
    """Our sources and data, by their paths on `sys.path`."""
    standard: set[str]
    """The modules of the standard library that they import."""


def browser_needs(package: Path = PACKAGE) -> Needs:
    """Follow every import from `api`, including those inside functions.

    Each subpackage that is reached is included whole, so that its data files come too.
    Only the modules that draw pictures are left out.
    """
    needs = Needs({}, set())
    waiting, seen = {"__init__", "api"}, set()
    while waiting:
        seen.add(part := waiting.pop())
        for file in _files_of(package, part):
            data = needs.files[file.relative_to(package.parent).as_posix()] = file.read_bytes()
            for name in _imports(data) if file.suffix == ".py" else ():
                top, *below = name.split(".")
                if top == package.name:
                    waiting |= set(below[:1]) - seen
                elif top in sys.stdlib_module_names and _is_module(name):
                    needs.standard.add(name)
    return needs


def _files_of(package: Path, part: str) -> Iterator[Path]:
    for file in [package / f"{part}.py", *(package / part).rglob("[!.]*")]:
        if file.is_file() and file.suffix not in _NATIVE_OR_CACHED and file.name != _FOR_NOTEBOOKS:
            yield file


def _imports(source: bytes) -> Iterator[str]:
    """In `from a import b`, `b` may be a module, so `a.b` is yielded as well as `a`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _is_module(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except ModuleNotFoundError:
        return False
