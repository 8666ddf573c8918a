"""Runs under Pyodide, for `tools.runtime`: trims its standard library, and compiles bytecode.

Modules that are imported at start-up are compiled. Modules that those may import later, inside a
function, are shipped as source, which is smaller.
"""

import importlib
import json
import sys

with open("job.json") as file:
    JOB = json.load(file)
for module in JOB["import"]:
    importlib.import_module(module)
STARTED = dict(sys.modules)

# ruff: noqa: E402 (This script's own imports come late, so as not to be counted.)
import marshal
import re
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

LIBRARY = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
PATHS = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
    for path in LIBRARY.namelist()
    if path.endswith(".py")
}
# Codecs are found by name, so no import shows them.
CODECS = ("encodings.utf_", "encodings.ascii", "encodings.latin_1", "encodings.cp437")
UNREACHED = (
    # Prompts and tests.
    *("_pyrepl", "argparse", "doctest", "pdb", "pydoc", "statistics", "unittest"),
    # Networks, processes and packages.
    *("http", "urllib", "multiprocessing", "concurrent.futures.process"),
    *("tarfile", "importlib.metadata"),
    # For Windows, and for a Python with no datetime in C.
    *("asyncio.windows_events", "_pydatetime"),
)
# Regular expressions take half as long as parsing, and a false match only keeps an extra module.
IMPORT = re.compile(r"^ *(?:from ([\w.]+) )?import (\([^)]*|.*)", re.MULTILINE)
FUNCTION = re.compile(r"^( *)(?:async )?def .*\n(?:\1[ )].*\n|\n)*", re.MULTILINE)


def compiled(path: str, source: bytes) -> bytes:
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    # Strip docstrings to save space, except from Pyodide, which reads its own.
    code = compile(source, path, "exec", optimize=0 if "pyodide" in path else 2)
    return MAGIC_NUMBER + unchecked + marshal.dumps(code)


def imports(name: str, *, lazy: bool) -> set[str]:
    path = PATHS[name]
    package = path.rpartition("/")[0].replace("/", ".")
    found = {package}
    source = LIBRARY.read(path).decode()
    for base, listed in IMPORT.findall(source if lazy else FUNCTION.sub("", source)):
        names = re.findall(r"[\w.]+", listed)
        if base:
            base = resolve_name(base, package)
            names = [base, *(f"{base}.{each}" for each in names)]
        found.update(names)
    unreached = tuple(f"{each}." for each in UNREACHED)
    return {each for each in found & PATHS.keys() if not f"{each}.".startswith(unreached)}


def library_files() -> Iterator[tuple[str, bytes]]:
    started = STARTED.keys() & PATHS.keys()
    later = {name for name in PATHS if name.startswith(CODECS)} - started
    reached = set().union(*(imports(name, lazy=True) for name in started))
    while reached := reached - started - later:
        later |= reached
        reached = set().union(*(imports(name, lazy=False) for name in reached))
    for name in sorted(started | later):
        path = PATHS[name]
        if name in later:
            yield path, LIBRARY.read(path)
        elif getattr(STARTED[name].__spec__, "origin", None) != "frozen":
            yield f"{path}c", compiled(path, LIBRARY.read(path))


with ZipFile("python_stdlib.zip", "w") as library:
    for path, data in library_files():
        library.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)

with ZipFile("bytecode.zip", "w") as archive:
    archive.write("python_stdlib.zip")
    archive.write("pyodide-lock.json")
    archive.writestr("modules.txt", "\n".join(sorted(STARTED)))
    for path, name in JOB["compile"].items():
        archive.writestr(name, compiled(path, Path(path).read_bytes()))
