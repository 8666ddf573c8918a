// Calls the Python API. The transport is HTTP, until `platform/site` installs one of its own.

import { postJson } from "./http";
import type { Requests } from "./messages.gen";
import { type SendOptions, send } from "./requests";

export { ApiError } from "./errors";

/**
 * Makes one attempt, and returns the response or throws an `ApiError`. The API is stateless, so a
 * transport may choose for each attempt who answers it.
 */
export type Transport = (name: string, request: object, timeout: number) => Promise<unknown>;

export const serverTransport: Transport = (name, request, timeout) =>
  postJson(`api/table/${name}`, request, timeout);

let transport = serverTransport;

export function setTransport(replacement: Transport): void {
  transport = replacement;
}

/** Sends a request. The wait is shown, and it is retried if no answer comes. */
export function callApi<Name extends keyof Requests>(
  name: Name,
  request: Requests[Name]["request"],
  options?: SendOptions,
): Promise<Requests[Name]["response"]> {
  const response = send((timeout) => transport(name, request, timeout), options);
  return response as Promise<Requests[Name]["response"]>;
}
