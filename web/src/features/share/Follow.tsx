import { useEffect } from "preact/hooks";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { receiveGame } from "../history/open";
import "../../play/menu/share.css";

/** Opens a shared link as a game of its own, or resumes the game that it opened before. */
export function Follow({ code }: { code: string }) {
  const { data, error } = useRequest(() => callApi("follow", { code }));
  useEffect(() => {
    // Replace the history entry, or Back would open the link again.
    if (data) redirect(...receiveGame(data));
  }, [data]);
  return (
    <Page title="From a friend">
      <div class="card stack followed">
        {error ? <Failure error={error} /> : <p role="status">Opening the link…</p>}
        {error && (
          <a class="button gold" href={href("home")}>
            Go to the games
          </a>
        )}
      </div>
    </Page>
  );
}
