// What an import did, for the player.

export type Outcome = "added" | "replaced" | "left out" | "removed";
export type Noun = [one: string, many: string];

export const NO_ROOM = "this browser's storage is full or switched off";
export const DAMAGED = "it could not be read";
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
  note(outcome: Outcome, noun: Noun, { why = "", name = "", count = 1 } = {}): void {
    if (count === 0) return;
    const key = [outcome, noun, why].join();
    const group = this.groups.get(key) ?? { outcome, noun, why, count: 0, names: [] };
    group.count += count;
    if (name) group.names.push(name);
    this.groups.set(key, group);
  }

  /** Notes a change if it was `stored`, and otherwise that it was left out. */
  noteWrite(stored: boolean, ...[outcome, noun, details]: Parameters<Report["note"]>): void {
    if (stored) this.note(outcome, noun, details);
    else this.note("left out", noun, { ...details, why: NO_ROOM });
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
