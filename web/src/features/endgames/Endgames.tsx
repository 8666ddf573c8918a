import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { Redirect } from "../../platform/router/Redirect";
import type { Game } from "../../play/board/gameUi";
import { endgameProgress } from "../../saves/endgames";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Endgame } from "./Endgame";
import { EndgamePage } from "./EndgamePage";

/** The screen for an address under `#/endgames`. The route table says what `id` may be. */
export function Endgames({ game, id, theme }: { game: Game; id: string; theme: string }) {
  if (id === "all" || id === "theme") return <EndgamePage game={game} theme={theme} />;
  if (id === "" || id === "next") return <Choosing game={game} theme={theme} />;
  return <Endgame game={game} id={id} theme={theme} />;
}

function Choosing({ game, theme }: { game: Game; theme: string }) {
  const next = (progress: string | null) =>
    callApi("next_endgame", { game: game.name, progress, theme: theme || undefined });
  const { data, error } = useRequest(() => endgameProgress.at(game.name).ask(next));
  if (data) return <Redirect to={() => ["endgames", game.name, data.id, theme]} />;
  return (
    <Page title="Endgames">
      <Failure error={error} />
    </Page>
  );
}
