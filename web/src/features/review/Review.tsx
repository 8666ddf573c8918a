import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../play/board/gameUi";
import { useLink } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { IconButton } from "../../ui/Icon";
import { ReviewLink } from "./controller";
import { Graph } from "./Graph";
import "./review.css";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Review({ game, autoplay = false }: { game: Game; autoplay?: boolean }) {
  const link = useLink(() => new ReviewLink(game.name, autoplay));
  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const by = STEP_KEYS[event.key];
      const elsewhere = (event.target as Element).closest("input, dialog");
      if (by && !elsewhere && !event.altKey) link.goTo(link.ply.value + by);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, []);

  return (
    <Play
      game={game}
      link={link}
      watching
      badge={autoplay ? link.note.value : `Review${link.note.value && `: ${link.note.value}`}`}
      advice={advice(link)}
      panel={() => link.frame.value && <Controls link={link} autoplay={autoplay} />}
    />
  );
}

function advice(link: ReviewLink): string | undefined {
  const [frame, ply] = [link.frame.value, link.ply.value];
  if (!frame) return undefined;
  const next = link.judged.value[ply];
  if (link.showingBetter.value && next) return `Better at move ${ply + 1}: ${next.better_says}`;
  if (ply === 0) return "The deal.";
  return `Move ${ply}. ${link.judged.value[ply - 1]?.says ?? ""} ${frame.ending?.verdict ?? ""}`;
}

function Controls({ link, autoplay }: { link: ReviewLink; autoplay: boolean }) {
  const ply = link.ply.value;
  const moves = link.frames.value.length - 1;
  const step = (to: number) => (to >= 0 && to <= moves ? () => link.goTo(to) : undefined);
  return (
    <section class="ending card review" aria-label="Review">
      {!autoplay && <Graph link={link} />}
      {!autoplay && (
        <p class="graph-key">
          Above the line: {link.frame.value?.players.jade.name} ahead. Hatched: an estimate.
        </p>
      )}
      {!autoplay && <Costliest link={link} moves={moves} />}
      <div class="review-steps">
        <IconButton icon="back" label="Previous move" onPress={step(ply - 1)} />
        {autoplay ? (
          <button type="button" class="button" onClick={() => link.togglePlaying()}>
            {link.playing.value ? "Pause" : ply === moves ? "Watch again" : "Play"}
          </button>
        ) : null}
        <button
          type="button"
          class="button"
          disabled={link.frame.value?.phase === "over"}
          onClick={() => link.tryFromHere()}
        >
          Try from here
        </button>
        <IconButton icon="next" label="Next move" onPress={step(ply + 1)} />
      </div>
    </section>
  );
}

function Costliest({ link, moves }: { link: ReviewLink; moves: number }) {
  const done = link.judged.value.length;
  const slips = link.costliest.value;
  return (
    <div class="costliest" data-done={done === moves}>
      {slips.map(({ ply, loss, exact }) => (
        <button
          key={ply}
          type="button"
          class="button stacked"
          aria-pressed={link.showingBetter.value && link.ply.value === ply}
          onClick={() => link.goTo(ply, true)}
        >
          Move {ply + 1}{" "}
          <small>
            cost {exact ? "" : "about "}
            {loss || "the tie-break"}
          </small>
        </button>
      ))}
      {slips.length === 0 && (
        <p>
          {done < moves ? `Weighing move ${done + 1} of ${moves}…` : "No better move was found."}
        </p>
      )}
    </div>
  );
}
