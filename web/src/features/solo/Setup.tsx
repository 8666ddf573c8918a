import { useState } from "preact/hooks";
import type { StartRequest } from "../../platform/api/messages.gen";
import type { Game } from "../../play/board/gameUi";
import { Options } from "../../ui/Options";
import { Page } from "../../ui/Page";
import { recordAgainst } from "../history/store/ladder";
import { FriendChoice } from "../online/Invite";
import { defaultStart, lastVariant, startGame } from "./start";

function recordInWords(opponent: string): string {
  const { won, helped, drawn, lost } = recordAgainst(opponent);
  const counts = Object.entries({ won, "won with help": helped, drawn, lost });
  const said = counts.filter(([, count]) => count > 0).map(([word, count]) => `${count} ${word}`);
  return said.join(", ") || "not yet played";
}

export function Setup({ game }: { game: Game }) {
  const usual = defaultStart(game);
  const [opponent, setOpponent] = useState(usual.opponent);
  const [chosenVariant, setVariant] = useState<string>();
  const [seat, setSeat] = useState(usual.seat);
  const variant = chosenVariant ?? lastVariant(game, opponent).value;

  function submit(event: Event) {
    event.preventDefault();
    startGame(game, { game: game.name, variant, opponent, seat: opponent ? seat : 0 });
  }

  return (
    <Page title={`New game of ${game.title}`}>
      <form class="stack" onSubmit={submit}>
        <Options<string | null>
          legend="Opponent"
          value={opponent}
          onChange={setOpponent}
          options={[
            ...game.opponents.map((each) => ({
              ...each,
              value: each.name,
              aside: recordInWords(each.name),
            })),
            { value: null, title: "Two players", blurb: "Take turns at this screen." },
          ]}
        />
        <FriendChoice game={game} />
        <Options
          legend="Variant"
          inRow
          value={variant}
          onChange={setVariant}
          options={game.variants.map((each) => ({ ...each, value: each.name }))}
        />
        {opponent && (
          <Options<StartRequest["seat"]>
            legend="Your seat"
            inRow
            value={seat}
            onChange={setSeat}
            options={[
              { value: 0, title: game.seats[0] ?? "", blurb: "You move first." },
              { value: 1, title: game.seats[1] ?? "", blurb: "You move second." },
              ...(game.kinder_seat === null
                ? [{ value: null, title: "Toss a coin", blurb: "Either seat." }]
                : []),
            ]}
          />
        )}
        <button type="submit" class="button gold pinned">
          Start
        </button>
      </form>
    </Page>
  );
}
