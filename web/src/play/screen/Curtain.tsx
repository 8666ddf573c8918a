import { useEffect, useRef } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";

/**
 * Asks two players at one device to pass it over. The frame shown meanwhile contains neither hand.
 */
export function Curtain({ frame, onReveal }: { frame: Frame; onReveal(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  const { name } = frame.players[frame.to_move];
  return (
    <div class={`curtain card ${frame.to_move}`}>
      <p>
        Pass the screen to <b>{name}</b>.
      </p>
      <button ref={button} type="button" class="button gold" onClick={onReveal}>
        Show {name}'s hand
      </button>
    </div>
  );
}
