import { useEffect } from "preact/hooks";
import type { RetryableError } from "../../platform/api/errors";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import { keepGame } from "../../saves/games";
import { parseScore } from "../../saves/scores";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { receiveScore } from "./ScoreToBeat";

/**
 * Opens a shared deal or game as a game of its own, or resumes the one that it opened before. A
 * finished game opens on its ending.
 */
export function Follow({ code, score }: { code: string; score: string }) {
  const name = parseScore(score)?.name;
  const { data, error } = useRequest(() => callApi("follow", { code, name }));
  useEffect(() => {
    if (!data) return;
    const { game, deal } = data.frame;
    receiveScore({ game, deal }, score);
    // Replace the history entry, or Back would open the link again.
    redirect("play", game, keepGame(data));
  }, [data]);
  return <OpeningLink error={error} />;
}

export function OpeningLink({ error }: { error?: RetryableError }) {
  return (
    <Page title="From a friend">
      <div class="card padded stack">
        {error ? <Failure error={error} /> : <p role="status">Opening the link…</p>}
        {error && (
          <Button gold href={href("home")}>
            Go to the games
          </Button>
        )}
      </div>
    </Page>
  );
}
