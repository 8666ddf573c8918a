import type { DailyResult } from "../../../platform/api/messages.gen";
import { useRestored } from "../../../platform/router/restore";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";

interface Props {
  game: Game;
  day: number;
  /** Once the game on the screen is over. */
  result: DailyResult | null | undefined;
}

/** What a daily adds to the play screen's menu. */
export function DayMenu({ game, day, result }: Props) {
  const [open, setOpen] = useRestored("par and best line", false);
  const line = (which: string) => href("line", game.name, day, which);
  return (
    <>
      {result && (
        <>
          <Button action="rewind" href={line(result.line)}>
            Replay from any move
          </Button>
          <Button action="about" onClick={() => setOpen(true)}>
            Par and best line
          </Button>
        </>
      )}
      <Button href={href("days", game.name)}>Statistics and archive</Button>
      {open && result && (
        <Sheet title="Par and best line" onClose={() => setOpen(false)}>
          <div class="about-day">
            <p>{result.par_explained}</p>
            <p data-best-margin={result.best_margin}>{result.best_line_explained}</p>
            <div class="tiles">
              <Button action="watch-par" href={line("par")}>
                Watch par
              </Button>
              {result.gold_proved && (
                <Button action="watch-best" href={line("best")}>
                  Watch the best line
                </Button>
              )}
            </div>
            <p class="note">Once you have watched a line, the day's later tries are with help.</p>
          </div>
        </Sheet>
      )}
    </>
  );
}
