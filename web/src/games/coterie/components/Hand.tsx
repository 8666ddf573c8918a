import type { ComponentChildren, CSSProperties } from "preact";
import { type Action, type Input, playable } from "../model/input";
import type { HandTile } from "../model/scene.gen";

interface TileLook {
  class?: string;
  style?: CSSProperties;
  content?: ComponentChildren;
}

interface Props {
  tiles: (HandTile | null)[];
  label: string;
  class: string;
  input: Input;
  act(action: Action): void;
  look(tile: HandTile, slot: number): TileLook;
  /** Called as a tile is dragged, and when it is released. */
  onDrag?(pointer?: PointerEvent): void;
  /** Called when the mouse enters or leaves a playable tile. */
  onPoint?(tile?: number): void;
}

/** How far a pointer goes, in pixels, before a press becomes a drag. */
const SLOP = 8;

function cellAt({ clientX, clientY }: PointerEvent): string | null {
  const under = document.elementsFromPoint(clientX, clientY);
  return under.find((each) => each.hasAttribute("data-cell"))?.getAttribute("data-cell") ?? null;
}

/** Follows a pointer from a tile in the hand, and places the tile if it is let go over a cell. */
function drag(start: PointerEvent, act: Props["act"], onDrag: Props["onDrag"]): void {
  const listeners = new AbortController();
  let moved = false;
  function follow(event: PointerEvent) {
    if (event.pointerId !== start.pointerId) return;
    moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP;
    if (event.type !== "pointermove") listeners.abort();
    if (!moved) return;
    onDrag?.(event.type === "pointermove" ? event : undefined);
    const cell = event.type === "pointercancel" ? null : cellAt(event);
    act(cell && event.type === "pointerup" ? { type: "place", cell } : { type: "hover", cell });
  }
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, follow, { signal: listeners.signal });
  }
}

/** One side's tiles, as buttons that can be pressed or dragged. */
export function Hand({ tiles, label, class: className, input, act, look, onDrag, onPoint }: Props) {
  const first = tiles.find(playable);
  return (
    <fieldset class={className} aria-label={label}>
      {tiles.map((tile, slot) => {
        if (!tile) return <span key={`gap ${slot}`} class="hand-gap" />;
        const { class: shape = "", style, content } = look(tile, slot);
        return (
          <button
            key={tile.id}
            type="button"
            class={`hand-tile ${shape}`}
            style={style}
            data-piece={tile.notches.join("")}
            data-mode={tile === first ? "piece" : undefined}
            aria-label={tile.label}
            aria-pressed={tile.id === input.tile}
            aria-disabled={!playable(tile)}
            onClick={(event) => event.detail === 0 && act({ type: "pick", tile: tile.id })}
            onPointerEnter={(event) =>
              event.pointerType === "mouse" && playable(tile) && onPoint?.(tile.id)
            }
            onPointerLeave={() => onPoint?.()}
            onPointerDown={(event) => {
              // A tile that is picked before its turn is in hand when the turn comes.
              if (event.button !== 0 || (!playable(tile) && input.tile !== null)) return;
              act({ type: "pick", tile: tile.id });
              drag(event, act, onDrag);
            }}
          >
            {content}
          </button>
        );
      })}
    </fieldset>
  );
}
