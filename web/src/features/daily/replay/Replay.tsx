// A replay is an ordinary game of the history. This starts one, and gives it the daily's ending.

import type { ComponentChildren } from "preact";
import type { SessionResponse } from "../../../platform/api/messages.gen";
import { callApi } from "../../../platform/api/transport";
import { useRequest } from "../../../platform/api/useRequest";
import { siteAddress } from "../../../platform/browser/hosting";
import type { Destination } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import type { GameActions } from "../../../play/controller/controller";
import { dayRequest, isFinished } from "../../../saves/days";
import { gamesOf, isOver } from "../../../saves/games";
import { prepareGame } from "../../history/open";
import { updateEntry } from "../entry";
import { Result } from "../result/Result";

/** The day's unfinished replay, or else a new one. Before the first finish, the daily itself. */
export function replayOf(game: string, day: number): Destination {
  if (!isFinished(game, day)) return ["daily", game, day || undefined];
  const unfinished = gamesOf(game, "practice").find(
    (kept) => !isOver(kept) && kept.session.note?.includes(` No. ${day},`),
  );
  return ["play", game, unfinished?.id ?? prepareGame("daily_practice", dayRequest(game, day))];
}

interface PlayProps {
  badge?: ComponentChildren;
  panel?(settled: boolean): ComponentChildren;
}

/**
 * If `session` replays a daily, records its hints and its result in the day's entry, and returns
 * the play screen's props for it. For any other game it returns no props.
 */
export function useReplay(
  game: Game,
  session: SessionResponse | undefined,
  actions: GameActions,
): PlayProps {
  const day = session?.day && isFinished(game.name, session.day) ? session.day : 0;
  const ending = session?.frame.ending;
  const hinted = day > 0 && JSON.parse(session?.saved ?? "{}").helped?.includes("hint");
  const finalSave = ending && session.saved;
  const { data, error } = useRequest(async () => {
    if (!day || !session) return undefined;
    const about = { session: session.saved, site: siteAddress() };
    const judged = await updateEntry(game.name, day, (request) =>
      callApi("daily_try", { ...request, ...about }),
    );
    return { ...judged, finalSave };
  }, [day, hinted, finalSave]);

  // A game that earns no medal, such as a resigned one, ends as any other does.
  if (!day || error) return {};
  const result = data?.finalSave === finalSave && data?.result;
  return {
    badge: data?.note ?? session?.note,
    panel: (settled) =>
      settled &&
      ending &&
      result && (
        <Result game={game} day={day} ending={ending} result={result} review={actions.review} />
      ),
  };
}
