"""Hosts the exported site, and beside it a bare Pyodide as the baseline for its start."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from stonetable.export.contents import site_files
from stonetable.export.folder import write_folder
from tools.hosting import Host, hosting
from tools.node import PYODIDE
from tools.runtime import compile_bytecode, install_runtime

_WORKER = """
onmessage = async ({ data: [folder, script] }) => {
  // A script runs on the export's Pyodide, whose files end in .js.
  const load = (name) => import(`${folder}${name}.${script ? "js" : "mjs"}`);
  const createPyodideModule = script ? (await load("pyodide.asm")).default : undefined;
  const { loadPyodide } = await load("pyodide");
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  if (script) {
    const ours = await (await fetch(`${folder}stonetable.zip`)).arrayBuffer();
    pyodide.FS.writeFile("/ours.zip", new Uint8Array(ours));
    pyodide.runPython("import sys; sys.path.insert(0, '/ours.zip')");
  }
  postMessage(pyodide.runPython(script || "1"));
};
"""
RUN = """(job) => new Promise((resolve, reject) => {
  const worker = new Worker("bare.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = reject;
  worker.postMessage(job);
})"""
UNTIL_READY = """() => new Promise((resolve) => {
  const look = () => document.querySelector(".engine") || resolve();
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  look();
})"""


@contextmanager
def exported_beside_bare() -> Iterator[Host]:
    """`RUN` works on the empty page `bare.html`, and the bare Pyodide is in `bare/`."""
    compile_bytecode(exact=True)
    install_runtime()
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_folder(folder, site_files(date.today()))
        shutil.copytree(PYODIDE, folder / "bare")
        (folder / "bare.html").write_text("<!doctype html><link rel=icon href=data:,>")
        (folder / "bare.js").write_text(_WORKER)
        with hosting(folder) as host:
            yield host
