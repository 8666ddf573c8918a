import { useEffect, useState } from "preact/hooks";
import type { SessionResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import { setFirstRequest } from "../../play/controller/savedGames";
import { Page } from "../../ui/Page";
import { reviewSlot } from "../review/open";
import "../../play/menu/share.css";

/** A shared deal opens as practice, so that it cannot replace a game in progress. */
function openSession(session: SessionResponse): void {
  const { game, ending } = session.frame;
  if (ending) reviewSlot(game).write(session.saved);
  else setFirstRequest("practice", game, async () => session);
  // Replace the history entry, or Back would open the link again.
  redirect(ending ? "review" : "practice", game);
}

/** Opens a shared link: a finished game goes to review, and a deal to practice. */
export function Follow({ code }: { code: string }) {
  const [error, setError] = useState<Error>();
  useEffect(() => {
    let here = true;
    callApi("follow", { code }).then((session) => here && openSession(session), setError);
    return () => {
      here = false;
    };
  }, []);
  return (
    <Page title="From a friend">
      <div class="card stack followed">
        <p role="status">{error?.message ?? "Opening the link…"}</p>
        {error && (
          <a class="button gold" href={href("home")}>
            Go to the games
          </a>
        )}
      </div>
    </Page>
  );
}
