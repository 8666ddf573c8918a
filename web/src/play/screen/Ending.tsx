import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ending as Result } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import { play } from "../../platform/sound/player";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/emblems/Emblem";
import type { Game } from "../board/gameUi";
import type { GameActions } from "../controller/controller";
import { Ornament, Sparks } from "./Ornament";
import "./ending.css";
import "./outcomes.css";

/** The result panel. It sits beside the final board and never covers it. */
export function Ending({ ending, children }: { ending: Result; children: ComponentChildren }) {
  const outcome = ending.mood;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    play(outcome);
    panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={panel}
      class={`ending card ${outcome}`}
      data-ending
      data-outcome={outcome}
      aria-labelledby="verdict"
      tabIndex={-1}
    >
      <div class="headline">
        <Ornament outcome={outcome} />
        <h2>{ending.headline}</h2>
        <Ornament outcome={outcome} />
      </div>
      {outcome === "win" && <Sparks />}
      <p id="verdict">{ending.verdict}</p>
      {children}
    </section>
  );
}

/** Two ways on, and the review. */
export function DefaultActions({ game, actions }: { game: Game; actions: GameActions }) {
  return (
    <div class="ending-actions">
      {actions.climb && (
        <Button gold action="climb" onClick={actions.climb.start}>
          <Emblem opponent={actions.climb.title} /> Face the {actions.climb.title}
          {actions.climb.again && " again"}
        </Button>
      )}
      {actions.rematch && (
        <Button
          gold={!actions.climb}
          stacked={!actions.climb}
          action="rematch"
          onClick={actions.rematch}
        >
          {actions.climb?.again ? "Swap seats" : "Rematch"}{" "}
          {!actions.climb && <small>seats swapped</small>}
        </Button>
      )}
      {actions.restart && (
        <Button gold stacked onClick={actions.restart}>
          Again <small>the same deal</small>
        </Button>
      )}
      {actions.review && <Button onClick={actions.review}>Review</Button>}
      {!(actions.climb && actions.rematch) && (
        <Button href={href("ladder", game.name)}>New game</Button>
      )}
    </div>
  );
}
