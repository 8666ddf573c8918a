"""The browser's Python: Pyodide, the part of its standard library that we use, and our own files.

The build leaves Pyodide in `RUNTIME`, with an archive of what Pyodide itself has compiled. Our
bytecode is filed there under a hash of its source, so a file edited since then goes as source.
"""

import io
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from stonetable.core.errors import StonetableError, either
from stonetable.export.modules import PACKAGE, Needs

CLIENT = PACKAGE / "client"
RUNTIME = CLIENT / "runtime"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
BYTECODE = "bytecode.zip"


def bytecode_name(path: str, source: bytes) -> str:
    return f"{sha256(path.encode() + source).hexdigest()}.pyc"


def uncovered(archive: Path, needs: Needs) -> set[str]:
    """The standard modules that are needed, and were trimmed away."""
    with ZipFile(archive) as compiled:
        return needs.standard - set(compiled.read("modules.txt").decode().split())


def python_files(needs: Needs) -> dict[str, bytes]:
    """All that the worker loads, by name."""
    if missing := uncovered(RUNTIME / BYTECODE, needs):
        raise StonetableError(
            f"The browser's Python was built without {either(sorted(missing))}. "
            "Run 'make dev', or install Stonetable again."
        )
    # Some hosts, nginx among them, give an .mjs file a type that no browser will run.
    files = {name.replace(".mjs", ".js"): (RUNTIME / name).read_bytes() for name in PYODIDE_FILES}
    ours = {}
    with ZipFile(RUNTIME / BYTECODE) as compiled:
        files |= {name: compiled.read(name) for name in ("python_stdlib.zip", "pyodide-lock.json")}
        for path, data in needs.files.items():
            try:
                ours[f"{path}c"] = compiled.read(bytecode_name(path, data))
            except KeyError:
                ours[path] = data
    return files | {"stonetable.zip": _zipped(ours)}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files make the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)
    return buffer.getvalue()
