import { useContext, useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { reducedMotion } from "../../platform/browser/motion";
import { play } from "../../platform/sound/player";
import { Speed } from "./speed";
import { transition } from "./transition";

/** A flat-board move's sounds and points, and its total length, with times in milliseconds. */
export interface Script {
  cues: [at: number, cue: () => void][];
  length: number;
}

/**
 * Runs a move's cues while CSS animates it on the flat board, and then calls `onSettled`.
 * Returns whether the frame's last move should be animated.
 */
export function useScript(frame: Frame, script: () => Script, onSettled: () => void): boolean {
  const shown = useRef<Frame | undefined>(undefined);
  const how = useMemo(() => transition(shown.current, frame), [frame]);
  const speed = useContext(Speed);
  const skipped = speed === Infinity;
  const animated = how === "move" && !reducedMotion.value && !skipped;

  useLayoutEffect(() => {
    shown.current = frame;
    if (skipped) return onSettled();
    if (!animated || speed === 1) return;
    const animations = document.querySelector(".surface")?.getAnimations({ subtree: true });
    for (const animation of animations ?? []) animation.playbackRate = speed;
  }, [frame, skipped]);

  useEffect(() => {
    if (skipped) return undefined;
    if (how === "deal") play("deal");
    const { cues, length } = how === "move" ? script() : { cues: [], length: 0 };
    const timers = cues.map(([at, cue]) => setTimeout(cue, at / speed));
    timers.push(setTimeout(onSettled, reducedMotion.value ? 0 : length / speed));
    return () => timers.forEach(clearTimeout);
  }, [frame, skipped]);

  return animated;
}
