import type { ComponentChildren } from "preact";
import { callApi } from "../../platform/api/transport";
import type { Game } from "../../play/board/gameUi";
import type { VariantAndRules } from "../../play/rules/choices";
import { randomNumber } from "../../saves/ids";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { useGameChoice } from "../online/components/gameChoice";
import { NameForm } from "../online/components/NameForm";
import { startGame } from "../solo/start";
import { openNewGame } from "./controller";
import { Trust } from "./Trust";
import "../online/online.css";

/** The form that starts a game by link under these rules. `children` go at its top. */
export function LinkGameForm({ game, rules, children }: FormProps) {
  async function start(name: string) {
    const address = location.hash;
    const dealt = await callApi("link_start", {
      game: game.name,
      ...rules,
      name,
      seed: randomNumber(),
    });
    if (location.hash === address) openNewGame(dealt);
  }
  return (
    <NameForm action="Make the first move" onSubmit={start}>
      {children}
      <Trust />
    </NameForm>
  );
}

interface FormProps {
  game: Game;
  rules: VariantAndRules;
  children?: ComponentChildren;
}

/** What "A friend" leads to on a site that has no server. */
export function NewLinkGame({ first }: { first?: Game }) {
  const { game, fields, ...rules } = useGameChoice(first);
  const playHere = () => startGame(game, { game: game.name, ...rules, opponent: null, seat: 0 });

  return (
    <Page title="Play a friend">
      <LinkGameForm game={game} rules={rules}>
        <p class="fine-print">
          Make a move, and send it as a link in any chat. Your friend answers with another.
        </p>
        {fields}
      </LinkGameForm>
      <div class="secondary-actions">
        <Button quiet action="one-screen" onClick={playHere}>
          Play together at this screen
        </Button>
      </div>
    </Page>
  );
}
