import { useLayoutEffect } from "preact/hooks";
import { redirect } from "../../platform/router/router";
import type { Destination } from "../../platform/router/routes";

/** Sends an address that names no particular game on to one that does. */
export function Redirect({ to }: { to: () => Destination }) {
  useLayoutEffect(() => redirect(...to()), []);
  return null;
}
