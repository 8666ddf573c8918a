import { games } from "../../games";
import { useRestored } from "../../platform/router/restore";
import type { Game } from "../../play/board/gameUi";
import { rulesNamed } from "../../play/rules/choices";
import type { Rules } from "../../play/rules/editor";
import { RulesChooser } from "../../play/rules/RulesChooser";
import { idFrom } from "../../saves/ids";
import { Outbox } from "../../saves/outbox";
import { freshSecret, holdSeat } from "../../saves/seats";
import { Options } from "../../ui/Options";
import { Page } from "../../ui/Page";
import { enterRoom } from "./client/addresses";
import { callLobby } from "./client/lobby";
import { NameForm } from "./components/NameForm";
import { PlayAgain } from "./components/PlayAgain";
import "./online.css";

const claims = new Outbox<string>("invite");

/** The claim is kept until an answer comes, so no repeat makes a second room, even after a reload. */
export async function makeInvitation(
  game: string,
  variant: string,
  name: string,
  rules?: Rules,
): Promise<void> {
  const key = [game, variant, ...(rules ? [idFrom(rules)] : [])].join(".");
  const address = location.hash;
  const claim = claims.get(key) ?? freshSecret();
  claims.set(key, claim);
  const seat = await callLobby("invite", { game, variant, name, claim, rules });
  holdSeat(seat);
  claims.settle(key, claim);
  if (location.hash === address) enterRoom(seat);
}

export function Invite({ first }: { first?: Game }) {
  const [chosen, choose] = useRestored("game", first?.name);
  const game = games.find(({ name }) => name === chosen) ?? (games[0] as Game);
  const [choices, setChoices] = useRestored<Record<string, string>>("rules", {});
  const choice = choices[game.name] ?? game.fair_variant;
  const { variant, rules } = rulesNamed(game, choice);
  const invite = (name: string) => makeInvitation(game.name, variant, name, rules);

  return (
    <Page title="Play a friend">
      <NameForm action="Make the invitation" onSubmit={invite}>
        <p class="fine-print">
          You get a link to send. Whoever opens it sits down opposite you, with no account. Play
          now, or a move a day.
        </p>
        <Options
          legend="Game"
          inRow
          value={game}
          onChange={({ name }) => choose(name)}
          options={games.map((each) => ({ value: each, title: each.title, blurb: each.tagline }))}
        />
        <RulesChooser
          game={game}
          value={choice}
          onChange={(name) => setChoices({ ...choices, [game.name]: name })}
        />
      </NameForm>
      <PlayAgain />
    </Page>
  );
}
