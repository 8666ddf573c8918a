// Stores what a player sends to a room until it is answered, and delivers it if they leave first.

import { isFinal } from "../../../platform/api/errors";
import { backoff } from "../../../platform/api/requests";
import { notify } from "../../../platform/browser/notices";
import { Outbox } from "../../../saves/outbox";
import { seatAt } from "../../../saves/seats";
import { callLobby } from "./lobby";
import type { ClientMessage, Look } from "./messages.gen";
import { rememberSummary } from "./summaries";

/** A message that changes a room. The server ignores a repeat of any of them. */
export type Action = Exclude<ClientMessage, Look>;

const [turns, takeBacks] = [new Outbox<Action>("room"), new Outbox<Action>("take-back")];

/** A room has one entry in each outbox, so a later message replaces the one that it overrules. */
const OUTBOXES: Record<Action["do"], Outbox<Action>> = {
  move: turns,
  resign: turns,
  ask_take_back: takeBacks,
  answer_take_back: takeBacks,
  call_off: new Outbox("call-off"),
  rematch: new Outbox("rematch"),
  rename: new Outbox("rename"),
};
const ALL = [...new Set(Object.values(OUTBOXES))];

const REFUSALS: Record<Action["do"], string> = {
  move: "Your move in an online game was not accepted.",
  resign: "Your resignation in an online game was not accepted.",
  ask_take_back: "Your request to take a move back was not accepted.",
  answer_take_back: "Your answer to a take-back came too late.",
  call_off: "An online game could not be called off.",
  rematch: "Your answer about a rematch was not accepted.",
  rename: "Your new name was not accepted.",
};

export const outboxFor = (action: Action) => OUTBOXES[action.do];
export const unsentIn = (room: string) => ALL.flatMap((outbox) => outbox.get(room) ?? []);

/** Whether the room's state is about to change. A new name does not change whose turn it is. */
export const hasUnsent = (room: string) => unsentIn(room).some((each) => each.do !== "rename");

/** The rooms whose table is open in this tab. Its controller sends their messages. */
export const atTable = new Set<string>();

let timer: ReturnType<typeof setTimeout> | undefined;

/** Sends all that is unsent, and keeps trying for as long as the page is open. */
export async function deliverUnsent(failures = 0): Promise<void> {
  clearTimeout(timer);
  const rooms = new Set(ALL.flatMap((outbox) => outbox.games()));
  const delivered = await Promise.all([...rooms].map(deliverRoom));
  if (delivered.every(Boolean)) return;
  clearTimeout(timer);
  timer = setTimeout(() => deliverUnsent(failures + 1), backoff(failures));
}

/** Returns false if it should be tried again. */
async function deliverRoom(room: string): Promise<boolean> {
  for (const message of atTable.has(room) ? [] : unsentIn(room)) {
    let refusal: string | undefined;
    try {
      refusal = await deliver(room, message);
    } catch (error) {
      if (!isFinal(error)) return false;
      refusal = (error as Error).message;
    }
    if (refusal) notify(`${REFUSALS[message.do]} ${refusal}`, { lasting: true });
    outboxFor(message).settle(room, message);
  }
  return true;
}

/** Returns the reason if the server refuses the message. */
async function deliver(room: string, message: Action): Promise<string | undefined> {
  const seat = seatAt(room);
  if (!seat) return undefined;
  const request = { ...seat, seen: 0, away: true, message: { ...message } };
  const { standing, answer } = await callLobby("poll", request, { background: true });
  rememberSummary(room, standing);
  return answer?.verdict === "refused" ? answer.why : undefined;
}
