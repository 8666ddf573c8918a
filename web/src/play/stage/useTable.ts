import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps, FrameOf, Points } from "../board/gameUi";
import { Speed } from "../board/speed";
import { type Transition, transition } from "../board/transition";
import { Timeline } from "./animation/timeline";
import { openStage } from "./open";
import type { Shot, Size } from "./render/camera";
import { tier } from "./render/quality";
import type { Stage } from "./stage";
import "./stage.css";

/**
 * Manages a game's objects on the stage. It is recreated when the tier changes or the context is
 * restored.
 */
export interface Director<Scene, Input> {
  /**
   * What the camera shows, in a surface of this many pixels. It is asked first, after every change
   * of size, frame or input, so it may also lay things out. The camera glides to a new shot.
   */
  shot(room: Size, frame: FrameOf<Scene>, input: Input): Shot;
  /**
   * Sets the scene for a frame, and writes into `timeline` any animation that leads to it. Earlier
   * timelines have been run to their ends. After a "move" the scene holds the frame before, and the
   * timeline calls `onScore` as it shows each point.
   */
  show(
    frame: FrameOf<Scene>,
    how: Transition,
    timeline: Timeline,
    onScore: (points: Points) => void,
  ): void;
  /** Shows the partly entered move. It is called after `show`, and whenever the input changes. */
  aim(frame: FrameOf<Scene>, input: Input): void;
}

/**
 * Mounts a game's table. It calls `onSettled`, honours `Speed` and reduced motion,
 * and renders the component again whenever `stage.project` and `stage.cover` would change.
 *
 *     const { overlay, table } = useTable((stage) => new MyDirector(stage), props);
 *     return (
 *       <div ref={overlay} class="overlay">
 *         {table && <button class="cover" style={table.stage.cover(outline)} />}
 *       </div>
 *     );
 *
 * Make geometries and materials inside `direct`, and dispose of any that are dropped in mid-game.
 */
export function useTable<Scene, Input, Game extends Director<Scene, Input>>(
  direct: (stage: Stage) => Game,
  { frame, input, onScore, onSettled }: Omit<BoardProps<Scene, Input, never>, "act">,
) {
  const speed = useContext(Speed);
  const overlay = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<{ stage: Stage; director: Game }>();
  const [restorations, setRestorations] = useState(0);
  const [, setLayouts] = useState(0);
  const live = useRef<typeof table>(undefined);
  const shown = useRef<{ frame: FrameOf<Scene>; table: typeof table }>(undefined);
  const latest = useRef({ frame, input });
  latest.current = { frame, input };

  function layOut(glides = true) {
    if (!live.current || !overlay.current) return;
    const { stage, director } = live.current;
    const { left, top, width, height } = overlay.current.getBoundingClientRect();
    const shot = director.shot({ width, height }, latest.current.frame, latest.current.input);
    if (stage.shoot(shot, { left, top, width, height }, glides)) setLayouts((count) => count + 1);
  }

  useLayoutEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    const stage = openStage(tier.value, signal, () => setRestorations((count) => count + 1));
    live.current = stage && { stage, director: direct(stage) };
    layOut();
    setTable(live.current);
    if (!stage || !overlay.current) return undefined;

    const sizes = new ResizeObserver(() => layOut());
    sizes.observe(overlay.current);
    sizes.observe(stage.canvas);
    addEventListener("scroll", () => layOut(false), { signal });
    return () => {
      sizes.disconnect();
      closing.abort();
    };
  }, [tier.value, restorations]);

  useLayoutEffect(() => {
    if (!table || table !== live.current) return;
    const { stage, director } = table;
    const before = shown.current;
    const isNew = before?.frame !== frame || before.table !== table;
    if (isNew) stage.motion.cut();
    layOut();
    if (isNew) {
      shown.current = { frame, table };
      const timeline = new Timeline();
      const rebuilt = before && before.table !== table;
      director.show(frame, rebuilt ? "jump" : transition(before?.frame, frame), timeline, onScore);
      stage.motion.play(timeline, onSettled, speed);
    }
    director.aim(frame, input);
    stage.motion.redraw();
  }, [table, frame, JSON.stringify(input)]);

  useLayoutEffect(() => {
    if (speed === Infinity) live.current?.stage.motion.finish();
  }, [speed, table, frame]);

  return { overlay, table };
}
