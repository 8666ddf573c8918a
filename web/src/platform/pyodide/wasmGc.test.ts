import { loadPyodide } from "pyodide";
import { expect, onTestFinished, test, vi } from "vitest";
import { refuseWasmGc } from "./wasmGc";

test("the real Pyodide asks for the trampoline, is refused, and runs without it", async () => {
  const { Module, Instance } = WebAssembly;
  onTestFinished(() => void Object.assign(WebAssembly, { Module, Instance }));
  const instantiated: string[] = [];
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      instantiated.push(...Module.exports(module).map(({ name }) => name));
      return new Instance(module, imports);
    },
  });
  const refusals = vi.spyOn(WebAssembly, "CompileError");

  refuseWasmGc();
  const pyodide = await loadPyodide();

  expect(refusals).toHaveBeenCalledOnce();
  expect(instantiated.filter((name) => name.includes("trampoline"))).toEqual([]);
  expect(pyodide.runPython("'-'.join(sorted('b a'.upper().split()))")).toBe("A-B");
}, 120_000);
