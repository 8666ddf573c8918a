import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../../platform/sound/player";
import { Button } from "../../../ui/Button";
import { briefOf } from "../model/brief";
import { hasFacing } from "../model/describe";
import { effectOf } from "../model/effect";
import { type Action, aims, COMPASS, chosenUnit, currentAim, type Input } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import { EffectShapes } from "./Marks";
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

function canTurn(scene: BulwarkScene, input: Input): boolean {
  return aims(scene, input).length > 1 && !scene.hides?.includes("facings");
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
  if (!canTurn(scene, input)) return null;
  return (
    <fieldset ref={ring} class={`ring ${className}`} style={style} aria-label="Facing">
      {children}
      {options.map(({ marks }, facing) => (
        <button
          key={facing}
          type="button"
          style={{ "--turn": `${facing * 45}deg`, "--area": POINTS[facing] }}
          data-facing={POINTS[facing]}
          data-enemy={effectOf(marks).enemy}
          data-friend={effectOf(marks).friend}
          data-mode={facing === input.facing ? "aim" : undefined}
          tabIndex={facing === input.facing ? 0 : -1}
          aria-label={`Face ${COMPASS[facing]}. ${briefOf(marks)}`}
          aria-pressed={facing === input.facing}
          onClick={() => act({ type: "face", facing })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            document.querySelector<HTMLElement>(".strike")?.focus();
          }}
        >
          <svg class="effect" width="32" height="32" viewBox="-50 -50 100 100" aria-hidden="true">
            <circle class="chosen" r="59" />
            <EffectShapes effect={effectOf(marks)} />
            <path d="M0-23L18 15 0 6-18 15z" />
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
  const { friend } = effectOf(aim?.marks ?? []);
  return (
    <div class="commit">
      <Button
        gold
        stacked
        class="strike"
        data-friend={friend}
        data-mode={aim && !canTurn(scene, input) ? "aim" : undefined}
        disabled={options.length === 0}
        onClick={() => act({ type: "strike" })}
      >
        {hasFacing(scene, chosenUnit(scene, input) ?? "") ? "Strike" : "Place"}
        {friend !== "none" && <small>Hits your own!</small>}
      </Button>
      <Button disabled={input.slot === null} onClick={() => act({ type: "back" })}>
        Back
      </Button>
    </div>
  );
}
