import type { Side } from "../../../play/board/gameUi";
import type { Tablet as TabletData } from "../model/scene.gen";
import { Glyph } from "./Crystal";
import "./tablet.css";

/** The cells of a tablet's map in reading order: four rows of three, with forward at the top. */
export function tabletMap({ strikes }: Pick<TabletData, "strikes">) {
  const back = Math.min(0, ...strikes.map(({ forward }) => forward));
  return [3, 2, 1, 0].flatMap((row) =>
    [-1, 0, 1].map((right) => {
      const forward = row + back;
      const strike = strikes.find((each) => each.right === right && each.forward === forward);
      return { stands: right === 0 && forward === 0, damage: strike?.damage ?? 0 };
    }),
  );
}

/** A unit's slab: its name, the map of its strike, and its health. */
export function Tablet({ tablet, side }: { tablet: Omit<TabletData, "label">; side: Side }) {
  const { unit, health } = tablet;
  return (
    <span class={`tablet ${side}`} aria-hidden="true">
      <span class="tablet-name">{unit}</span>
      <span class="tablet-map">
        {tabletMap(tablet).map(({ stands, damage }, index) => (
          <span key={index} class={damage ? "struck" : undefined}>
            {stands && <Glyph unit={unit} side={side} />}
            {repeat(damage)}
          </span>
        ))}
      </span>
      <span class="tablet-gems">{repeat(health)}</span>
    </span>
  );
}

function repeat(count: number) {
  return Array.from({ length: count }, (_, index) => <i key={index} />);
}
