import type { ErrorResponse } from "./messages.gen";

/**
 * Besides Python's own kinds: "missing" is a 404, "unreachable" is retried automatically, and
 * "failed" is retried only if the player asks.
 */
export type ErrorKind = ErrorResponse["kind"] | "missing" | "unreachable" | "failed";

/** A request was rejected, or got no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly kind: ErrorKind,
  ) {
    super(message);
  }
}

/** An error as a screen shows it. */
export interface RetryableError {
  message: string;
  /** Absent where the same request would only be rejected again. */
  retry?: () => void;
  /** Whether it is being retried anyway, so that `retry` only cuts the wait short. */
  automatic?: boolean;
}

export const retryLabel = (error: RetryableError) => (error.automatic ? "Try now" : "Try again");

export function isKind(error: unknown, ...kinds: ErrorKind[]): error is ApiError {
  return error instanceof ApiError && kinds.includes(error.kind);
}

/** Whether the request itself was rejected, so that repeating it cannot help. */
export const isFinal = (error: unknown): boolean =>
  isKind(error, "refused", "unreadable", "missing");

export function retryable(error: Error, retry: () => void): RetryableError {
  return { message: error.message, retry: isFinal(error) ? undefined : retry };
}
