import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameController } from "./controller";

/** A link that stays open for as long as the screen does. */
export function useController<Kind extends GameController>(connect: () => Kind): Kind {
  const controller = useMemo(connect, []);
  // A plain effect waits for a paint, and never runs on a screen that is left before one.
  useLayoutEffect(() => () => controller.close(), [controller]);
  return controller;
}
