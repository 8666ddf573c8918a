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

/** By room, its last known state. Null means that the server no longer has it. */
export const roomSummaries = declare({
  key: "cache.online",
  schema: v.record(v.string(), v.nullish(v.object({ names: v.array(v.string()) }))),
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
