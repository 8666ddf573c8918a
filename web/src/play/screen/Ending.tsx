import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ending as Result } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import { play } from "../../platform/sound/player";
import type { Game } from "../board/gameUi";
import type { Offers } from "../controller/controller";
import "./ending.css";

/** Who won and why. It stands beside the final board, never over it. */
export function Ending({ ending, children }: { ending: Result; children: ComponentChildren }) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    play(ending.mood);
    panel.current?.focus();
  }, []);
  return (
    <section
      ref={panel}
      class={`ending card ${ending.mood}`}
      aria-labelledby="verdict"
      tabIndex={-1}
    >
      <h2>{ending.headline}</h2>
      <p id="verdict">{ending.verdict}</p>
      {children}
    </section>
  );
}

export function UsualActions({ game, offers }: { game: Game; offers: Offers }) {
  return (
    <div class="ending-actions">
      {offers.rematch && (
        <button type="button" class="button gold stacked" onClick={offers.rematch}>
          Rematch <small>seats swapped</small>
        </button>
      )}
      {offers.restart && (
        <button type="button" class="button gold stacked" onClick={offers.restart}>
          Again <small>the same deal</small>
        </button>
      )}
      {offers.review && (
        <button type="button" class="button" onClick={offers.review}>
          Review
        </button>
      )}
      <a class="button" href={href("new", game.name)}>
        New game
      </a>
    </div>
  );
}
