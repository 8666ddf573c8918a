"""Prepares the browser's Python, so that `stonetable export` needs neither Node nor a network."""

import json
import shutil
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tools.node import PYODIDE, ROOT, WEB, run_in_pyodide

# The build hook runs before the package is installed.
sys.path.append(str(ROOT / "src"))

from stonetable.export.modules import Needs, browser_needs
from stonetable.export.runtime import BYTECODE, PYODIDE_FILES, RUNTIME, bytecode_name, uncovered

TRIM = ROOT / "tools" / "trim.py"
_NOTICES = ROOT / "tools" / "notices.md"
_CACHE = WEB / "node_modules" / ".cache" / BYTECODE
"""Kept across client builds, and deleted when npm reinstalls Pyodide."""


def compile_bytecode(*, exact: bool) -> None:
    """Unless `exact` is set, stale bytecode is kept: `export` ships the source in its place."""
    needs = browser_needs(ROOT / "src" / "stonetable")
    names = {
        path: bytecode_name(path, data)
        for path, data in needs.files.items()
        if path.endswith(".py")
    }
    if _is_fresh(needs, set(names.values()) if exact else set()):
        return
    _CACHE.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=_CACHE.parent) as folder:
        work = Path(folder)
        for path, data in needs.files.items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(data)
        job = {"import": ["stonetable.api.dispatch", *sorted(needs.standard)], "compile": names}
        (work / "job.json").write_text(json.dumps(job))
        # The lock file lists packages that Pyodide could download. We want none.
        lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
        (work / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}))
        run_in_pyodide(TRIM.read_text("utf-8"), work)
        (work / BYTECODE).replace(_CACHE)


def _is_fresh(needs: Needs, names: set[str]) -> bool:
    edited = max(tool.stat().st_mtime for tool in (TRIM, WEB / "python.mjs"))
    if not _CACHE.exists() or _CACHE.stat().st_mtime < edited:
        return False
    with ZipFile(_CACHE) as archive:
        return names <= set(archive.namelist()) and not uncovered(_CACHE, needs)


def install_runtime() -> None:
    """Put Pyodide, the bytecode and the licences beside the built client."""
    RUNTIME.mkdir(exist_ok=True)
    (RUNTIME / "licences.md").write_text(_licences(), "utf-8")
    for source in [*(PYODIDE / name for name in PYODIDE_FILES), _CACHE]:
        copy = RUNTIME / source.name
        if not copy.exists() or copy.stat().st_mtime != source.stat().st_mtime:
            # Copy and then rename, because an export may be reading the file.
            Path(shutil.copy2(source, _CACHE.with_suffix(".part"))).replace(copy)


def _licences() -> str:
    """Pyodide's npm package has no copy of Python's licence, so this Python's is taken."""
    homes = [sysconfig.get_path("stdlib"), sys.base_prefix]
    copies = [file for home in homes if (file := Path(home, "LICENSE.txt")).exists()]
    return _NOTICES.read_text("utf-8").format(
        stonetable=(ROOT / "LICENSE").read_text("utf-8"),
        version=json.loads((PYODIDE / "package.json").read_bytes())["version"],
        python=copies[0].read_text("utf-8") if copies else "",
    )
