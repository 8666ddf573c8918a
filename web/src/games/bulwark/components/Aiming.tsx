import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../../platform/sound/player";
import { hasFacing } from "../model/describe";
import {
  type Action,
  aims,
  COMPASS,
  chosenUnit,
  currentAim,
  type Input,
  type Victims,
  victims,
} from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import "./aiming.css";

const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const HITS: Record<Victims, string> = {
  enemy: "hits an enemy",
  friend: "hits your own",
  both: "hits an enemy and your own",
  nothing: "hits nothing",
};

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
      {options.map(victims).map((hits, facing) => (
        <button
          key={facing}
          type="button"
          style={{ "--turn": `${facing * 45}deg`, "--area": POINTS[facing] }}
          data-facing={POINTS[facing]}
          data-hits={hits}
          data-mode={facing === input.facing ? "aim" : undefined}
          tabIndex={facing === input.facing ? 0 : -1}
          aria-label={`Face ${COMPASS[facing]}: ${HITS[hits]}`}
          aria-pressed={facing === input.facing}
          onClick={() => act({ type: "face", facing })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            document.querySelector<HTMLElement>(".strike")?.focus();
          }}
        >
          <svg width="32" height="32" viewBox="-16 -16 32 32" aria-hidden="true">
            <circle class="chosen" r="18" />
            {(hits === "friend" || hits === "both") && (
              <rect x="-12" y="-12" width="24" height="24" rx="2" />
            )}
            {(hits === "enemy" || hits === "both") && (
              <circle class="enemy" r={hits === "both" ? 10 : 12.5} />
            )}
            <path d="M0-8l6.5 13L0 2-6.5 5z" />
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

  const aim = currentAim(scene, input);
  const hitsOwn = aim?.marks.some(({ hits }) => hits === "friend");
  return (
    <div class="commit">
      <button
        type="button"
        class="button gold stacked strike"
        data-hits={aim && victims(aim)}
        data-mode={options.length === 1 ? "aim" : undefined}
        disabled={options.length === 0}
        onClick={() => act({ type: "strike" })}
      >
        {hasFacing(scene, chosenUnit(scene, input) ?? "") ? "Strike" : "Place"}
        {hitsOwn && <small>Hits your own!</small>}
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
