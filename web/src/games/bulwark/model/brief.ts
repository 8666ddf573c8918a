import type { Mark } from "./scene.gen";

/** What a strike would do, in a few words. The marks on the board say where. */
export function briefOf(marks: Mark[]): string {
  function clause(hits: Mark["hits"]): string | undefined {
    const struck = marks.filter((mark) => mark.hits === hits);
    const broken = struck.filter((mark) => mark.breaks).length;
    const count = broken || struck.length;
    if (count === 0) return undefined;
    const what = hits === "friend" ? "of your own!" : count > 1 ? "crystals" : "crystal";
    return `${broken ? "shatters" : "hits"} ${count} ${what}`;
  }
  const missed = marks.some((mark) => mark.blocked_by) ? "blocked by a wall" : "hits nothing";
  const both = [clause("enemy"), clause("friend")].filter(Boolean).join(" and ");
  // A verb that both clauses share is said once.
  const text = both.replace(/^(\w+)(.* and) \1/, "$1$2") || missed;
  return text.charAt(0).toUpperCase() + text.slice(1);
}
