import { useMemo, useRef, useState } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import type { Points } from "../board/gameUi";
import { transition } from "../board/transition";

/**
 * Follows the board as it animates a frame, so that the rest of the screen gives nothing away.
 * While a move plays, `players` holds the score before it, plus the points that the board has shown.
 */
export function usePlayback(frame: Frame | undefined) {
  const [, render] = useState({});
  const latest = useRef<Frame>(undefined);
  // Each frame has its own state, so a late call from an animation that was cut short is harmless.
  const state = useMemo(() => {
    const previous = latest.current;
    latest.current = frame;
    const before = frame && transition(previous, frame) === "move" ? previous : undefined;
    // A result stays up, with any sheet that it has opened, when its game is sent again.
    const settled = !!frame?.ending && !!previous?.ending && transition(previous, frame) === "same";
    return { before, points: { jade: 0, garnet: 0 }, settled };
  }, [frame]);

  const { before, points, settled } = state;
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
    /** The frame for the scoreboard to show. */
    scored: playing
      ? { ...before, players: { jade: counted("jade", before), garnet: counted("garnet", before) } }
      : frame,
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
