// The state of each of this browser's online games, for the home screen and the list of games.

import { useEffect, useState } from "preact/hooks";
import { hasServer } from "../../../platform/browser/hosting";
import { heldSeats } from "../../../saves/seats";
import { deliveries, unsent } from "./delivery";
import { knownSummaries, refreshSummaries, type Summaries } from "./summaries";
import { useRefresh } from "./useRefresh";

/** The label for each state of a game, most urgent first. */
export const LABELS = {
  yours: "Your move",
  asked: "Rematch offered",
  sending: "Sending…",
  theirs: "Their move",
  inviting: "Not joined",
  unknown: "",
  declined: "Rematch declined",
  won: "You won",
  lost: "You lost",
  drawn: "Drawn",
  gone: "No longer on the server",
};
export type State = keyof typeof LABELS;
export const OPEN: State[] = ["yours", "asked", "sending", "theirs", "inviting", "unknown"];

export function stateOf(room: string, summary: Summaries[string]): State {
  if (unsent.get(room)) return "sending";
  if (!summary) return summary === null ? "gone" : "unknown";
  if (summary.declined) return "declined";
  return summary.rematch === "asked" ? "asked" : (summary.status as State);
}

export interface OpenRoom {
  room: string;
  game: string;
  state: State;
  label: string;
  needsYou: boolean;
}

/** The games that are not over, most urgent first. They are as last known until the server answers. */
export function useOpenRooms(): OpenRoom[] {
  const [summaries, setSummaries] = useState(knownSummaries);
  const seats = () => (hasServer ? heldSeats() : []);
  // The list of games reports a failure. Here the last known state is enough.
  const refresh = () => void refreshSummaries(seats()).then(setSummaries, () => {});
  useEffect(refresh, [deliveries.value]);
  useRefresh(refresh);
  return seats()
    .flatMap(({ room }) => {
      const [game, state] = [summaries[room]?.game, stateOf(room, summaries[room])];
      const needsYou = state === "yours" || state === "asked";
      return game && OPEN.includes(state)
        ? { room, game, state, label: LABELS[state], needsYou }
        : [];
    })
    .sort((one, other) => OPEN.indexOf(one.state) - OPEN.indexOf(other.state));
}
