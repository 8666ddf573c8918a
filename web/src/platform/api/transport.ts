// Carries wishes to Python, and its answers back: over HTTP, unless it is given another way.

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

export interface Carried {
  granted: boolean;
  /** A `Refusal`, unless the wish was granted. */
  answer: unknown;
}

export type Carrier = (name: string, wish: object) => Promise<Carried>;

let carry: Carrier = async (name, wish) => {
  try {
    const response = await fetch(`api/table/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wish),
    });
    const answer = await response.json();
    if (response.ok) return { granted: true, answer };
    return {
      granted: false,
      answer: { error: `The server answered ${response.status}.`, ...answer },
    };
  } catch {
    throw new Refused("The server does not answer. Your game is safe.", "unreachable");
  }
};

export function carryBy(carrier: Carrier): void {
  carry = carrier;
}

export async function ask<Name extends keyof Wishes>(
  name: Name,
  wish: Wishes[Name]["wish"],
): Promise<Wishes[Name]["answer"]> {
  const { granted, answer } = await carry(name, wish);
  if (granted) return answer as Wishes[Name]["answer"];
  const { error, kind } = answer as Refusal;
  throw new Refused(error, kind ?? "unreachable");
}
