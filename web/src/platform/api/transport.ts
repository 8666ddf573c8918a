// Calls the Python API. The transport is HTTP, until `platform/site` installs one of its own.

import { postJson } from "./http";
import type { Requests } from "./messages.gen";
import { type SendOptions, send, TIMEOUT } from "./requests";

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

/**
 * Makes a request's first attempt now, unseen. The result is `callApi` for that request, and waits
 * only for whatever is left of the attempt.
 */
export function prefetchApi<Name extends keyof Requests>(
  name: Name,
  request: Requests[Name]["request"],
): () => Promise<Requests[Name]["response"]> {
  const started = [transport(name, request, TIMEOUT)];
  // A failure is reported once somebody waits for it.
  started[0]?.catch(() => {});
  const attempt = (timeout: number) => started.pop() ?? transport(name, request, timeout);
  return () => send(attempt) as Promise<Requests[Name]["response"]>;
}
