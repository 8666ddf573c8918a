import type {
  Account,
  DailyResult,
  Frame,
  Ending as Outcome,
} from "../../../platform/api/messages.gen";
import { siteAddress } from "../../../platform/browser/hosting";
import { useRestored } from "../../../platform/router/restore";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { Ending } from "../../../play/screen/Ending";
import { scoreCode } from "../../../saves/scores";
import { Button } from "../../../ui/Button";
import { Medal } from "../../../ui/Medal";
import { ownScore, ScoreComparison } from "../../share/ScoreToBeat";
import { useToday } from "../today";
import { Share } from "./Share";
import "./result.css";

interface Props {
  game: Game;
  day: number;
  frame: Frame;
  ending: Outcome;
  account: Account;
  result: DailyResult;
  review?(): void;
}

/** The end of any try at a daily: its medal, one gold action and two quiet ones. */
export function Result({ game, day, frame, ending, account, result, review }: Props) {
  // So that home is up to date by the time that the player gets there.
  useToday();
  const [sharing, setSharing] = useRestored("sharing", false);
  const { outcome, medal, helped, try_number } = account;
  const shareButton = (
    <Button gold={!!medal} quiet={!medal} action="share" onClick={() => setSharing(true)}>
      Share
    </Button>
  );
  const score = ownScore(frame, account);
  const linkFrom = (name: string) =>
    siteAddress() + href("day", game.name, day, score && scoreCode({ ...score, name }));
  const reviewButton = (
    <Button quiet action="review" onClick={review}>
      Review
    </Button>
  );

  return (
    <Ending ending={{ ...ending, headline: result.heading, verdict: result.verdict }}>
      <p class="daily-standing" data-outcome={outcome} data-try={try_number} data-helped={helped}>
        {medal && <Medal medal={medal} firstTry={try_number === 1} helped={helped} />}
        {result.standing}
      </p>
      <ScoreComparison frame={frame} account={account} />
      {medal ? (
        <div class="daily-actions">
          {result.next_goal ? (
            <Button quiet action="replay" href={href("replay", game.name, day)}>
              {result.next_goal}
            </Button>
          ) : (
            reviewButton
          )}
          {shareButton}
          <Button quiet action="done" href={href("home")}>
            Done
          </Button>
        </div>
      ) : (
        <div class="daily-actions">
          {reviewButton}
          {result.won_back ? (
            <Button gold action="see-win" href={href("daily", game.name, day, result.won_back)}>
              See your win
            </Button>
          ) : (
            <Button gold action="win-back" href={href("winback", game.name, day, result.line)}>
              Win it back
            </Button>
          )}
          {shareButton}
        </div>
      )}
      {sharing && (
        <Share linkFrom={linkFrom} texts={result.texts} onClose={() => setSharing(false)} />
      )}
    </Ending>
  );
}
