import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameController } from "./controller";

/** Creates a controller when the screen mounts, and closes it when the screen unmounts. */
export function useController<Kind extends GameController>(connect: () => Kind): Kind {
  const controller = useMemo(connect, []);
  // `useEffect` runs after a paint, so it would miss a screen that unmounts before its first one.
  useLayoutEffect(() => () => controller.close(), [controller]);
  return controller;
}
