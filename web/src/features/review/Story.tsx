import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Explained } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import { Marked, type MarkedCell } from "../../play/board/CellMark";
import type { Game } from "../../play/board/gameUi";
import { Sentence } from "../../play/board/Sentence";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import type { Analysis } from "./analysis";
import { Bars } from "./Graph";
import type { Navigation } from "./place";
import { StoryController } from "./storyController";
import "./story.css";

interface Shared extends Navigation {
  game: Game;
  analysis: Analysis;
}

/** One move of the game, with the coach's reason. With `better`, it shows the better move. */
export function Story({ ply, better, ...shared }: Shared & { ply?: number; better: boolean }) {
  const { game, analysis } = shared;
  const controller = useController(() => new StoryController(analysis, shared));
  useLayoutEffect(() => {
    controller.show(ply, better);
  }, [ply, better]);

  const move = controller.explained.value;
  const resting = move && controller.atRest.value;
  return (
    <Marked.Provider value={resting ? mark(game, move, controller.showsBetter.value) : undefined}>
      <Play
        game={game}
        controller={controller}
        watching
        badge={move ? `Review: ${move.title}` : "Review"}
        advice={move ? "" : "Looking through the game…"}
        panel={() => move && <Card {...shared} move={move} controller={controller} />}
      />
    </Marked.Provider>
  );
}

function mark({ ui }: Game, move: Explained, better: boolean): MarkedCell | undefined {
  const cell = ui.cellOf?.(better ? move.best : move.move);
  if (!cell) return undefined;
  if (better) return { cell, tone: "good", label: "better" };
  if (!move.mistake) return { cell, tone: "good", label: "good" };
  const label = move.name === "You" ? "you played" : "played here";
  return { cell, tone: "mistake", label };
}

type CardProps = Shared & { move: Explained; controller: StoryController };

function Card({ game, analysis, goTo, move, controller }: CardProps) {
  const { ply } = move;
  const better = controller.showsBetter.value;
  const asking = move.mistake && !better;
  const playing = controller.playing.value;
  const judged = analysis.judged.value;
  const last =
    analysis.turnsOf(ply).every((each) => judged[each]) && analysis.mistakeAfter(ply) === undefined;

  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), [move, better]);

  return (
    <section
      ref={card}
      class="ending card story"
      data-story={better ? "better" : move.mistake ? "mistake" : "good"}
      data-playing={playing}
      aria-labelledby="story-headline"
      aria-describedby="story-words"
      tabIndex={-1}
    >
      <h2 id="story-headline">{better ? "The better move" : move.headline}</h2>
      <p id="story-words">
        <Sentence ui={game.ui} parts={better ? move.remedy : move.why} frame={move.frame} />{" "}
        {better ? move.better_outcome : move.outcome}{" "}
        <span class="story-question">
          {better ? last && "That was the last mistake to look at." : move.question}
        </span>
      </p>
      <div class="story-actions">
        {asking ? (
          <Action name="try" gold onPress={() => goTo({ ply, step: "try" })}>
            Let me try
          </Action>
        ) : last ? (
          <a class="button gold" data-action="endgames" href={href("endgames", game.name)}>
            Try an endgame
          </a>
        ) : (
          <Action name="next" gold onPress={() => controller.next(ply)}>
            {controller.seeking.value ? "Looking…" : better ? "Next mistake" : "Any slips?"}
          </Action>
        )}
        <Action name="watch" onPress={() => (playing ? controller.stop() : controller.watch())}>
          {playing ? "Stop" : "Watch"}
          {!playing && <span class="story-more"> what follows</span>}
        </Action>
        {asking && (
          <Action name="better" onPress={() => goTo({ ply, step: "better" })}>
            Show me
          </Action>
        )}
        <Action name="game" onPress={() => goTo({ ply: ply + 1 })}>
          <span class="graph" aria-hidden="true">
            <Bars analysis={analysis} current={ply} />
          </span>
          <small>All moves</small>
        </Action>
      </div>
    </section>
  );
}

interface ActionProps {
  name: string;
  gold?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

function Action({ name, gold, onPress, children }: ActionProps) {
  return (
    <button
      type="button"
      class={gold ? "button gold" : "button"}
      data-action={name}
      onClick={onPress}
    >
      {children}
    </button>
  );
}
