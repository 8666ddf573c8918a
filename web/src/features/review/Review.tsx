import { useLayoutEffect, useMemo } from "preact/hooks";
import { Redirect } from "../../platform/router/Redirect";
import type { Destination } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import type { ApiCall } from "../../play/controller/apiController";
import { lastReviewed } from "../../saves/caches";
import { isFinished } from "../../saves/days";
import { readGame } from "../../saves/games";
import { parseDailyId } from "../../saves/ids";
import { Missing } from "../history/Missing";
import { sessionOf } from "../history/open";
import { Advice } from "./Advice";
import { Analysis } from "./analysis";
import { usePlace } from "./place";
import { Story } from "./Story";
import { Try } from "./Try";
import { WholeGame } from "./WholeGame";

interface Props {
  game: Game;
  id: string;
  ply: string;
  step?: string;
  /** Replays the game by itself, with no judgements. */
  autoplay?: boolean;
}

/** The review of the game with this id. With no id, it is the one last reviewed. */
export function Review(props: Props) {
  const { game, id, autoplay } = props;
  const session = useMemo(() => sessionOf(game.name, id), []);
  const table = useMemo(() => whereToFinish(game.name, id), []);
  function latest(): Destination {
    const last = lastReviewed.at(game.name).read();
    return last ? [autoplay ? "watch" : "review", game.name, last] : ["home"];
  }
  if (!id) return <Redirect to={latest} />;
  if (table) return <Redirect to={() => table} />;
  return session ? <Places {...props} session={session} /> : <Missing />;
}

/** Where to finish a game that cannot be reviewed until it is over. */
function whereToFinish(game: string, id: string): Destination | undefined {
  const day = parseDailyId(id)?.day;
  if (day) return isFinished(game, day) ? undefined : ["daily", game, day];
  return readGame(id)?.summary?.sealed ? ["play", game, id] : undefined;
}

function Places({ game, id, autoplay, session, ...at }: Props & { session: ApiCall<string> }) {
  const analysis = useMemo(() => new Analysis(game.name, id, session), []);
  const [{ ply, step }, navigation] = usePlace(game.name, id, at, !!autoplay);
  useLayoutEffect(() => {
    lastReviewed.at(game.name).write(id);
  }, []);

  const shared = { game, analysis, ...navigation };
  if (!step || autoplay) return <WholeGame {...shared} ply={ply ?? 0} autoplay={!!autoplay} />;
  if (step === "try" && ply !== undefined) return <Try {...shared} ply={ply} />;
  if (step === "advice" && ply !== undefined) return <Advice {...shared} ply={ply} />;
  return <Story {...shared} ply={ply} better={step === "better"} />;
}
