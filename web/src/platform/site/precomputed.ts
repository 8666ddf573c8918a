// Responses that `stonetable export` computed in advance, so a visit can begin before Python loads.

import type { Step } from "../api/messages.gen";
import type { ExportManifest } from "./manifest";

interface Precomputed {
  name: string;
  request: object;
  answer: unknown;
}

/** The request fields that the exported site inspects, across all request types. */
export interface RequestFields {
  game?: string;
  saved?: string | null;
  move?: string | null;
  step?: Step;
  now?: { date: string };
}

/** A string for comparing requests, which ignores the time and the site's address. */
export const requestKey = (request: object) =>
  JSON.stringify(
    Object.entries(request)
      .filter(([key, value]) => key !== "now" && key !== "site" && value !== undefined)
      .sort(),
  );

export class PrecomputedResponses {
  private readonly files = new Map<string, Promise<Precomputed[]>>();

  constructor(private readonly site: ExportManifest) {}

  /** The precomputed response to exactly this request, or undefined. */
  async find(name: string, request: RequestFields): Promise<unknown> {
    const file = this.fileOf(name, request);
    // A "reply" request names no game, but is in the same file as its "start", which is already
    // loaded.
    const files = file ? [this.fetch(file)] : this.files.values();
    const precomputed = (await Promise.all(files)).flat();
    return precomputed.find(
      (each) => each.name === name && requestKey(each.request) === requestKey(request),
    )?.answer;
  }

  private fileOf(name: string, { game, now, saved, step }: RequestFields): string | undefined {
    const covered = now && now.date >= this.site.from && now.date <= this.site.until;
    if (name === "home" && covered) return name;
    if (name === "daily" && covered && (!saved || step?.ply === 0)) return `${now.date}.${game}`;
    if (name === "learn" || name === "start") return `${name}.${game}`;
    return undefined;
  }

  private fetch(file: string): Promise<Precomputed[]> {
    const precomputed =
      this.files.get(file) ??
      fetch(`${this.site.precomputed}${file}.json`)
        .then((response) => response.json())
        .catch(() => []);
    this.files.set(file, precomputed);
    return precomputed;
  }
}
