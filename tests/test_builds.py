"""The wheel, compiled and not. The rest of the suite runs on the plain sources."""

import re
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest
from filelock import FileLock

from tests.signature import PINNED
from tools.compiler import HOT_MODULES, SOURCES, obstacle
from tools.wheel import ROOT, install_wheel, using

pytestmark = pytest.mark.wheel

ENGINE_TESTS = [
    "tests/bulwark",
    "tests/core",
    "tests/coterie",
    "tests/test_cases.py",
    "tests/test_compiled_types.py",
    "tests/test_conformance.py",
    "tests/test_edge_cases.py",
    "tests/test_golden.py",
    "tests/test_signature.py",
    "tests/test_signature_masters.py",
    "tests/test_signature_middle.py",
]


@pytest.fixture(scope="session")
def compiled(tmp_path_factory, worker_id):
    if reason := obstacle():
        pytest.skip(reason)
    # Each of xdist's workers has its own session, and the first to come builds for all.
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "compiled"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "stonetable").exists():
            log = install_wheel(folder)
            assert "plain Python" not in log, log
    return folder


def python(folder, *arguments, cwd=None):
    run = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd or folder.parent,
        env=using(folder),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_wheel_has_each_hot_module_compiled_beside_its_source(compiled):
    for module in HOT_MODULES:
        source = compiled / "stonetable" / module
        assert source.read_bytes() == (SOURCES / "stonetable" / module).read_bytes()
        assert len(list(source.parent.glob(f"{source.stem}.*"))) == 2
    assert "compiled" in python(compiled, "-m", "stonetable", "--version")


def test_the_compiled_build_keeps_every_public_docstring(compiled):
    script = """
import inspect, stonetable
from stonetable.core import position, randomness
for owner in (position, position.State, position.View, position.Position, randomness):
    print(owner.__doc__)
    for name, member in sorted(vars(owner).items()):
        if name[0] != "_" and (inspect.isroutine(member) or inspect.isdatadescriptor(member)):
            print(name, member.__doc__)
"""
    plain = python(SOURCES, "-c", script)
    assert "What `seat` may see" in plain
    assert python(compiled, "-c", script).split() == plain.split()


def test_a_build_leaves_nothing_to_shadow_the_sources(compiled):
    assert not [*SOURCES.rglob("*.so"), *SOURCES.rglob("*.pyd")]


def test_the_compiled_engines_pass_the_engine_tests(compiled):
    script = (
        "import sys, pytest; from stonetable.core.build import is_compiled; "
        "assert is_compiled(); sys.exit(pytest.main(sys.argv[1:]))"
    )
    python(compiled, "-c", script, "-q", "-p", "no:cacheprovider", *ENGINE_TESTS, cwd=ROOT)


def test_the_installed_command_serves_the_client_from_another_folder(compiled, tmp_path):
    command = [compiled / "bin" / "stonetable", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=using(compiled), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
                script = re.search(r'<script[^>]* src="([^"]+)"', client.get("/").text)[1]
                served = client.get(script).content
        finally:
            server.terminate()
    assert served == (compiled / "stonetable" / "client" / Path(script.lstrip("/"))).read_bytes()


def test_without_a_compiler_the_wheel_is_plain_and_says_so(tmp_path):
    folder = tmp_path / "plain"
    log = install_wheel(folder, {"CC": "no-such-compiler"})
    assert "stay plain Python, because there is no C compiler" in log
    assert list(folder.glob("dist/*-py3-none-any.whl"))
    assert "plain Python" in python(folder, "-m", "stonetable", "--version")
    assert python(folder, ROOT / "tests" / "signature.py").strip() == PINNED
