import type { Frame, Ending as Result } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import type { GameActions } from "../../play/controller/controller";
import { Ending } from "../../play/screen/Ending";
import { Button } from "../../ui/Button";

interface Props {
  id: string;
  frame: Frame;
  ending: Result;
  actions: GameActions;
}

/** The end of a game that a friend has sent. It says who won, where "Victory" would not. */
export function FriendsGameEnding({ id, frame, ending, actions }: Props) {
  const winner = ending.winner && frame.players[ending.winner];
  const headline = winner?.computer ? `${frame.players.jade.name} lost` : `${winner?.name} won`;
  const mood = winner?.computer ? "loss" : ending.mood;
  return (
    <Ending ending={winner ? { ...ending, headline, mood } : ending}>
      <div class="ending-actions">
        <Button action="watch" href={href("watch", frame.game, id)}>
          Watch it
        </Button>
        <Button gold action="restart" onClick={actions.restart}>
          Play this deal
        </Button>
      </div>
    </Ending>
  );
}
