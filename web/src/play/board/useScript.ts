import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { reducedMotion } from "../../platform/browser/motion";
import { play } from "../../platform/sound/player";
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

  useEffect(() => {
    shown.current = frame;
    if (how === "deal") play("deal");
    const { cues, length } = how === "move" ? script() : { cues: [], length: 0 };
    const timers = cues.map(([at, cue]) => setTimeout(cue, at));
    timers.push(setTimeout(onSettled, reducedMotion.value ? 0 : length));
    return () => timers.forEach(clearTimeout);
  }, [frame]);

  return how === "move" && !reducedMotion.value;
}
