import type { EndgameResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { siteAddress } from "../../platform/browser/hosting";
import { report } from "../../platform/browser/notices";
import { recall, rememberer } from "../../platform/router/restore";
import { go } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { type Attempt, ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import { updateProgress } from "../../saves/endgames";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { ShareButton } from "../../ui/ShareButton";
import { pageHref } from "./EndgamePage";

const START: Attempt = { line: [], move: null };

/** A numbered endgame, or one from someone's game. With a `theme`, the next one has it too. */
export function Endgame({ game, id, theme }: { game: Game; id: string; theme: string }) {
  const ask = (attempt: Attempt, hinted = false) =>
    updateProgress(game.name, (progress) => {
      const resume = attempt.move === null;
      return callApi("endgame", { game: game.name, id, progress, resume, hinted, ...attempt });
    });
  const noteUnsolved = () => ask(START, true);
  const controller = useController(() => {
    // The progress holds a half-done endgame's moves. This visit also holds a solved one's.
    const remember = rememberer("line");
    return new ExerciseController<EndgameResponse>({
      ask,
      line: recall<string[]>("line"),
      onResponse: ({ line }) => remember(line),
      onHint: noteUnsolved,
    });
  });
  const answer = controller.response.value?.answer;
  const error = controller.error.value;

  if (!answer && error && !error.retry) {
    return (
      <Page title="Endgames">
        <div class="card padded stack" data-missing>
          <Failure error={error} />
          <Button gold href={href("endgames", game.name)}>
            Find me an endgame
          </Button>
        </div>
      </Page>
    );
  }
  function skip() {
    const from = location.hash;
    // On a poor connection, the player may have gone elsewhere before the answer comes.
    const leave = () => location.hash === from && go("endgames", game.name, "next", theme);
    noteUnsolved().then(leave, report);
  }
  const send = answer?.link && (
    <ShareButton
      action="send"
      title="Send to a friend"
      sentence={`Can you solve this ${game.title} endgame?`}
      link={siteAddress() + href("endgames", game.name, answer.link)}
    >
      Send to a friend
    </ShareButton>
  );
  const all = (
    <Button action="all" href={pageHref(game, theme)}>
      All endgames
    </Button>
  );
  return (
    <Exercise
      game={game}
      controller={controller}
      badge={answer && (answer.level ? `${answer.title}, level ${answer.level}` : answer.title)}
      lead={answer?.lead}
      ending={{ headline: "Solved", mood: "win" }}
      closing={answer?.theme ? `Theme: ${answer.theme}.` : ""}
      aside={
        answer?.status !== "solved" && (
          <Button quiet action="skip" onClick={skip}>
            Skip
          </Button>
        )
      }
      onward={
        <>
          <Button
            gold
            class="whole-row"
            action="next"
            href={href("endgames", game.name, "next", theme)}
          >
            Next endgame
          </Button>
          {all}
          {send}
        </>
      }
      menu={
        answer?.status !== "solved" && (
          <>
            {all}
            {send}
          </>
        )
      }
    />
  );
}
