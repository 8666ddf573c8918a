// CPython calls its C functions through a small wasm-gc module, the "trampoline". That crashes the
// tab on iOS 18.3 (https://bugs.webkit.org/show_bug.cgi?id=293113). If the module does not compile,
// as in a browser without wasm-gc, CPython makes those calls through JavaScript.

const TRAMPOLINE = "trampoline_call";

/** Makes the trampoline, and no other module, fail to compile. Call it before Pyodide loads. */
export function refuseWasmGc(): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes, ...rest]) {
      if (new TextDecoder().decode(bytes).includes(TRAMPOLINE)) {
        throw new WebAssembly.CompileError("wasm-gc is turned off.");
      }
      return Reflect.construct(Module, [bytes, ...rest]);
    },
  });
}
