// HTTP requests for online play: invitations, room states and records.

import { postJson } from "../../../platform/api/http";
import type { Requests } from "./messages.gen";

/** A failed lobby request. Unless it is `final`, a retry may succeed. */
export class LobbyError extends Error {
  constructor(
    message: string,
    readonly final: boolean,
  ) {
    super(message);
  }
}

export async function callLobby<Name extends keyof Requests>(
  name: Name,
  request: Requests[Name]["request"],
): Promise<Requests[Name]["response"]> {
  const { ok, status, body } = await postJson(`api/online/${name}`, request).catch(() => {
    throw new LobbyError("The server does not answer.", false);
  });
  if (ok) return body as Requests[Name]["response"];
  throw new LobbyError((body as { error: string }).error, status === 400 || status === 404);
}
