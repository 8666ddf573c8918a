// Carries wishes to Python, and its answers back.

import type { Refusal, Wishes } from "./messages.gen";

/** Python understood the wish and said no, or it could not be reached. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly kind: Refusal["kind"] | "unreachable",
  ) {
    super(message);
  }
}

export async function ask<Name extends keyof Wishes>(
  name: Name,
  wish: Wishes[Name]["wish"],
): Promise<Wishes[Name]["answer"]> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`api/table/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wish),
    });
    answer = await response.json();
  } catch {
    throw new Refused("The server does not answer. Your game is safe.", "unreachable");
  }
  if (response.ok) return answer as Wishes[Name]["answer"];
  const { error, kind } = answer as Partial<Refusal>;
  throw new Refused(error ?? `The server answered ${response.status}.`, kind ?? "unreachable");
}
