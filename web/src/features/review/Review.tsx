import { useLayoutEffect, useMemo } from "preact/hooks";
import { amendAddress } from "../../platform/router/router";
import type { Destination } from "../../platform/router/routes";
import { read, write } from "../../platform/storage/storage";
import type { Game } from "../../play/board/gameUi";
import type { ApiCall } from "../../play/controller/apiController";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { IconButton } from "../../ui/Icon";
import { Missing } from "../history/Missing";
import { sessionOf } from "../history/open";
import { Redirect } from "../history/Redirect";
import { lastReviewed } from "../history/store/migration";
import { ReviewController } from "./controller";
import { Graph } from "./Graph";
import "./review.css";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  game: Game;
  id: string;
  ply: string;
  autoplay?: boolean;
}

/** The game with this id, after `ply` moves. With no id, it is the one last reviewed. */
export function Review(props: Props) {
  const { game, id, autoplay } = props;
  const session = useMemo(() => sessionOf(game.name, id), []);
  function latest(): Destination {
    const last = read(lastReviewed(game.name));
    return last ? [autoplay ? "watch" : "review", game.name, last] : ["home"];
  }
  if (!id) return <Redirect to={latest} />;
  return session ? <Table {...props} session={session} /> : <Missing />;
}

function Table({ game, id, ply, autoplay = false, session }: Props & { session: ApiCall<string> }) {
  const controller = useController(() => {
    const first = /^\d+$/.test(ply) ? Number(ply) : 0;
    return new ReviewController(game.name, id, session, first, autoplay);
  });
  useLayoutEffect(() => {
    write(lastReviewed(game.name), id);
    const screen = autoplay ? "watch" : "review";
    return controller.ply.subscribe((now) => {
      // A step of a replay can fall between a change of address and the change of screen.
      const here = location.hash.includes(`${screen}/${game.name}/${id}`);
      if (here) amendAddress(screen, game.name, id, now);
    });
  }, []);
  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const by = STEP_KEYS[event.key];
      const elsewhere = (event.target as Element).closest("input, dialog");
      if (by && !elsewhere && !event.altKey) controller.goTo(controller.ply.value + by);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, []);

  return (
    <Play
      game={game}
      controller={controller}
      watching
      badge={
        autoplay
          ? controller.note.value
          : `Review${controller.note.value && `: ${controller.note.value}`}`
      }
      advice={advice(controller)}
      panel={() =>
        controller.frame.value && <Controls controller={controller} autoplay={autoplay} />
      }
    />
  );
}

function advice(controller: ReviewController): string | undefined {
  const [frame, ply] = [controller.frame.value, controller.ply.value];
  if (!frame) return undefined;
  const next = controller.judged.value[ply];
  if (controller.showingBetter.value && next)
    return `Better at move ${ply + 1}: ${next.better_says}`;
  if (ply === 0) return "The deal.";
  return `Move ${ply}. ${controller.judged.value[ply - 1]?.says ?? ""} ${frame.ending?.verdict ?? ""}`;
}

function Controls({ controller, autoplay }: { controller: ReviewController; autoplay: boolean }) {
  const ply = controller.ply.value;
  const moves = controller.frames.value.length - 1;
  const step = (to: number) => (to >= 0 && to <= moves ? () => controller.goTo(to) : undefined);
  return (
    <section class="ending card review" aria-label="Review">
      {!autoplay && <Graph controller={controller} />}
      {!autoplay && (
        <p class="graph-key">
          Above the line: {controller.frame.value?.players.jade.name} ahead. Hatched: an estimate.
        </p>
      )}
      {!autoplay && <Costliest controller={controller} moves={moves} />}
      <div class="review-steps">
        <IconButton icon="back" label="Previous move" onPress={step(ply - 1)} />
        {autoplay ? (
          <button type="button" class="button" onClick={() => controller.togglePlaying()}>
            {controller.playing.value ? "Pause" : ply === moves ? "Watch again" : "Play"}
          </button>
        ) : null}
        <button
          type="button"
          class="button"
          disabled={controller.frame.value?.phase === "over"}
          onClick={() => controller.tryFromHere()}
        >
          Try from here
        </button>
        <IconButton icon="next" label="Next move" onPress={step(ply + 1)} />
      </div>
    </section>
  );
}

function Costliest({ controller, moves }: { controller: ReviewController; moves: number }) {
  const done = controller.judged.value.length;
  const mistakes = controller.costliest.value;
  const mover = (ply: number) => {
    const frame = controller.frames.value[ply];
    return frame?.players[frame.to_move].name;
  };
  return (
    <div class="costliest" data-done={done === moves}>
      {mistakes.map(({ ply, loss, exact }) => (
        <button
          key={ply}
          type="button"
          class="button stacked"
          aria-pressed={controller.showingBetter.value && controller.ply.value === ply}
          onClick={() => controller.goTo(ply, true)}
        >
          Move {ply + 1}{" "}
          <small>
            <bdi data-mover>{mover(ply)}</bdi>: cost {exact ? "" : "about "}
            {loss || "the tie-break"}
          </small>
        </button>
      ))}
      {mistakes.length === 0 && (
        <p>
          {done < moves ? `Weighing move ${done + 1} of ${moves}…` : "No better move was found."}
        </p>
      )}
    </div>
  );
}
