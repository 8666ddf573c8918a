// The state of each of this browser's online games, for home, the list of games and the badge.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { findGame } from "../../../games";
import { type HeldSeat, heldSeats, progressOf } from "../../../saves/seats";
import { roomHref } from "./addresses";
import { hasUnsent } from "./delivery";
import type { RoomState } from "./messages.gen";
import { hasResult, saveResults, unseenIn } from "./results";
import { knownSummaries, refreshSummaries, type Summaries } from "./summaries";
import { useRefresh } from "./useRefresh";

/** The label for each state of a room, most urgent first. */
const LABELS = {
  yours: "Your move",
  take_back: "Take-back asked",
  asked: "Rematch offered",
  won: "You won",
  lost: "You lost",
  drawn: "Drawn",
  called_off: "Called off",
  declined: "Rematch declined",
  sending: "Sending…",
  theirs: "Their move",
  offered: "Rematch sent",
  inviting: "Not joined",
  unknown: "",
  gone: "No longer on the server",
  /** Its last game has ended, and the player knows. A rematch can open it again. */
  closed: "",
};
export type State = keyof typeof LABELS;

const SENTENCES: { [Each in State]?: (friend: string) => string } = {
  yours: (friend) => `Your move against ${friend}`,
  take_back: (friend) => `A take-back request from ${friend}`,
  asked: (friend) => `A rematch offer from ${friend}`,
  won: (friend) => `You won against ${friend}`,
  lost: (friend) => `You lost to ${friend}`,
  drawn: (friend) => `You drew with ${friend}`,
  called_off: (friend) => `Your game with ${friend} was called off`,
  declined: (friend) => `No rematch with ${friend}`,
};

const ORDER = Object.keys(LABELS);
const WAITING: State[] = ["yours", "take_back", "asked"];
const IN_PLAY: State[] = [...WAITING, "sending", "theirs", "offered", "inviting"];

export interface OpenRoom {
  room: string;
  seat: HeldSeat;
  summary: RoomState | undefined;
  /** Empty until the server has described the room. */
  game: string;
  friend: string;
  href: string;
  state: State;
  label: string;
  /** For home, if the friend is waiting or the game ended unseen. Otherwise it is empty. */
  sentence: string;
  /** Whether the friend is waiting for the player. */
  waiting: boolean;
}

/** Every room in which this browser has a seat, most urgent first, as last known. */
export const rooms = signal<OpenRoom[]>([]);
/** Why the last refresh failed, if it did. */
export const refreshFailure = signal<string | undefined>(undefined);

function stateOf(room: string, summary: Summaries[string]): State {
  if (hasUnsent(room)) return "sending";
  if (summary === undefined) return "unknown";
  if (summary === null) return progressOf(room)?.ended ? "closed" : "gone";
  if (summary.take_back === "asked") return "take_back";
  if (summary.rematch !== "none") return summary.rematch;
  if (!hasResult(summary) && summary.status !== "called_off") return summary.status as State;
  const unseen = unseenIn(room, summary);
  return unseen === "ending" ? (summary.status as State) : unseen ? "declined" : "closed";
}

/** Works out `rooms` again from storage. */
export function readRooms(): void {
  const summaries = knownSummaries();
  const all = heldSeats().map((seat): OpenRoom => {
    const { room } = seat;
    const [summary, state] = [summaries[room] ?? undefined, stateOf(room, summaries[room])];
    const friend = summary?.names[1] || "a friend";
    return {
      room,
      seat,
      summary,
      game: findGame(summary?.game)?.name ?? "",
      friend,
      href: roomHref(room),
      state,
      label: LABELS[state],
      sentence: SENTENCES[state]?.(friend) ?? "",
      waiting: WAITING.includes(state),
    };
  });
  rooms.value = all.sort(byUrgency);
}

export const byUrgency = (one: OpenRoom, other: OpenRoom) =>
  ORDER.indexOf(one.state) - ORDER.indexOf(other.state) ||
  other.seat.since - one.seat.since ||
  one.room.localeCompare(other.room);

let running: Promise<void> | undefined;
let askedAgain = false;

/** Asks the server what has changed, and saves the games that have ended. It never rejects. */
export function refreshRooms(): Promise<void> {
  askedAgain = true;
  running ??= (async () => {
    while (askedAgain) {
      askedAgain = false;
      refreshFailure.value = await refresh().then(
        () => undefined,
        (error: Error) => error.message,
      );
    }
    running = undefined;
  })();
  return running;
}

async function refresh(): Promise<void> {
  const seats = heldSeats();
  const summaries = await refreshSummaries(seats);
  const failures: unknown[] = [];
  for (const seat of seats) {
    const summary = summaries[seat.room];
    if (!summary) continue;
    await saveResults(seat, summary, { background: true }).catch((error) => failures.push(error));
  }
  if (failures.length) throw failures[0];
}

/** All the rooms, refreshed for as long as the calling screen is shown. */
export function useRooms(): OpenRoom[] {
  const refresh = () => void (rooms.peek().length && refreshRooms());
  useEffect(refresh, []);
  useRefresh(refresh);
  return rooms.value;
}

/** The rooms whose game, or offer of one, is still open. */
export const useOpenRooms = () =>
  useRooms().filter(({ game, state }) => game && IN_PLAY.includes(state));

/** The rooms that are waiting for the player, and then those whose ending they have not seen. */
export const needingALook = (all: OpenRoom[]) =>
  all.filter(({ game, sentence }) => game && sentence);
