"""The browser's Python: Pyodide, the part of its standard library that we use, and our own files.

The build puts Pyodide in `RUNTIME`, with an archive of bytecode that Pyodide compiled. Each of our
files is stored there under a hash of its source, so one edited since the build ships as source.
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
    """The standard-library modules that are needed, but that the build left out."""
    with ZipFile(archive) as compiled:
        return needs.standard - set(compiled.read("modules.txt").decode().split())


def python_files(needs: Needs) -> dict[str, bytes]:
    """Every file that the Pyodide worker loads, by name."""
    if missing := uncovered(RUNTIME / BYTECODE, needs):
        raise StonetableError(
            f"The browser's Python was built without {either(sorted(missing))}. "
            "Run 'make dev', or install Stonetable again."
        )
    # Some hosts, nginx among them, give an .mjs file a MIME type that no browser will run.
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
    """Zip the files without timestamps, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)
    return buffer.getvalue()
