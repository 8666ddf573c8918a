import { games } from "../../../games";
import type { DailyResult, Ending as Outcome } from "../../../platform/api/messages.gen";
import { minutesLeft } from "../../../platform/browser/clock";
import { useRestored } from "../../../platform/router/restore";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { Ending } from "../../../play/screen/Ending";
import { Medal } from "../medals/Medal";
import { cardOf, useToday } from "../today";
import { AboutDay } from "./AboutDay";
import { Share } from "./Share";
import "./result.css";

interface Props {
  game: Game;
  day: number;
  ending: Outcome;
  result: DailyResult;
  review?(): void;
}

type ActionName = DailyResult["actions"][number];

interface Action {
  label: string;
  /** Its label when it is the gold button, which has room for more. */
  longLabel?: string;
  /** An address, or what to do. */
  target: string | (() => void) | undefined;
}

/** The end of any try at a daily: the day's medals, and the best thing to do next. */
export function Result({ game, day, ending, result, review }: Props) {
  useToday();
  const [sheet, setSheet] = useRestored<"share" | "about">("result sheet");
  const [shared, setShared] = useRestored("shared", false);
  const other = games.find(({ name }) => name !== game.name && cardOf(name)?.status !== "done");
  const actions: Record<ActionName, Action> = {
    share: { label: "Share", target: () => setSheet("share") },
    replay: { label: result.chase ?? "Play again", target: href("replay", game.name, day) },
    review: { label: "Review", longLabel: "Find the move that cost it", target: review },
    other: { label: `Today's ${other?.title}`, target: other && href("daily", other.name) },
  };
  const offered = (Object.keys(actions) as ActionName[]).filter((name) => actions[name].target);
  const best =
    result.actions.find((name) => offered.includes(name) && !(shared && name === "share")) ??
    "share";
  const verdict = `${ending.verdict} ${result.remark}`.trim();

  return (
    <Ending ending={{ ...ending, headline: result.heading, verdict }}>
      <ul class="medal-steps" aria-label="Medals">
        {result.medals.map(({ medal, label, note, earned, first_try, helped, fresh }) => (
          <li key={medal} data-fresh={fresh}>
            <Medal medal={medal} earned={earned} firstTry={first_try} helped={helped} />
            <span class="unseen">{`${medal}, ${earned ? "earned" : "not earned"}: `}</span>
            <b>{label}</b> <small>{note}</small>
          </li>
        ))}
      </ul>
      <ActionButton name={best} action={actions[best]} gold />
      <div class="tiles">
        {offered
          .filter((name) => name !== best)
          .map((name) => (
            <ActionButton key={name} name={name} action={actions[name]} />
          ))}
      </div>
      <div class="result-footer">
        <NextDaily game={game} day={day} counts={result.counts} />
        <button
          type="button"
          class="button quiet"
          data-action="about"
          onClick={() => setSheet("about")}
        >
          Par and best line ›
        </button>
      </div>
      {sheet === "about" && (
        <AboutDay game={game} day={day} result={result} onClose={() => setSheet(undefined)} />
      )}
      {sheet === "share" && (
        <Share
          texts={result.share}
          onClose={() => {
            setSheet(undefined);
            setShared(true);
          }}
        />
      )}
    </Ending>
  );
}

function ActionButton({ name, action, gold }: { name: string; action: Action; gold?: boolean }) {
  const { target } = action;
  const label = (gold && action.longLabel) || action.label;
  const style = gold ? "button gold" : "button";
  return typeof target === "string" ? (
    <a class={style} data-action={name} href={target}>
      {label}
    </a>
  ) : (
    <button type="button" class={style} data-action={name} onClick={target}>
      {label}
    </button>
  );
}

function NextDaily({ game, day, counts }: { game: Game; day: number; counts: boolean }) {
  const card = cardOf(game.name);
  const minutes = minutesLeft.value;
  const streak = (counts && card?.streak) || 0;
  return (
    <p class="next-daily note" data-streak={streak}>
      {streak > 0 && <span>{streak}-day streak. </span>}
      {card?.yesterday && card.day === day ? (
        <a href={href("daily", game.name, day - 1)}>Finish yesterday's: it still counts</a>
      ) : card && card.day !== day && card.status !== "done" ? (
        <a href={href("daily", game.name, card.day)}>Play today's puzzle</a>
      ) : (
        <span>{`Next puzzle in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`}</span>
      )}
    </p>
  );
}
