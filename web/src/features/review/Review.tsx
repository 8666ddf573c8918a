import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { amendAddress } from "../../platform/router/router";
import type { Destination } from "../../platform/router/routes";
import { read, write } from "../../platform/storage/storage";
import type { Game } from "../../play/board/gameUi";
import type { ApiCall } from "../../play/controller/apiController";
import { Missing } from "../history/Missing";
import { sessionOf } from "../history/open";
import { Redirect } from "../history/Redirect";
import { lastReviewed } from "../history/store/migration";
import { Analysis } from "./analysis";
import { type Place, placeAt } from "./place";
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
  function latest(): Destination {
    const last = read(lastReviewed(game.name));
    return last ? [autoplay ? "watch" : "review", game.name, last] : ["home"];
  }
  if (!id) return <Redirect to={latest} />;
  return session ? <Places {...props} session={session} /> : <Missing />;
}

function Places({ game, id, autoplay, session, ...at }: Props & { session: ApiCall<string> }) {
  const analysis = useMemo(() => new Analysis(game.name, id, session), []);
  const [{ ply, step }, goTo] = useState<Place>(() =>
    placeAt(at.ply || (autoplay ? "0" : ""), at.step ?? ""),
  );
  useLayoutEffect(() => {
    write(lastReviewed(game.name), id);
  }, []);
  useLayoutEffect(() => {
    // A step of a replay can fall between a change of address and the change of screen.
    const here = location.hash.includes(`${autoplay ? "watch" : "review"}/${game.name}/${id}`);
    if (!here || ply === undefined) return;
    if (autoplay) amendAddress("watch", game.name, id, ply);
    else amendAddress("review", game.name, id, ply, step);
  }, [ply, step]);

  const shared = { game, analysis, goTo };
  if (!step || autoplay) return <WholeGame {...shared} ply={ply ?? 0} autoplay={!!autoplay} />;
  if (step === "try" && ply !== undefined) return <Try {...shared} ply={ply} />;
  return <Story {...shared} ply={ply} better={step === "better"} />;
}
