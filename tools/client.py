"""Builds the browser client into the package, with the Python that runs in a browser."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.node import ROOT, WEB, npm
from tools.runtime import compile_bytecode, install_runtime
from tools.static_files import install_compressed, install_rendered

CLIENT = ROOT / "src" / "stonetable" / "client"


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        if file.is_file():
            digest.update(file.relative_to(WEB).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()


def _run_if_changed(stamp: Path, files: Iterable[Path], *arguments: str) -> None:
    digest = _digest(files)
    if not stamp.exists() or stamp.read_text() != digest:
        npm(*arguments)
        stamp.write_text(digest)


def build_client(*, exact: bool = False) -> None:
    """Install the client's packages and build it, unless its sources are unchanged.

    Compiling bytecode means starting Pyodide, so edited Python is recompiled only with `exact`.
    """
    _run_if_changed(WEB / "node_modules" / ".digest", WEB.glob("package*.json"), "ci")
    with ThreadPoolExecutor() as pool:
        compiling = pool.submit(compile_bytecode, exact=exact)
        sources = [*WEB.glob("*"), *WEB.glob("src/**/*")]
        _run_if_changed(CLIENT / ".digest", sources, "run", "build")
        compiling.result()
    install_runtime()
    install_rendered()
    install_compressed()


if __name__ == "__main__":
    build_client()
