import type { Side } from "../board/kit";
import { Glyph } from "./Crystal";
import type { Tablet as TabletData } from "./scene.gen";
import "./tablet.css";

const COLUMNS = [-1, 0, 1];

/** A unit's slab: its name, the map of its strike, and its health. */
export function Tablet({ tablet, side }: { tablet: Omit<TabletData, "label">; side: Side }) {
  const { unit, health, strikes } = tablet;
  const back = Math.min(0, ...strikes.map(({ forward }) => forward));
  const rows = [3, 2, 1, 0].map((row) => row + back);
  return (
    <span class={`tablet ${side}`} aria-hidden="true">
      <span class="tablet-name">{unit}</span>
      <span class="tablet-map">
        {rows.flatMap((forward) =>
          COLUMNS.map((right) => {
            const strike = strikes.find((each) => each.right === right && each.forward === forward);
            return (
              <span key={`${right} ${forward}`} class={strike && "struck"}>
                {right === 0 && forward === 0 && <Glyph unit={unit} side={side} />}
                {repeat(strike?.damage ?? 0)}
              </span>
            );
          }),
        )}
      </span>
      <span class="tablet-gems">{repeat(health)}</span>
    </span>
  );
}

function repeat(count: number) {
  return Array.from({ length: count }, (_, index) => <i key={index} />);
}
