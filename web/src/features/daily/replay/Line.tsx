import { useLayoutEffect } from "preact/hooks";
import { amendAddress } from "../../../platform/router/router";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { useController } from "../../../play/controller/useController";
import { Play } from "../../../play/screen/Play";
import { IconButton } from "../../../ui/Icon";
import { beginGame } from "../../history/open";
import { Redirect } from "../../history/Redirect";
import { dayRequest, isFinished } from "../entry";
import { LineController } from "./lineController";
import "./line.css";

interface Props {
  game: Game;
  day: number;
  /** "best", "par", or the moves of one of the player's tries. */
  line: string;
  ply: number;
}

/** Shows a line move by move. From one of the player's own tries, a replay can start at any move. */
export function Line(props: Props) {
  const { game, day } = props;
  if (isFinished(game.name, day)) return <Table {...props} />;
  return <Redirect to={() => ["daily", game.name, day || undefined]} />;
}

function Table({ game, day, line, ply: first }: Props) {
  const own = line !== "best" && line !== "par";
  const controller = useController(
    () => new LineController(game.name, day, line, first, !own && first === 0),
  );
  const [response, frame] = [controller.response.value, controller.frame.value];
  const [ply, moves] = [controller.ply.value, controller.moves.value];
  useLayoutEffect(() => {
    // A move can fall between a change of address and the change of screen.
    const here = location.hash.startsWith(href("line", game.name, day, line));
    if (here && response) amendAddress("line", game.name, day, line, ply);
  }, [ply]);

  const step = (to: number) => (to >= 0 && to <= moves ? () => controller.goTo(to) : undefined);
  const playFromHere = () =>
    beginGame(game.name, "daily_practice", { ...dayRequest(game.name, day), line, ply });
  return (
    <Play
      game={game}
      controller={controller}
      watching
      badge={response?.note}
      advice={frame && (frame.ending?.verdict ?? (ply ? `Move ${ply} of ${moves}.` : "The deal."))}
      panel={() =>
        response && (
          <section class="ending card line" aria-label={response.note}>
            <p class="note">{response.about}</p>
            <div class="line-steps">
              <IconButton icon="back" label="Previous move" onPress={step(ply - 1)} />
              <input
                type="range"
                aria-label="Moves played"
                max={moves}
                value={ply}
                onInput={(event) => controller.goTo(event.currentTarget.valueAsNumber)}
              />
              <IconButton icon="next" label="Next move" onPress={step(ply + 1)} />
            </div>
            {own ? (
              <button
                type="button"
                class="button gold"
                data-action="play-from"
                disabled={ply === moves}
                onClick={playFromHere}
              >
                Play from here
              </button>
            ) : (
              <div class="ending-actions">
                <button type="button" class="button" onClick={() => controller.togglePlaying()}>
                  {controller.playing.value ? "Pause" : ply === moves ? "Watch again" : "Play"}
                </button>
                <a class="button gold" data-action="replay" href={href("replay", game.name, day)}>
                  Try it yourself
                </a>
              </div>
            )}
          </section>
        )
      }
    />
  );
}
