// The last known state of each of this browser's online games.

import { roomSummaries } from "../../../saves/seats";
import { callLobby } from "./lobby";
import type { RoomState, Seat } from "./messages.gen";

const SEATS_A_REQUEST = 100;

/** By room. Null means that the server no longer has it. */
export type Summaries = Record<string, RoomState | null | undefined>;

export const knownSummaries = () => (roomSummaries.read() ?? {}) as Summaries;

export function rememberSummary(room: string, summary: RoomState): void {
  const known = knownSummaries();
  if (known[room]?.version === summary.version) return;
  roomSummaries.write({ ...known, [room]: summary });
}

/** The server replays a game to summarise it, so only rooms that have changed are asked for. */
export async function refreshSummaries(seats: Seat[]): Promise<Summaries> {
  const [known, fresh, options] = [knownSummaries(), {} as Summaries, { background: true }];
  for (let start = 0; start < seats.length; start += SEATS_A_REQUEST) {
    const some = seats.slice(start, start + SEATS_A_REQUEST);
    const versions = await callLobby("versions", { rooms: some.map(({ room }) => room) }, options);
    const changed = some.filter(({ room }, index) => {
      const version = versions[index];
      fresh[room] = version ? known[room] : null;
      return version && version !== known[room]?.version;
    });
    if (!changed.length) continue;
    const states = await callLobby(
      "survey",
      { seats: changed.map(({ room, token }) => ({ room, token })) },
      options,
    );
    for (const [index, { room }] of changed.entries()) fresh[room] = states[index];
  }
  if (JSON.stringify(fresh) !== JSON.stringify(known)) roomSummaries.write(fresh);
  return fresh;
}
