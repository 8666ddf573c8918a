// Delivers the moves and resignations of players who left the table before an answer came.

import { signal } from "@preact/signals";
import { isFinal } from "../../../platform/api/errors";
import { backoff } from "../../../platform/api/requests";
import { notify } from "../../../platform/browser/notices";
import { Outbox } from "../../../saves/outbox";
import { seatAt } from "../../../saves/seats";
import { callLobby } from "./lobby";
import type { Move, Resign } from "./messages.gen";

/** Each room's unacknowledged move or resignation. The server ignores a repeat of either. */
export const unsent = new Outbox<Move | Resign>("room");

export const nameOf = (message: Move | Resign) => (message.do === "move" ? "move" : "resignation");

/** Counts the messages that have been delivered from here. */
export const deliveries = signal(0);

let timer: ReturnType<typeof setTimeout> | undefined;

/** Sends all that is unsent, and keeps trying for as long as the page is open. */
export async function deliverUnsent(failures = 0): Promise<void> {
  clearTimeout(timer);
  const delivered = await Promise.all(unsent.games().map(deliver));
  if (delivered.every(Boolean)) return;
  clearTimeout(timer);
  timer = setTimeout(() => deliverUnsent(failures + 1), backoff(failures));
}

/** Returns false if it should be tried again. */
async function deliver(room: string): Promise<boolean> {
  const [message, seat] = [unsent.get(room), seatAt(room)];
  if (!message) return true;
  let refusal: string | undefined;
  try {
    const request = seat && { ...seat, seen: 0, message: { ...message } };
    const update = request && (await callLobby("poll", request, { background: true }));
    if (update?.answer?.verdict === "refused") refusal = update.answer.why;
  } catch (error) {
    if (!isFinal(error)) return false;
    refusal = (error as Error).message;
  }
  if (refusal) notify(`Your ${nameOf(message)} in an online game was not accepted. ${refusal}`);
  unsent.settle(room, message);
  deliveries.value++;
  return true;
}
