import { href } from "../../platform/router/routes";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import "./history.css";

/** What a game's address shows in a browser that does not have the game. */
export function Missing() {
  return (
    <Page title="That game is not here">
      <div class="card stack history-note" data-missing>
        <p>
          It was removed, or it was played in another browser. To pass a game on, use “Send as a
          link” in its menu.
        </p>
        <Button gold href={href("games")}>
          Your games
        </Button>
      </div>
    </Page>
  );
}
