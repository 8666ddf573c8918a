// Asks the server about games that are not open on this screen.

import type { Wishes } from "./messages.gen";

/** The server said no. A refusal that is not `final` may pass if it is asked again. */
export class LobbyError extends Error {
  constructor(
    message: string,
    readonly final: boolean,
  ) {
    super(message);
  }
}

export async function callLobby<Name extends keyof Wishes>(
  name: Name,
  request: Wishes[Name]["wish"],
): Promise<Wishes[Name]["answer"]> {
  const headers = { "Content-Type": "application/json" };
  const init = { method: "POST", headers, body: JSON.stringify(request) };
  const [response, data] = await fetch(`api/online/${name}`, init)
    .then(async (arrived) => [arrived, await arrived.json()] as const)
    .catch(() => {
      throw new LobbyError("The server does not answer.", false);
    });
  if (response.ok) return data;
  const message = data?.error ?? `The server answered ${response.status}.`;
  throw new LobbyError(message, response.status === 400 || response.status === 404);
}
