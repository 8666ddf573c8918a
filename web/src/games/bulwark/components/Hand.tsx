import type { ComponentChildren, CSSProperties } from "preact";
import type { Action, Input } from "../model/input";
import type { BulwarkScene, Tablet } from "../model/scene.gen";

interface Props {
  scene: BulwarkScene;
  class: string;
  input: Input;
  act(action: Action): void;
  look(
    tablet: Tablet,
    slot: number,
  ): { class?: string; style?: CSSProperties; content?: ComponentChildren };
}

/** The units that lie face up, as buttons. */
export function Hand({ scene, class: className, input, act, look }: Props) {
  return (
    <fieldset class={className} aria-label="Your hand">
      {scene.hand.map((unit, slot) => {
        const tablet = scene.tablets[unit] as Tablet;
        const { class: extra = "", style, content } = look(tablet, slot);
        return (
          <button
            key={slot}
            type="button"
            class={`hand-tablet ${extra}`}
            style={style}
            data-piece={unit}
            data-mode={slot === 0 ? "piece" : undefined}
            aria-label={`${unit}. ${tablet.label}`}
            aria-pressed={slot === input.slot}
            aria-disabled={!scene.aims[unit]}
            onClick={() => act({ type: "pick", slot })}
          >
            {content}
          </button>
        );
      })}
    </fieldset>
  );
}
