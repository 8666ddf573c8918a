import { useMemo, useState } from "preact/hooks";
import type { EndgameResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { siteAddress } from "../../platform/browser/hosting";
import { report } from "../../platform/browser/notices";
import { go, keepWithAddress, keptWithAddress } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { type Attempt, ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import { endgameProgress, updateProgress } from "../../saves/endgames";
import { Copyable } from "../../ui/Copyable";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { Redirect } from "../history/Redirect";

const START: Attempt = { line: [], move: null };

/** The endgame with this id or, with none, the one that suits the player next. */
export function Endgames({ game, id }: { game: Game; id: string }) {
  return id ? <Endgame game={game} id={id} /> : <Choosing game={game} />;
}

function Choosing({ game }: { game: Game }) {
  const next = (progress: string | null) => callApi("next_endgame", { game: game.name, progress });
  const { data, error } = useRequest(() => endgameProgress.at(game.name).ask(next));
  if (data) return <Redirect to={() => ["endgames", game.name, data.id]} />;
  return (
    <Page title="Endgames">
      <Failure error={error} />
    </Page>
  );
}

/** The moves that stood before a reload. Python checks them. */
function keptLine(): string[] {
  const kept = keptWithAddress();
  return Array.isArray(kept) ? kept : [];
}

function Endgame({ game, id }: { game: Game; id: string }) {
  const help = useMemo(() => ({ hinted: false }), []);
  const ask = (attempt: Attempt) =>
    updateProgress(game.name, (progress) =>
      callApi("endgame", { game: game.name, id, progress, ...help, ...attempt }),
    );
  function noteUnsolved() {
    help.hinted = true;
    return ask(START);
  }
  const controller = useController(
    () =>
      new ExerciseController<EndgameResponse>({
        ask,
        line: keptLine(),
        onResponse: ({ status, line }) => keepWithAddress(status === "solved" ? [] : line),
        onHint: () => help.hinted || noteUnsolved().catch(report),
      }),
  );
  const answer = controller.response.value?.answer;
  const error = controller.error.value;
  const next = href("endgames", game.name);

  if (!answer && error && !error.retry) {
    return (
      <Page title="Endgames">
        <div class="card padded stack" data-missing>
          <Failure error={error} />
          <a class="button gold" href={next}>
            Find me an endgame
          </a>
        </div>
      </Page>
    );
  }
  function skip() {
    const from = location.hash;
    // On a poor connection, the player may have gone elsewhere before the answer comes.
    noteUnsolved().then(() => location.hash === from && go("endgames", game.name), report);
  }
  return (
    <Exercise
      game={game}
      controller={controller}
      badge={answer && (answer.level ? `${answer.title}, level ${answer.level}` : answer.title)}
      lead={answer?.lead}
      ending={{ headline: "Solved", mood: "win" }}
      closing={`${answer?.theme ? `Theme: ${answer.theme}. ` : ""}${answer?.solved} solved so far.`}
      aside={
        answer?.status !== "solved" && (
          <button type="button" class="button quiet" data-action="skip" onClick={skip}>
            Skip
          </button>
        )
      }
      onward={
        <a class="button gold" data-action="next" href={next}>
          Next endgame
        </a>
      }
      menu={answer?.link && <Sending address={href("endgames", game.name, answer.link)} />}
    />
  );
}

function Sending({ address }: { address: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Send as a link
      </button>
      {open && (
        <Sheet title="Send as a link" onClose={() => setOpen(false)}>
          <Copyable label="The link to this endgame" text={siteAddress() + address} rows={3} />
        </Sheet>
      )}
    </>
  );
}
