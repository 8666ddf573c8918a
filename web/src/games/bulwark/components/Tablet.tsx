import type { Side } from "../../../play/board/gameUi";
import type { Tablet as TabletData } from "../model/scene.gen";
import { MOST_GEMS, tabletMap } from "../model/tabletMap";
import { Glyph } from "./Crystal";
import "./tablet.css";

/** A unit's slab: its name, the map of its strike, and its health. `--tablet` sets its width. */
export function Tablet({ tablet, side }: { tablet: Omit<TabletData, "label">; side: Side }) {
  const { unit, health } = tablet;
  const { columns, scale, studded, cells } = tabletMap(tablet);
  return (
    <span class={`tablet ${side}`} aria-hidden="true">
      <span class="tablet-name">{unit}</span>
      <span class="tablet-map" style={{ "--columns": columns, "--scale": scale }}>
        {cells.map(({ stands, damage }, index) => (
          <span key={index} class={damage || stands ? "used" : undefined}>
            {stands && <Glyph unit={unit} side={side} />}
            {studded ? repeat(damage) : damage || null}
          </span>
        ))}
      </span>
      <span class="tablet-gems">
        {repeat(health > MOST_GEMS ? 1 : health)}
        {health > MOST_GEMS && health}
      </span>
    </span>
  );
}

function repeat(count: number) {
  return Array.from({ length: count }, (_, index) => <i key={index} />);
}
