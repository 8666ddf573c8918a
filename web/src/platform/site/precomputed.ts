// Answers that `export` worked out ahead, for the wishes that a visit begins with.

import type { Step } from "../api/messages.gen";
import { read } from "../storage/storage";
import type { SiteManifest } from "./manifest";

interface Precomputed {
  name: string;
  request: object;
  answer: unknown;
}

/** The parts of a wish, whatever its name, that the site looks at. */
export interface RequestFields {
  game?: string;
  saved?: string | null;
  move?: string | null;
  step?: Step;
  now?: { date: string };
}

/** A wish without its clock and the site's address, for comparing. */
export const requestKey = (request: object) =>
  JSON.stringify(
    Object.entries(request)
      .filter(([key, value]) => key !== "now" && key !== "site" && value !== undefined)
      .sort(),
  );

export class PrecomputedResponses {
  private readonly files = new Map<string, Promise<Precomputed[]>>();

  constructor(private readonly site: SiteManifest) {}

  /** The answer to this very wish, or undefined. */
  async find(name: string, request: RequestFields): Promise<unknown> {
    const file = this.fileOf(name, request);
    // A reply names no game, but stands in the same file as the start that it follows.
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
    if (name === "lesson") return `${name}.${game}`;
    // There is only one such deal, so it is only for a first game.
    if (name === "start" && read(`game.${game}`) === undefined) return `${name}.${game}`;
    return undefined;
  }

  private fetch(file: string): Promise<Precomputed[]> {
    const precomputed =
      this.files.get(file) ??
      fetch(`${this.site.openings}${file}.json`)
        .then((response) => response.json())
        .catch(() => []);
    this.files.set(file, precomputed);
    return precomputed;
  }
}
