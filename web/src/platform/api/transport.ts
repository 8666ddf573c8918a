// Calls the Python API. The transport is HTTP, unless an exported site installs its worker instead.

import { postJson } from "./http";
import type { ErrorResponse, Requests } from "./messages.gen";

/** The API rejected the request, or could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly kind: ErrorResponse["kind"] | "unreachable",
  ) {
    super(message);
  }
}

export interface TransportResult {
  ok: boolean;
  /** The response if `ok`, and otherwise an `ErrorResponse`. */
  body: unknown;
}

export type Transport = (name: string, request: object) => Promise<TransportResult>;

let transport: Transport = (name, request) =>
  postJson(`api/table/${name}`, request).catch(() => {
    throw new ApiError("The server does not answer. Your game is safe.", "unreachable");
  });

export function setTransport(replacement: Transport): void {
  transport = replacement;
}

export async function callApi<Name extends keyof Requests>(
  name: Name,
  request: Requests[Name]["request"],
): Promise<Requests[Name]["response"]> {
  const { ok, body } = await transport(name, request);
  if (ok) return body as Requests[Name]["response"];
  const { error, kind } = body as ErrorResponse;
  throw new ApiError(error, kind ?? "unreachable");
}
