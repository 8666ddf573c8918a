import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { reducedMotion } from "../../platform/browser/motion";
import type { Points } from "../board/gameUi";
import { transition } from "../board/transition";
import type { GameController } from "../controller/controller";

/** Milliseconds before the opponent replies. After a move, there is a caption to be read. */
export const PAUSE = { move: 750, other: 350 };
/** How many times faster a move plays when the player has seen it in an earlier try. */
export const SEEN_SPEED = 5;

/**
 * Follows the board as it animates a frame, so that the rest of the screen gives nothing away, and
 * then lets the controller proceed, unless it is `held`.
 */
export function usePlayback(controller: GameController, held: boolean) {
  const frame = controller.frame.value;
  const [, render] = useState({});
  const latest = useRef<Frame>(undefined);
  // Each frame has its own state, so a late call from an animation that was cut short is harmless.
  const state = useMemo(() => {
    const previous = latest.current;
    latest.current = frame;
    const how = frame && transition(previous, frame);
    return {
      before: how === "move" ? previous : undefined,
      speed: how === "move" && controller.wasSeen?.() ? SEEN_SPEED : 1,
      points: { jade: 0, garnet: 0 },
      // A result stays up, with any sheet that it has opened, when its game is sent again.
      settled: how === "same" && !!frame?.ending && !!previous?.ending,
      proceeded: false,
    };
  }, [frame]);
  const { before, speed, points, settled } = state;

  useLayoutEffect(() => {
    if (!settled || held || state.proceeded) return undefined;
    const pause = reducedMotion.value ? 0 : before ? PAUSE.move : PAUSE.other;
    const timer = setTimeout(() => {
      state.proceeded = true;
      controller.proceed();
    }, pause / speed);
    return () => clearTimeout(timer);
  }, [state, settled, held, speed]);

  const playing = before !== undefined && !settled;
  const counted = (side: keyof Points, { players }: Frame) => ({
    ...players[side],
    score: players[side].score + points[side],
  });
  return {
    /** The frame before this one, if one move led from it to this one. */
    before,
    /** Whether a move is being animated. */
    playing,
    /** Whether the board has finished animating this frame, however it came about. */
    settled,
    speed,
    /** For the scoreboard: while a move plays, the score before it plus the points shown so far. */
    scored: playing
      ? { ...before, players: { jade: counted("jade", before), garnet: counted("garnet", before) } }
      : frame,
    /** Ends this frame's animation, and the pause after it. */
    skip() {
      state.speed = Infinity;
      render({});
    },
    onScore({ jade = 0, garnet = 0 }: Points) {
      points.jade += jade;
      points.garnet += garnet;
      render({});
    },
    onSettled() {
      state.settled = true;
      render({});
    },
  };
}

export type Playback = ReturnType<typeof usePlayback>;
