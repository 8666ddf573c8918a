export interface HttpResult {
  ok: boolean;
  status: number;
  /** The parsed JSON. After an error status, it always has an `error` message. */
  body: unknown;
}

/** POST a JSON request. Rejects if the server cannot be reached, or does not respond with JSON. */
export async function postJson(path: string, request: object): Promise<HttpResult> {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  const { ok, status } = response;
  const body = await response.json();
  return { ok, status, body: ok ? body : { error: `The server answered ${status}.`, ...body } };
}
