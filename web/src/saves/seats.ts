// Online play has no accounts, so the browser stores its seat tokens, the player's name and a claim
// secret.

import * as v from "valibot";
import { declare } from "../platform/storage/documents";
import { addMissing } from "./merging";

/** By room. Each has a key of its own, so that two tabs, or a backup, cannot overwrite another's. */
export const seats = declare({
  key: "seat.",
  schema: v.object({
    format: v.literal(1),
    /** Null once the player has removed it. */
    token: v.nullable(v.string()),
    since: v.optional(v.unknown()),
  }),
  backup: {
    noun: ["seat in an online game", "seats in online games"],
    merge(incoming, importer) {
      for (const { here, text, value } of incoming) {
        const ours = here.read()?.token;
        if (value.token === null || value.token === ours) continue;
        if (ours) importer.note("left out", { why: "this browser holds the other seat" });
        else importer.put(here, text, { outcome: "added" });
      }
    },
  },
});

const playerName = declare({
  key: "name",
  plain: true,
  schema: v.string(),
  backup: addMissing(["setting", "settings"]),
}).at();

const claimSecret = declare({
  key: "claim",
  plain: true,
  schema: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  backup: addMissing(),
}).at();

const summaries = declare({
  key: "cache.online",
  schema: v.record(v.string(), v.nullish(v.object({ names: v.array(v.string()) }))),
  backup: false,
});
/** By room, its last known state. Null means that the server no longer has it. */
export const roomSummaries = summaries.at();

const progressSchema = v.object({
  /** The last round that has been put into the history. */
  saved: v.number(),
  /** The last round whose ending the player has seen. */
  seen: v.number(),
  /** Whether the latest round had ended, when the server last described the room. */
  ended: v.boolean(),
  /** Whether the player has seen that their offer of a rematch was declined. */
  declineSeen: v.boolean(),
  /** The lesson that a newcomer has reached, until they go to the table. */
  lesson: v.optional(v.object({ game: v.string(), number: v.number() })),
});
type Progress = v.InferInput<typeof progressSchema>;

/** By room. Without it, the room's finished games are looked for in the history again. */
const progress = declare({ key: "cache.room.", schema: progressSchema, backup: false });

export const progressOf = (room: string) => progress.at(room).read();

export function updateProgress(room: string, change: Partial<Progress>): void {
  const before = progressOf(room);
  const after = { saved: 0, seen: 0, ended: false, declineSeen: false, ...before, ...change };
  if (JSON.stringify(after) !== JSON.stringify(before)) progress.at(room).write(after);
}

/** Calls `listener` when any tab changes a seat, or what is known of its room. */
export function watchRooms(listener: () => void): void {
  for (const kind of [seats, summaries, progress]) kind.watch(listener);
}

/** Absent until the player has been asked. A subscription is one browser's, so no backup has it. */
export const pushSetting = declare({
  key: "cache.push",
  schema: v.object({
    wanted: v.boolean(),
    /** What the server was last told, and when. */
    sent: v.optional(
      v.object({
        endpoint: v.string(),
        key: v.string(),
        rooms: v.array(v.string()),
        at: v.number(),
      }),
    ),
  }),
  backup: false,
}).at();

/** Set once the player has been told that a seat lives in one browser, and how to keep it. */
export const seatAdviceSeen = declare({
  key: "cache.seat-advice",
  schema: v.literal(1),
  backup: false,
}).at();

interface Seat {
  room: string;
  token: string;
}

export interface HeldSeat extends Seat {
  /** When this browser got it, or 0 if that is unknown. */
  since: number;
}

/** Newest first. */
export function heldSeats(): HeldSeat[] {
  const held = Object.keys(seats.texts()).flatMap((key) => {
    const room = seats.idOf(key) ?? "";
    const seat = seats.at(room).read();
    if (!seat) seats.at(room).setAside("It was the link to one of your online games.");
    const since = new Date(Number(seat?.since)).getTime() || 0;
    return seat?.token ? [{ room, token: seat.token, since }] : [];
  });
  return held.sort((one, other) => other.since - one.since);
}

export function seatAt(room: string): Seat | undefined {
  const held = heldSeats().find((seat) => seat.room === room);
  return held && { room, token: held.token };
}

function save(room: string, token: string | null, since = Date.now()): void {
  seats.at(room).write({ format: 1, token, since });
}

export const holdSeat = ({ room, token }: Seat, since?: number) => save(room, token, since);
export const forgetSeat = (room: string) => save(room, null);

export const lastName = () => playerName.read() ?? "";
export const rememberName = (name: string) => playerName.write(name);

/**
 * This browser's secret for joining. If a response is lost, joining again with it returns the same
 * seat.
 */
export function claim(): string {
  const secret = claimSecret.read() ?? freshSecret();
  if (secret !== claimSecret.text()) claimSecret.write(secret);
  return secret;
}

export function freshSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
