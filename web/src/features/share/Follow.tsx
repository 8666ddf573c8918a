import { useEffect, useState } from "preact/hooks";
import type { Seated } from "../../platform/api/messages.gen";
import { ask } from "../../platform/api/transport";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import { openWith } from "../../play/controller/savedGames";
import { Page } from "../../ui/Page";
import { reviewSlot } from "../review/open";
import "../../play/menu/share.css";

/** A deal goes on the practice shelf, so a game in progress is safe. */
function sitDown(seated: Seated): void {
  const { game, ending } = seated.frame;
  if (ending) reviewSlot(game).write(seated.saved);
  else openWith("practice", game, async () => seated);
  // In place of the link, or else Back would only follow it again.
  redirect(ending ? "review" : "practice", game);
}

/** Where a friend's link lands. */
export function Follow({ code }: { code: string }) {
  const [error, setError] = useState<Error>();
  useEffect(() => {
    let here = true;
    ask("follow", { code }).then((seated) => here && sitDown(seated), setError);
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
