import type { Game } from "../../play/board/gameUi";
import type { Rules } from "../../play/rules/editor";
import { idFrom } from "../../saves/ids";
import { Outbox } from "../../saves/outbox";
import { freshSecret, holdSeat } from "../../saves/seats";
import { Page } from "../../ui/Page";
import { enterRoom } from "./client/addresses";
import { callLobby } from "./client/lobby";
import { useGameChoice } from "./components/gameChoice";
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
  const { game, variant, rules, fields } = useGameChoice(first);
  const invite = (name: string) => makeInvitation(game.name, variant, name, rules);

  return (
    <Page title="Play a friend">
      <NameForm action="Make the invitation" onSubmit={invite}>
        <p class="fine-print">
          You get a link to send. Whoever opens it sits down opposite you, with no account. Play
          now, or a move a day.
        </p>
        {fields}
      </NameForm>
      <PlayAgain />
    </Page>
  );
}
