// The parts of Python's saved session that the client reads, and how two copies of one compare.

import * as v from "valibot";
import type { Account } from "../platform/api/messages.gen";
import { idFrom } from "./ids";

export type SessionKind = Account["kind"];

/** It checks only the shape. Python checks the moves when the game is opened. */
export const sessionSchema = v.object({
  format: v.literal(1),
  record: v.object({
    game: v.string(),
    variant: v.optional(v.string()),
    /** Present under house rules. */
    rules: v.optional(v.record(v.string(), v.unknown())),
    deal: v.unknown(),
    moves: v.array(v.string()),
    resigned: v.nullish(v.number()),
  }),
  opponent: v.nullable(v.string()),
  seat: v.number(),
  seed: v.number(),
  /** This and `over` are missing from an older release's save, until Python has upgraded it. */
  kind: v.optional(v.custom<SessionKind>((kind) => typeof kind === "string")),
  over: v.optional(v.boolean()),
  day: v.optional(v.number()),
  first_ply: v.optional(v.number()),
  plan: v.optional(v.string()),
  helped: v.optional(v.array(v.string())),
  shown: v.optional(v.boolean()),
  counted: v.optional(v.object({ line: v.string() })),
  names: v.optional(v.array(v.string())),
  caption: v.optional(v.string()),
  note: v.optional(v.string()),
});
export type SavedSession = v.InferInput<typeof sessionSchema>;

/** An older release's save is judged by which of its texts are empty, until it is upgraded. */
export function factsOf({ kind, over, note, caption }: SavedSession) {
  return { kind: kind ?? (note ? "practice" : "standard"), over: over ?? !caption };
}

/** The moves, and then any resignation. */
export function stepsOf({ record: { moves, resigned } }: SavedSession): string[] {
  return resigned === undefined || resigned === null ? moves : [...moves, `${resigned}`];
}

/** A digest of the rules, the deal and the players. */
export function dealOf({ record, opponent, seat }: SavedSession): string {
  return idFrom(record.game, record.variant, record.rules, record.deal, opponent, seat);
}

/**
 * The id for a game that arrives without one. Earlier releases gave the same, so a link that one of
 * them opened is still resumed.
 */
export function idFor(session: SavedSession, moves: string[] = []): string {
  const { record, opponent, seat, seed, note = "" } = session;
  // An opened record has no note, and gets a new seed each time that it is opened.
  const replies = opponent && note ? seed : 0;
  const variant = record.rules ? [record.variant, record.rules] : record.variant;
  return idFrom(record.game, variant, record.deal, opponent, seat, replies, note, moves);
}

/**
 * Joins two copies of a game, of which one has all the other's moves. The order does not matter.
 * Help in either copy counts for the rest of the game, but does not change a result already had.
 */
export function joined(one: SavedSession, other: SavedSession): SavedSession {
  const lead = compareCopies(one, other) >= 0 ? one : other;
  const all = [...new Set([...(one.helped ?? []), ...(other.helped ?? [])])].sort();
  const isMoreHelped = !factsOf(lead).over && all.length > (lead.helped?.length ?? 0);
  return {
    ...lead,
    ...(isMoreHelped && { helped: all }),
    ...((one.shown || other.shown) && { shown: true }),
  };
}

/** Of equal games the one with less help leads, as the better result does on the ladder. */
function compareCopies(one: SavedSession, other: SavedSession): number {
  const by = (measure: (session: SavedSession) => unknown) =>
    Number(measure(one)) - Number(measure(other));
  return (
    by((each) => stepsOf(each).length) ||
    by(({ kind }) => !!kind) ||
    by(({ counted }) => !!counted) ||
    by(({ helped = [] }) => -helped.length)
  );
}
