import { useLayoutEffect, useState } from "preact/hooks";
import type { LineResponse } from "../../../platform/api/messages.gen";
import { callApi } from "../../../platform/api/transport";
import { Redirect } from "../../../platform/router/Redirect";
import { amendAddress } from "../../../platform/router/router";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { useController } from "../../../play/controller/useController";
import { FrameControls } from "../../../play/frames/FrameControls";
import { FramePlayer } from "../../../play/frames/framePlayer";
import { Play } from "../../../play/screen/Play";
import { dayRequest, isFinished } from "../../../saves/days";
import { updateEntry } from "../../../saves/tries";
import { Button } from "../../../ui/Button";
import { beginGame } from "../../history/open";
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
  const player = useController(() => new FramePlayer());
  const [response, setResponse] = useState<LineResponse>();
  useLayoutEffect(() => {
    player.load(async (isLatest) => {
      const loaded = await updateEntry(game.name, day, (request) =>
        callApi("daily_line", { ...request, line }),
      );
      if (!isLatest()) return;
      setResponse(loaded);
      const playTo = !own && first === 0 ? loaded.frames.length : undefined;
      player.show(loaded.frames, { at: first, playTo });
    });
  }, []);
  const [frame, ply, moves] = [player.frame.value, player.index.value, player.lastIndex.value];
  useLayoutEffect(() => {
    // A move can fall between a change of address and the change of screen.
    const here = location.hash.startsWith(href("line", game.name, day, line));
    if (here && response) amendAddress("line", game.name, day, line, ply);
  }, [ply]);

  const playFromHere = () =>
    beginGame(game.name, "daily_practice", { ...dayRequest(game.name, day), line, ply });
  return (
    <Play
      game={game}
      controller={player}
      watching
      badge={response?.note}
      advice={frame && (frame.ending?.verdict ?? (ply ? `Move ${ply} of ${moves}.` : "The deal."))}
      panel={() =>
        response && (
          <section class="ending card line" aria-label={response.note}>
            <p class="note">{response.about}</p>
            <FrameControls player={player} />
            {own ? (
              <Button gold action="play-from" disabled={ply === moves} onClick={playFromHere}>
                Play from here
              </Button>
            ) : (
              <Button gold action="replay" href={href("replay", game.name, day)}>
                Try it yourself
              </Button>
            )}
          </section>
        )
      }
    />
  );
}
