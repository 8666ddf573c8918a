// Answers that `export` worked out ahead, for the wishes that a visit begins with.

import { read } from "../link/storage";
import type { Site } from "./site";

interface Opening {
  name: string;
  wish: object;
  answer: unknown;
}

interface Wish {
  game?: string;
  now?: { date: string };
}

/** The clock picks the file, and no opening shows the site's address. */
const gist = (wish: object) =>
  JSON.stringify(
    Object.entries(wish)
      .filter(([key, value]) => key !== "now" && key !== "site" && value !== undefined)
      .sort(),
  );

export class Openings {
  private readonly files = new Map<string, Promise<Opening[]>>();

  constructor(private readonly site: Site) {}

  /** The answer to this very wish, or undefined. */
  async find(name: string, wish: Wish): Promise<unknown> {
    // A reply stands in the same file as the start that it follows.
    const files = name === "reply" ? [...this.files.values()] : this.fetch(this.fileOf(name, wish));
    const openings = (await Promise.all(files)).flat();
    return openings.find((each) => each.name === name && gist(each.wish) === gist(wish))?.answer;
  }

  private fileOf(name: string, { game, now }: Wish): string | undefined {
    const covered = now && now.date >= this.site.from && now.date <= this.site.until;
    if (name === "home" && covered) return name;
    if (name === "daily" && covered) return `${now.date}.${game}`;
    if (name === "lesson") return `${name}.${game}`;
    // There is only one such deal, so it is only for a first game.
    if (name === "start" && read(`game.${game}`) === undefined) return `${name}.${game}`;
    return undefined;
  }

  private fetch(file: string | undefined): Promise<Opening[]>[] {
    if (!file) return [];
    const openings =
      this.files.get(file) ??
      fetch(`${this.site.openings}${file}.json`)
        .then((response) => response.json())
        .catch(() => []);
    this.files.set(file, openings);
    return [openings];
  }
}
