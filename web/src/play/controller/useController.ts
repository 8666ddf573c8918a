import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Link } from "./controller";

/** A link that stays open for as long as the screen does. */
export function useLink<Kind extends Link>(connect: () => Kind): Kind {
  const link = useMemo(connect, []);
  // A plain effect waits for a paint, and never runs on a screen that is left before one.
  useLayoutEffect(() => () => link.close(), [link]);
  return link;
}
