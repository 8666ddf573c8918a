import type { DailyResult } from "../../../platform/api/messages.gen";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { Sheet } from "../../../ui/Sheet";

interface Props {
  game: Game;
  day: number;
  result: DailyResult;
  onClose(): void;
}

/** Explains par and the best line, and offers each line to watch or to replay from. */
export function AboutDay({ game, day, result, onClose }: Props) {
  const line = (which: string) => href("line", game.name, day, which);
  return (
    <Sheet title="Par and best line" onClose={onClose}>
      <div class="about-day">
        <p>{result.par_explained}</p>
        <p data-best-margin={result.best_margin}>{result.best_line_explained}</p>
        <div class="tiles">
          <a class="button" data-action="watch-par" href={line("par")}>
            Watch par
          </a>
          {result.gold_proved && (
            <a class="button" data-action="watch-best" href={line("best")}>
              Watch the best line
            </a>
          )}
        </div>
        <p class="note">Once you have watched a line, your later tries are marked as helped.</p>
        <p>
          The same moves always get the same replies, so a replay can put one move right.{" "}
          {result.record}
        </p>
        <a class="button gold" data-action="rewind" href={line(result.line)}>
          Replay from a move of this game
        </a>
      </div>
    </Sheet>
  );
}
