// What an import did, for the player.

import type { Details, Importer, Noun, Outcome } from "../platform/storage/documents";
import { NO_ROOM } from "./merging";

export type { Outcome };

const NAMED = 6;
/** Puts "No. 9" before "No. 10". */
const BY_NUMBER = new Intl.Collator("en-GB", { numeric: true }).compare;

interface Group {
  outcome: Outcome;
  noun: Noun;
  why: string;
  count: number;
  names: string[];
}

export class Report {
  private readonly groups = new Map<string, Group>();

  /** Notes one thing, or `count` of them. Things with the same outcome and reason share a line. */
  note(outcome: Outcome, noun: Noun, { why = "", name = "", count = 1 }: Details = {}): void {
    if (count === 0) return;
    const key = [outcome, noun, why].join();
    const group = this.groups.get(key) ?? { outcome, noun, why, count: 0, names: [] };
    group.count += count;
    if (name) group.names.push(name);
    this.groups.set(key, group);
  }

  /** The importer for one kind of document. Without a `noun`, it reports nothing. */
  importer(noun: Noun | undefined, saves: Record<string, string>): Importer {
    const note: Importer["note"] = (outcome, details) =>
      noun && this.note(outcome, details.noun ?? noun, details);
    const put: Importer["put"] = (doc, text, { outcome, ...details } = {}) => {
      const change = outcome ?? (doc.read() === undefined ? "added" : "updated");
      const stored = doc.tryWriteText(text);
      note(stored ? change : "left out", stored ? details : { ...details, why: NO_ROOM });
      return stored;
    };
    return { note, put, saves };
  }

  lines(outcome: Outcome): string[] {
    const groups = [...this.groups.values()].filter((group) => group.outcome === outcome);
    return groups.map(({ noun, why, count, names }) => {
      const more = names.length > NAMED ? " and others" : "";
      const first = [...names].sort(BY_NUMBER).slice(0, NAMED);
      const which = names.length > 0 ? ` (${first.join(", ")}${more})` : "";
      const what = `${count.toLocaleString("en-GB")} ${noun[count === 1 ? 0 : 1]}`;
      return `${what}${which}${why && `: ${why}`}`;
    });
  }
}
