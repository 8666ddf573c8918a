// Carries wishes to Python, and its answers back: over HTTP, unless it is given another way.

import type { Refusal, Wishes } from "./messages.gen";

/** Python understood the wish and said no, or it could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly kind: Refusal["kind"] | "unreachable",
  ) {
    super(message);
  }
}

export interface TransportResult {
  ok: boolean;
  /** A `Refusal`, unless the wish was granted. */
  body: unknown;
}

export type Transport = (name: string, request: object) => Promise<TransportResult>;

let transport: Transport = async (name, request) => {
  try {
    const response = await fetch(`api/table/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    const body = await response.json();
    if (response.ok) return { ok: true, body };
    return {
      ok: false,
      body: { error: `The server answered ${response.status}.`, ...body },
    };
  } catch {
    throw new ApiError("The server does not answer. Your game is safe.", "unreachable");
  }
};

export function setTransport(replacement: Transport): void {
  transport = replacement;
}

export async function callApi<Name extends keyof Wishes>(
  name: Name,
  request: Wishes[Name]["wish"],
): Promise<Wishes[Name]["answer"]> {
  const { ok, body } = await transport(name, request);
  if (ok) return body as Wishes[Name]["answer"];
  const { error, kind } = body as Refusal;
  throw new ApiError(error, kind ?? "unreachable");
}
