// Tracks where the near side's tablets lie. Each slides to its spot, and a new one enters from off
// screen.

import type { Side } from "../../../../play/board/gameUi";
import type { Input } from "../../model/input";
import type { BulwarkScene, Tablet } from "../../model/scene.gen";
import type { Layout, Spot } from "./layout";
import { eased } from "./pose";

interface Held {
  side: Side;
  face?: Tablet;
  slot: number;
  /** Unset until the tablet is first placed. */
  now?: Spot & { lift: number };
}

/** An offset in pixels that is large enough to move a tablet off screen. */
const AWAY = 560;

export class Hands {
  held: Held[] = [];

  /** With `afterMove`, the tablet just played has left and the rest stay. */
  take(scene: BulwarkScene, side: Side, afterMove: boolean): void {
    const { last, holder } = scene;
    const before = this.held;
    const played = before.findIndex(
      (old) => old.side === last?.side && (!old.face || old.face.unit === last.unit),
    );
    if (afterMove && played >= 0) before.splice(played, 1);
    this.held = Array.from({ length: scene.hand_sizes[side] }, (_, slot) => {
      const face = side === holder ? scene.tablets[scene.hand[slot] ?? ""] : undefined;
      const same = before.findIndex((old) => old.side === side && old.face?.unit === face?.unit);
      return { side, face, slot, now: same < 0 ? undefined : before.splice(same, 1)[0]?.now };
    });
  }

  /** Moves each tablet towards its spot. Returns whether any is still moving. */
  slide(milliseconds: number, layout: Layout, input: Input): boolean {
    let moving = false;
    for (const tablet of this.held) {
      const home = layout.hand(tablet.slot);
      const away = { ...home, y: home.y + AWAY, lift: 0 };
      const spot = handSpot(layout, input, tablet.slot);
      const lift = Number(tablet.slot === input.slot);
      const goal = spot && !layout.bare ? { ...spot, lift } : away;
      tablet.now ??= { ...away };
      for (const key of ["x", "y", "width", "lift"] as const) {
        tablet.now[key] = eased(
          tablet.now[key],
          goal[key],
          milliseconds,
          key === "lift" ? 0.02 : 0.5,
        );
        moving ||= tablet.now[key] !== goal[key];
      }
    }
    return moving;
  }
}

/** The spot for a tablet in the player's hand. It has none while the dial takes its place. */
export function handSpot(layout: Layout, input: Input, slot: number): Spot | undefined {
  if (!layout.docked || layout.compact || input.cell === null) return layout.hand(slot);
  return slot === input.slot ? layout.aside : undefined;
}
