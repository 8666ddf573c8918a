import { useLayoutEffect } from "preact/hooks";
import { redirect } from "./router";
import type { Destination } from "./routes";

/** Sends the player on to another address, and leaves this one out of the history. */
export function Redirect({ to }: { to: () => Destination }) {
  useLayoutEffect(() => redirect(...to()), []);
  return null;
}
