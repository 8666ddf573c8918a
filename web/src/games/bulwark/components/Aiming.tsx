import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../../platform/sound/player";
import { type Action, aims, COMPASS, type Input } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import "./aiming.css";

const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

interface Props {
  scene: BulwarkScene;
  input: Input;
  act(action: Action): void;
}

interface RingProps extends Props {
  class: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** Eight arrows that choose a facing, either around the unit on the board or docked as a dial. */
export function Ring({ scene, input, act, class: className, style, children }: RingProps) {
  const ring = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // Also take focus from a clicked cell, or the arrow keys would not turn the unit.
    const focused = document.activeElement;
    if (ring.current?.contains(focused) || focused?.matches("[data-cell]")) {
      const chosen = ring.current?.querySelector<HTMLElement>('[aria-pressed="true"]');
      chosen?.focus({ preventScroll: true });
    }
  }, [input.facing, input.cell]);

  const options = aims(scene, input);
  if (options.length < 2) return null;
  return (
    <fieldset ref={ring} class={`ring ${className}`} style={style} aria-label="Facing">
      {children}
      {options.map((_, facing) => (
        <button
          key={facing}
          type="button"
          style={{ "--turn": `${facing * 45}deg`, "--area": POINTS[facing] }}
          data-facing={POINTS[facing]}
          data-mode={facing === input.facing ? "aim" : undefined}
          tabIndex={facing === input.facing ? 0 : -1}
          aria-label={`Face ${COMPASS[facing]}`}
          aria-pressed={facing === input.facing}
          onClick={() => act({ type: "face", facing })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            document.querySelector<HTMLElement>(".strike")?.focus();
          }}
        >
          <svg width="20" height="20" viewBox="-10 -10 20 20" aria-hidden="true">
            <path d="M0-8l7.5 14L0 2.5-7.5 6z" />
          </svg>
        </button>
      ))}
    </fieldset>
  );
}

/** The Back button, and the button that commits the move. */
export function Commit({ scene, input, act }: Props) {
  const options = aims(scene, input);
  const facing = useRef(input.facing);
  useLayoutEffect(() => {
    if (options.length > 1 && facing.current !== input.facing) play("tick");
    facing.current = input.facing;
  }, [input.facing]);

  return (
    <div class="commit">
      <button
        type="button"
        class="button gold strike"
        data-mode={options.length === 1 ? "aim" : undefined}
        disabled={options.length === 0}
        onClick={() => act({ type: "strike" })}
      >
        Strike
      </button>
      <button
        type="button"
        class="button"
        disabled={input.slot === null}
        onClick={() => act({ type: "back" })}
      >
        Back
      </button>
    </div>
  );
}
