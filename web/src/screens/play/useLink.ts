import { useEffect, useMemo } from "preact/hooks";
import type { Link } from "../../link/link";

/** A link that stays open for as long as the screen does. */
export function useLink<Kind extends Link>(connect: () => Kind): Kind {
  const link = useMemo(connect, []);
  useEffect(() => () => link.close(), [link]);
  return link;
}
