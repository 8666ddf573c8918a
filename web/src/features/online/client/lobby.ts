// HTTP requests for online play: invitations, room states and records.

import { postJson } from "../../../platform/api/http";
import { type SendOptions, send } from "../../../platform/api/requests";
import { inBatches } from "../../../saves/merging";
import type { Requests, Seat } from "./messages.gen";

/** Sends a request, like `callApi`. Every lobby request is safe to repeat. */
export function callLobby<Name extends keyof Requests>(
  name: Name,
  request: Requests[Name]["request"],
  options?: SendOptions,
): Promise<Requests[Name]["response"]> {
  const response = send((timeout) => postJson(`api/online/${name}`, request, timeout), options);
  return response as Promise<Requests[Name]["response"]>;
}

const SEATS_A_REQUEST = 100;

/** The seats in groups that the server takes at once, with nothing but their rooms and tokens. */
export function inRequests(seats: Seat[]): Seat[][] {
  const bare = seats.map(({ room, token }) => ({ room, token }));
  return [...inBatches(bare, SEATS_A_REQUEST)];
}
