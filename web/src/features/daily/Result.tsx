import { useState } from "preact/hooks";
import type { DailyResult } from "../../platform/api/messages.gen";
import { minutesLeft } from "../../platform/browser/clock";
import { href } from "../../platform/router/routes";
import { preference } from "../../platform/storage/preferences";
import type { Game } from "../../play/board/gameUi";
import { Copyable } from "../../ui/Copyable";
import { Options } from "../../ui/Options";
import { Sheet } from "../../ui/Sheet";
import type { DailyController } from "./controller";
import { cardOf } from "./today";

const marks = preference("marks", ["squares", "round"]);

interface Props {
  game: Game;
  day: number;
  result: DailyResult;
  controller: DailyController;
}

/** A daily's result against par, and the actions that follow it. */
export function Result({ game, day, result, controller }: Props) {
  const [sharing, setSharing] = useState(false);
  const card = cardOf(game.name);
  const text = result.share[marks.value];
  const minutes = minutesLeft.value;
  return (
    <>
      <p class="against-par" data-made={result.made_par}>
        <b>{result.headline}.</b> {result.par}
      </p>
      <p class="next-daily">
        {card && result.counts && card.streak > 0 && `Streak: ${card.streak}. `}
        {card?.yesterday && card.day === day ? (
          <a href={href("daily", game.name, day - 1)}>Finish yesterday's: it still counts</a>
        ) : card && card.day !== day && card.status !== "done" ? (
          <a href={href("daily", game.name, card.day)}>Play today's puzzle</a>
        ) : (
          `Next puzzle in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`
        )}
      </p>
      <div class="ending-actions">
        <button type="button" class="button gold" onClick={() => setSharing(true)}>
          Share
        </button>
        <button type="button" class="button" onClick={controller.actions.value.review}>
          Review
        </button>
      </div>
      <div class="ending-actions">
        <button type="button" class="button" onClick={() => controller.practise()}>
          Practise
        </button>
        <button type="button" class="button" onClick={() => controller.watchPar()}>
          Watch the par line
        </button>
      </div>
      {sharing && (
        <Sheet title="Share your result" onClose={() => setSharing(false)}>
          <Copyable key={text} label="Your result" text={text} rows={text.split("\n").length + 1} />
          <Options<typeof marks.value>
            legend="Marks"
            inRow
            value={marks.value}
            onChange={(value) => {
              marks.value = value;
            }}
            options={[
              { value: "squares", title: "Squares" },
              { value: "round", title: "Colour-blind" },
            ]}
          />
        </Sheet>
      )}
    </>
  );
}
