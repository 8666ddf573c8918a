// The last known state of each of this browser's online games.

import { roomSummaries } from "../../../saves/seats";
import { callLobby, inRequests } from "./lobby";
import type { RoomState, Seat } from "./messages.gen";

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
  const [before, fresh, options] = [knownSummaries(), {} as Summaries, { background: true }];
  for (const some of inRequests(seats)) {
    const versions = await callLobby("versions", { rooms: some.map(({ room }) => room) }, options);
    const changed = some.filter(({ room }, index) => {
      const version = versions[index];
      fresh[room] = version ? before[room] : null;
      return version && version !== before[room]?.version;
    });
    if (!changed.length) continue;
    const states = await callLobby("survey", { seats: changed }, options);
    for (const [index, { room }] of changed.entries()) fresh[room] = states[index];
  }
  // What a table or a delivery stored meanwhile is at least as new.
  const now = knownSummaries();
  for (const [room, summary] of Object.entries(now)) {
    if (summary?.version !== before[room]?.version) fresh[room] = summary;
  }
  if (JSON.stringify(fresh) !== JSON.stringify(now)) roomSummaries.write(fresh);
  return fresh;
}
