// The choices that the ladder keeps out of the way. Each is remembered as soon as it is made.

import type { StartRequest } from "../../platform/api/messages.gen";
import type { Game } from "../../play/board/gameUi";
import { Options } from "../../ui/Options";
import { Sheet } from "../../ui/Sheet";
import { defaultStart, lastSeat, lastVariant, startGame } from "../solo/start";

interface Props {
  game: Game;
  onClose(): void;
}

export function choicesInWords(game: Game): string {
  const { variant, seat } = defaultStart(game);
  const title = game.variants.find(({ name }) => name === variant)?.title;
  return `${title} rules, ${seat === null ? "either seat" : `moving ${seat ? "second" : "first"}`}`;
}

export function VariantAndSeat({ game, onClose }: Props) {
  const seat = lastSeat(game);
  return (
    <Sheet title="Rules and seat" onClose={onClose}>
      <Variants game={game} opponent={defaultStart(game).opponent} />
      <Options<StartRequest["seat"]>
        legend="Your seat"
        inRow
        value={seat.value}
        onChange={(value) => {
          seat.value = value;
        }}
        options={[
          { value: 0, title: game.seats[0] ?? "", blurb: "You move first." },
          { value: 1, title: game.seats[1] ?? "", blurb: "You move second." },
          ...(game.kinder_seat === null
            ? [{ value: null, title: "Toss a coin", blurb: "Either seat." }]
            : []),
        ]}
      />
      <button type="button" class="button gold" data-action="done" onClick={onClose}>
        Done
      </button>
    </Sheet>
  );
}

export function TwoPlayers({ game, onClose }: Props) {
  const variant = lastVariant(game, null).value;
  const start = () => startGame(game, { game: game.name, variant, opponent: null, seat: 0 });
  return (
    <Sheet title="Two players" onClose={onClose}>
      <p>Take turns at this screen. Jade moves first.</p>
      <Variants game={game} opponent={null} />
      <button type="button" class="button gold" data-action="start" onClick={start}>
        Start
      </button>
    </Sheet>
  );
}

function Variants({ game, opponent }: { game: Game; opponent: string | null }) {
  const variant = lastVariant(game, opponent);
  return (
    <Options
      legend="Variant"
      inRow
      value={variant.value}
      onChange={(value) => {
        variant.value = value;
      }}
      options={game.variants.map((each) => ({ ...each, value: each.name }))}
    />
  );
}
