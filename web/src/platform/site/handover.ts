// Chooses who answers each request on a served site. The API is stateless, so either side can.

import { isKind } from "../api/errors";
import type { Transport } from "../api/transport";
import type { CrashMark } from "../pyodide/crashMark";
import type { Python, Status } from "../pyodide/python";

export interface Parts {
  server: Transport;
  /** It must not restart by itself. */
  python: Pick<Python, "status" | "start" | "call">;
  mark: Pick<CrashMark, "found" | "started" | "stopped">;
  /** Whether the server is on this machine, and so quicker than the tab. */
  isNear(): boolean;
  /** Whether Python can be loaded without the server. */
  isInstalled(): boolean;
}

/** Python is started at most this often in one visit. */
export const MAX_STARTS = 3;

const hasFailed = (status: Status) => status === "downloadFailed" || status === "startFailed";

export class Handover {
  private begun = false;
  private starts = 0;
  /** Set while Python is starting or running. It resolves to whether Python became ready. */
  private outcome: Promise<boolean> | undefined;

  constructor(private readonly parts: Parts) {}

  /** Lets Python start. Resolves when it is ready or has failed, or at once if it is not wanted. */
  async begin(): Promise<void> {
    this.begun = true;
    this.startIfWanted();
    await this.outcome;
  }

  readonly transport: Transport = async (name, request, timeout) => {
    const { server, python } = this.parts;
    if (python.status.peek() !== "ready") {
      const answer = await this.askServerUntilReady(server(name, request, timeout), timeout);
      if (answer) return answer.response;
    }
    try {
      if (python.status.peek() === "ready") return await python.call(name, JSON.stringify(request));
    } catch (error) {
      if (!isKind(error, "unreachable")) throw error;
    }
    return server(name, request, timeout);
  };

  /** The server's answer, or undefined if Python became ready first. */
  private async askServerUntilReady(asked: Promise<unknown>, timeout: number) {
    const answer = asked.then((response) => ({ response }));
    this.startIfWanted();
    try {
      const takeover = this.outcome?.then((ready) => (ready ? undefined : answer));
      return await Promise.race([answer, takeover ?? answer]);
    } catch (error) {
      if (!isKind(error, "unreachable") || !this.parts.isInstalled()) throw error;
      // With no server, Python is worth a try even where it is slower or has failed before.
      this.start();
      if (await Promise.race([this.outcome, pause(timeout)])) return undefined;
      throw error;
    }
  }

  private startIfWanted(): void {
    const { mark, isNear } = this.parts;
    if (this.begun && !this.outcome && !isNear() && !mark.found) this.start();
  }

  private start(): void {
    const { python, mark } = this.parts;
    if (this.outcome || this.starts >= MAX_STARTS) return;
    this.starts++;
    mark.started();
    python.start();
    this.outcome = new Promise((resolve) => {
      let ran = false;
      const unsubscribe = python.status.subscribe((status) => {
        ran ||= status === "ready";
        if (ran || hasFailed(status)) resolve(status === "ready");
        if (!hasFailed(status)) return;
        unsubscribe();
        this.outcome = undefined;
        // A failed download may work next time, and a phone may end a worker to free memory.
        mark.stopped(status === "startFailed" && (!ran || this.starts >= MAX_STARTS));
      });
    });
  }
}

const pause = (milliseconds: number) => new Promise<void>((end) => setTimeout(end, milliseconds));
