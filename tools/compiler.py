"""Compiles the engines' hot modules with mypyc, away from the sources.

An extension module beside its source would hide every later edit, so none is ever put there.
"""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

SOURCES = Path(__file__).parent.parent / "src"

REQUIRES = ["mypy>=2.5,<2.6", "setuptools>=75"]

HOT_MODULES = [
    "core/randomness.py",
    "core/moves.py",
    "core/position.py",
    "games/coterie/ai/evaluation.py",
    "games/coterie/ai/lookahead.py",
    "games/coterie/rules/moves.py",
    "games/coterie/rules/notation.py",
    "games/coterie/ai/opponents.py",
    "games/coterie/rules/packed.py",
    "games/coterie/rules/position.py",
    "games/coterie/ai/search.py",
    "games/bulwark/ai/warden/scorer.py",
    "games/bulwark/ai/endgame.py",
    "games/bulwark/ai/warden/threats.py",
    "games/bulwark/rules/moves.py",
    "games/bulwark/ai/warden/opponents.py",
    "games/bulwark/rules/position.py",
    "games/bulwark/ai/search_state.py",
]

_SETUP = """
from pathlib import Path

import docstrings
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({paths!r}, opt_level="2", debug_level="0", group_name="stonetable.engines")
docstrings.restore(Path())
setup(name="stonetable", packages=[], ext_modules=modules)
"""


class CannotCompileError(Exception):
    """The engines could not be compiled. The message says why."""


def obstacle() -> str | None:
    """Why compiling cannot work here, or None if it is worth trying."""
    if sys.implementation.name != "cpython":
        return "mypyc needs CPython."
    # Windows names no compiler here, and leaves the search to setuptools.
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if command and not shutil.which(command[0]):
        return f"there is no C compiler ({command[0]} was not found)."
    return None


def compile_engines(build_dir: Path) -> dict[Path, str]:
    """Compile in the empty folder `build_dir`. Returns each new file and its path in a wheel."""
    if reason := obstacle():
        raise CannotCompileError(reason)
    skipped = shutil.ignore_patterns("client", "__pycache__")
    shutil.copytree(SOURCES / "stonetable", build_dir / "stonetable", ignore=skipped)
    paths = [f"stonetable/{module}" for module in HOT_MODULES]
    shutil.copy(Path(__file__).with_name("docstrings.py"), build_dir)
    (build_dir / "setup.py").write_text(_SETUP.format(paths=paths))
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", "out"]
    run = subprocess.run(command, cwd=build_dir, capture_output=True, text=True, errors="replace")
    if run.returncode:
        last_lines = (run.stdout + run.stderr).splitlines()[-20:]
        raise CannotCompileError("\n".join(["the compiler failed:", *last_lines]))
    out = build_dir / "out"
    return {file: file.relative_to(out).as_posix() for file in out.rglob("*") if file.is_file()}


def source_path(module: str, name: str) -> Path:
    """A data file beside a module, in the sources and never in a compiled copy of them."""
    return SOURCES.joinpath(*module.split(".")).with_name(name)


def run_compiled(tool: str, main: Callable[[], object]) -> None:
    """Call a tool's `main`. If possible, the tool is started again on compiled engines first."""
    from stonetable.core.build import is_compiled  # The build hook has no package to import.

    if is_compiled() or obstacle():
        main()
        return
    with TemporaryDirectory() as build_dir:
        for file, path in compile_engines(Path(build_dir)).items():
            shutil.copy(file, Path(build_dir, path))
        command = [sys.executable, "-m", tool, *sys.argv[1:]]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": build_dir}, check=True)
