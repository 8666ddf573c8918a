import { useState } from "preact/hooks";
import type { StartRequest } from "../../platform/api/messages.gen";
import { readAll } from "../../platform/storage/storage";
import type { Game } from "../../play/board/gameUi";
import { savedCaption } from "../../play/controller/savedGames";
import { Options } from "../../ui/Options";
import { Page } from "../../ui/Page";
import { FriendChoice } from "../online/Invite";
import { defaultStart, startGame } from "./start";

/**
 * Summarises the results against an opponent. Each game has its own key, so that backups can merge.
 */
function recordAgainst(opponent: string): string {
  const moods = Object.values(readAll(`ladder.${opponent}.`));
  const counts = Object.entries({ win: "won", draw: "drawn", loss: "lost" }).map(
    ([mood, word]) => [moods.filter((each) => each === mood).length, word] as const,
  );
  const said = counts.filter(([count]) => count > 0).map((pair) => pair.join(" "));
  return said.join(", ") || "not yet played";
}

export function Setup({ game }: { game: Game }) {
  const usual = defaultStart(game);
  const [opponent, setOpponent] = useState(usual.opponent);
  const [chosenVariant, setVariant] = useState<string>();
  const [seat, setSeat] = useState(usual.seat);
  const variant = chosenVariant ?? (opponent ? usual.variant : game.fair_variant);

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
              aside: recordAgainst(each.name),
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
        <button type="submit" class="button gold stacked pinned">
          Start
          {savedCaption(game.name) && <small>in place of your game in progress</small>}
        </button>
      </form>
    </Page>
  );
}
