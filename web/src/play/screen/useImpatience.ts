// Presses made while the player is kept waiting: each skips the wait, and none confirms a move.

import { useLayoutEffect, useRef } from "preact/hooks";
import { GESTURE_REACH, GESTURE_TIME } from "../../ui/pressGuard";

/** Milliseconds that a player needs to notice that the wait is over. */
export const REACTION_TIME = 300;

const NOT_A_PRESS = /^(Alt|Control|Meta|Shift|Tab)$/;

interface Moment {
  /** Whether the board is moving, or the move is the opponent's. */
  waiting: boolean;
  /** Whether the position is the one in which the player will move. */
  playersTurn: boolean;
  /** Whether part of a move is already chosen, so that one press could confirm it. */
  begun: boolean;
  skip(): void;
}

/** Presses of one key, or on one spot, that began during a wait and follow each other quickly. */
interface Burst {
  event: PointerEvent | KeyboardEvent;
  lastAt: number;
  playersTurn: boolean;
}

function repeats(first: Burst["event"], next: Burst["event"]): boolean {
  if ("key" in first || "key" in next) {
    return "key" in first && "key" in next && first.key === next.key;
  }
  return Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= GESTURE_REACH;
}

/** A press on a sheet, or on a control beside the board, has a purpose of its own. */
function isForBoard(event: Burst["event"]): boolean {
  if (document.querySelector("dialog[open]")) return false;
  if ("key" in event) return !NOT_A_PRESS.test(event.key);
  const target = event.target as Element;
  return !target.closest("a, button, input") || target.closest(".surface") !== null;
}

/**
 * Calls `skip` on each tap or key. Returns a function that says whether the press being handled
 * may confirm a move. It may not if it was made to skip, or is one more in a burst of such presses.
 */
export function useImpatience(moment: Moment): () => boolean {
  const latest = useRef(moment);
  const burst = useRef<Burst>(undefined);
  /** When the wait ended, unless the player ended it or has pressed since. */
  const readyAt = useRef(-Infinity);
  const ended = latest.current.waiting && !moment.waiting;
  if (ended && !burst.current?.playersTurn) readyAt.current = performance.now();
  latest.current = moment;

  useLayoutEffect(() => {
    const justReady = ({ timeStamp }: Event) => timeStamp - readyAt.current < REACTION_TIME;

    function expire({ timeStamp }: Event) {
      if (burst.current && timeStamp - burst.current.lastAt > GESTURE_TIME)
        burst.current = undefined;
    }
    function press(event: Burst["event"]) {
      expire(event);
      const { waiting, playersTurn, begun, skip } = latest.current;
      const impatient =
        waiting ||
        (begun && justReady(event)) ||
        (burst.current && repeats(burst.current.event, event));
      const counts = impatient && isForBoard(event);
      burst.current = counts ? { event, lastAt: event.timeStamp, playersTurn } : undefined;
      readyAt.current = -Infinity;
      if (counts) skip();
    }
    function release(event: Burst["event"]) {
      if (!burst.current) return;
      burst.current.lastAt = event.timeStamp;
      // A drag is deliberate, once the position that it ends in has been in view.
      const dragged = !("key" in event) && !repeats(burst.current.event, event);
      if (dragged && (burst.current.playersTurn || !justReady(event))) burst.current = undefined;
    }
    function endBurst() {
      burst.current = undefined;
      readyAt.current = -Infinity;
    }

    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    for (const type of ["pointerdown", "keydown"] as const) addEventListener(type, press, options);
    for (const type of ["pointerup", "keyup"] as const) addEventListener(type, release, options);
    // A screen reader's click has no press before it.
    addEventListener("click", expire, options);
    addEventListener("pointercancel", endBurst, options);
    return () => listeners.abort();
  }, []);

  return () => burst.current === undefined;
}
