// The worker that runs the Python API under Pyodide. It handles requests in order.

import type { loadPyodide, PyodideConfig } from "pyodide";
import type { FromWorker, ToWorker } from "./messages";
import { refuseWasmGc } from "./wasmGc";

type Start = Extract<ToWorker, { kind: "start" }>;
type Create = NonNullable<PyodideConfig["createPyodideModule"]>;

const BOOT = `
import sys
sys.path.insert(0, "/stonetable.zip")
from stonetable.api.dispatch import dispatch
lambda name, request: "%d%s" % dispatch(name, request)
`;

const post = (message: FromWorker) => postMessage(message);
const plainFetch = fetch;
let dispatch: (name: string, json: string) => string;

/** Wraps `fetch`, because Pyodide reports no download progress and hangs if a download fails. */
function watchDownloads({ folder, sizes }: Start): (name: string) => Promise<unknown> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let fetched = 0;
  const count = (bytes: number) => {
    fetched += bytes;
    post({ kind: "fetched", share: fetched / total });
  };
  // This promise never settles: the page terminates the worker, and a retry starts another.
  const failed = () => new Promise<never>(() => post({ kind: "failed", cause: "download" }));

  async function download(url: string): Promise<Response> {
    // Low priority, so that the files needed to draw the board arrive first.
    const response = await plainFetch(url, { priority: "low" });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    const meter = new WritableStream<Uint8Array>({ write: (chunk) => count(chunk.length) });
    response.clone().body?.pipeTo(meter).catch(failed);
    // Streaming compilation requires this content type, which some hosts do not send.
    const headers = { "Content-Type": "application/wasm" };
    const mistyped =
      url.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return mistyped ? new Response(response.body, { headers }) : response;
  }
  self.fetch = (url) => download(String(url)).catch(failed);

  return async (name) => {
    const module = await import(/* @vite-ignore */ folder + name).catch(failed);
    count(sizes[name] ?? 0);
    return module;
  };
}

/** Reports a failure to compile the WebAssembly, as in an old browser, where Pyodide would hang. */
function watchCompiling(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) => {
      const cutShort = error instanceof TypeError || error instanceof DOMException;
      post({ kind: "failed", cause: cutShort ? "download" : "python" });
      throw error;
    });
}

async function start(config: Start): Promise<void> {
  navigator.locks
    ?.request(config.lock, () => new Promise(() => post({ kind: "alive" })))
    .catch(() => {});
  const importModule = watchDownloads(config);
  watchCompiling();
  if (!config.wasmGc) refuseWasmGc();
  const load = async () => {
    const glue = importModule("pyodide.asm.js") as Promise<{ default: Create }>;
    const loader = (await importModule("pyodide.js")) as { loadPyodide: typeof loadPyodide };
    return loader.loadPyodide({
      indexURL: config.folder,
      // By default Pyodide requests an .mjs file, which some hosts serve with the wrong type.
      createPyodideModule: async (settings) => (await glue).default(settings),
    });
  };
  const [pyodide, ours] = await Promise.all([
    load(),
    fetch(`${config.folder}stonetable.zip`).then((response) => response.arrayBuffer()),
  ]);
  self.fetch = plainFetch;
  pyodide.FS.writeFile("/stonetable.zip", new Uint8Array(ours));
  dispatch = pyodide.runPython(BOOT);
  post({ kind: "ready" });
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") return await start(data);
    const output = dispatch(data.name, data.json);
    post({ kind: "response", ok: output.startsWith("1"), json: output.slice(1) });
  } catch (error) {
    console.error(error);
    post({ kind: "failed", cause: "python" });
  }
});
