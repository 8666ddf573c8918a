// Asks the server about games that are not open on this screen.

import type { Wishes } from "./messages.gen";

/** The server said no. A refusal that is not `final` may pass if it is asked again. */
export class Declined extends Error {
  constructor(
    message: string,
    readonly final: boolean,
  ) {
    super(message);
  }
}

export async function askLobby<Name extends keyof Wishes>(
  name: Name,
  wish: Wishes[Name]["wish"],
): Promise<Wishes[Name]["answer"]> {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(wish) };
  const [response, answer] = await fetch(`api/online/${name}`, request)
    .then(async (arrived) => [arrived, await arrived.json()] as const)
    .catch(() => {
      throw new Declined("The server does not answer.", false);
    });
  if (response.ok) return answer;
  const message = answer?.error ?? `The server answered ${response.status}.`;
  throw new Declined(message, response.status === 400 || response.status === 404);
}
