import { editionHeaders, reportOutdated } from "./edition";
import { ApiError, type ErrorKind } from "./errors";
import type { ErrorResponse } from "./messages.gen";

/** The server has been upgraded since it sent this page. */
const OUTDATED = 409;

/** Cloudflare has statuses of its own, from 520 to 530, for a server that it cannot reach. */
const isServerDown = (status: number) =>
  [502, 503, 504].includes(status) || (status >= 520 && status <= 530);

function kindOf(status: number): ErrorKind {
  if (status === 408 || status === OUTDATED || isServerDown(status)) return "unreachable";
  if (status === 404) return "missing";
  return status === 429 || status >= 500 ? "failed" : "refused";
}

/** POSTs JSON once, and returns the JSON response. Every failure is an `ApiError`. */
export async function postJson(path: string, request: object, timeout: number): Promise<unknown> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...editionHeaders() },
      body: JSON.stringify(request),
      signal: abort.signal,
    });
    text = await response.text();
  } catch {
    throw new ApiError("The server is not answering.", "unreachable");
  } finally {
    clearTimeout(timer);
  }
  if (response.status === OUTDATED) reportOutdated();
  return parse(response, text);
}

function parse({ ok, status }: Response, text: string): unknown {
  let body: Partial<ErrorResponse> | null;
  try {
    body = JSON.parse(text);
  } catch {
    // A proxy or a Wi-Fi sign-in page answered, so the request has not been judged.
    const kind = ok || kindOf(status) === "unreachable" ? "unreachable" : "failed";
    throw new ApiError(`The server's answer could not be read (status ${status}).`, kind);
  }
  if (ok) return body;
  const kind = status === 400 ? (body?.kind ?? "refused") : kindOf(status);
  throw new ApiError(body?.error ?? `The server answered ${status}.`, kind);
}
