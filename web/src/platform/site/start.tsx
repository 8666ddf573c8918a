// Sets up an exported site: Python in a worker, cached responses and offline use.

import { signal } from "@preact/signals";
import { render } from "preact";
import { setTransport } from "../api/transport";
import { registerServiceWorker } from "../offline/updates";
import { Python } from "../pyodide/python";
import { route } from "../router/router";
import { type ExportManifest, readManifest } from "./manifest";
import { Progress } from "./Progress";
import { PrecomputedResponses, type RequestFields } from "./precomputed";
import { ResumeCache } from "./resumeCache";

export function startSite(): void {
  const site = readManifest() as ExportManifest;
  const python = new Python(new URL(site.python, location.href).href, site.sizes);
  const precomputed = new PrecomputedResponses(site);
  const resumeCache = new ResumeCache(site.python);
  const moveQueued = signal(false);
  const ready = new Promise<void>((resolve) =>
    python.status.subscribe((status) => {
      if (status !== "ready") return;
      moveQueued.value = false;
      resolve();
    }),
  );

  moveQueued.subscribe((queued) => document.body.toggleAttribute("data-move-queued", queued));
  // A queued move belongs to its table, which queues it again if the player returns.
  route.subscribe(() => {
    moveQueued.value = false;
  });

  async function call(name: string, request: RequestFields): Promise<unknown> {
    if (python.status.peek() !== "ready") {
      const body =
        resumeCache.find(name, request) ??
        (await Promise.race([ready, precomputed.find(name, request)]));
      if (body) return body;
      if (request.move ?? request.step?.move) moveQueued.value = python.status.peek() !== "ready";
    }
    return python.call(name, JSON.stringify(request));
  }
  setTransport(async (name, request) => {
    const result = await call(name, request);
    resumeCache.remember(name, request, result);
    return result;
  });

  python.start();
  addEventListener("online", () => python.status.value === "downloadFailed" && python.start());
  render(
    <Progress python={python} moveQueued={moveQueued} />,
    document.body.appendChild(document.createElement("aside")),
  );
  registerServiceWorker(site.version, ready);
}
