// Sets up a served site: the server answers at first, and the tab's own Python when it is ready.

import { setEdition } from "../api/edition";
import { serverTransport, setTransport } from "../api/transport";
import { isInstalled, loadNewVersion, registerServiceWorker } from "../offline/updates";
import { CrashMark } from "../pyodide/crashMark";
import { Python } from "../pyodide/python";
import { watchDistance } from "./distance";
import { Handover } from "./handover";
import { readManifest } from "./manifest";

/** In milliseconds: how long the first screen's files have the connection to themselves. */
const HEAD_START = 2_000;

export function startServed(): void {
  const site = readManifest();
  if (!site) return;
  setEdition(site.version, loadNewVersion);
  // A development build whose bytecode is out of date has no Python.
  if (!Object.keys(site.sizes).length) return;

  const handover = new Handover({
    server: serverTransport,
    python: new Python(new URL(site.python, location.href).href, site.sizes, false),
    mark: new CrashMark(site.python),
    isNear: watchDistance(),
    isInstalled,
  });
  setTransport(handover.transport);
  const begin = () => registerServiceWorker(site.version, handover.begin());
  if (isInstalled()) begin();
  else setTimeout(begin, HEAD_START);
}
