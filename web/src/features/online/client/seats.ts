// There are no accounts, so the browser stores its seat tokens, the player's name and a claim
// secret.

import { notify } from "../../../platform/browser/notices";
import { read, readSlots, Slot, write } from "../../../platform/storage/storage";
import type { Seat } from "./messages.gen";

const FORMAT = 1;
/** Each seat has a key of its own, so that two tabs, or a backup, cannot overwrite another's. */
const PREFIX = "seat.";

interface Saved {
  /** Null once the player has removed it. */
  token: string | null;
  since: number;
}

function parse(room: string, text: string): Saved | undefined {
  try {
    const { format, token, since } = JSON.parse(text);
    if (format === FORMAT && (token === null || typeof token === "string"))
      return { token, since: Number.isNaN(new Date(since).getTime()) ? 0 : Number(since) || 0 };
  } catch {
    // Invalid JSON is set aside below, like an unknown format.
  }
  notify("The link to one of your online games could not be read. It has been kept as it was.");
  new Slot(PREFIX + room).setAside();
  return undefined;
}

export interface HeldSeat extends Seat {
  /** When this browser got it, or 0 if that is unknown. */
  since: number;
}

/** Newest first. */
export function heldSeats(): HeldSeat[] {
  const held = Object.entries(readSlots(PREFIX)).flatMap(([key, text]) => {
    const room = key.slice(PREFIX.length);
    const { token, since = 0 } = parse(room, text) ?? {};
    return token ? [{ room, token, since }] : [];
  });
  return held.sort((one, other) => other.since - one.since);
}

export function seatAt(room: string): Seat | undefined {
  const held = heldSeats().find((seat) => seat.room === room);
  return held && { room, token: held.token };
}

function save(room: string, token: string | null, since = Date.now()): void {
  new Slot(PREFIX + room).write(JSON.stringify({ format: FORMAT, token, since }));
}

export const holdSeat = ({ room, token }: Seat, since?: number) => save(room, token, since);
export const forgetSeat = (room: string) => save(room, null);

export const lastName = () => read("name") ?? "";
export const rememberName = (name: string) => write("name", name);

/**
 * This browser's secret for joining. If a response is lost, joining again with it returns the same
 * seat.
 */
export function claim(): string {
  const kept = read("claim");
  if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
  const fresh = freshSecret();
  write("claim", fresh);
  return fresh;
}

export function freshSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
