import type { Draft, TrialFinding } from "../../platform/api/messages.gen";
import { contentOf } from "../../saves/drafts";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Sheet } from "../../ui/Sheet";
import { useTrial } from "./useTrial";

/** The balance test: whether a draft is fair, and what it changes, by self-play. */
export function TrialSheet({ draft, onClose }: { draft: Draft; onClose(): void }) {
  return (
    <Sheet title="Balance test" onClose={onClose}>
      <Trial key={contentOf(draft)} draft={draft} />
    </Sheet>
  );
}

function Trial({ draft }: { draft: Draft }) {
  const { trial, deals, goal, running, error, toggle } = useTrial(draft);
  const games = (count: number) => (2 * count).toLocaleString("en-GB");
  const result = !running && trial;
  return (
    <div class="trial" data-deals={deals} data-running={running}>
      <div class="trial-verdict" role="status">
        {running && <b>The computer is playing your rules against itself…</b>}
        {result && (
          <>
            <b>{result.fairness}</b>
            <p>{result.verdict}</p>
          </>
        )}
      </div>
      <Failure error={error} />
      {result && (
        <details class="folded">
          <summary data-action="figures">The figures</summary>
          <ul class="findings">
            {result.findings.map((each) => (
              <Finding key={each.title} {...each} />
            ))}
          </ul>
          <p class="note">
            The {result.player} plays both seats of each deal, once without your changes and once
            with them. “Give or take” is a 95% interval, which more games narrow.
          </p>
        </details>
      )}
      <div class="trial-progress">
        <div>
          {running ? `${games(deals)} of ${games(goal)} games` : `${games(deals)} games`}
          <progress aria-label="Games played" value={deals} max={running ? goal : deals || goal} />
        </div>
        <Button action="toggle-trial" onClick={toggle}>
          {running ? "Stop" : `Play ${games(goal - deals)} more`}
        </Button>
      </div>
    </div>
  );
}

function Finding({ title, old, new: now, change, clear }: TrialFinding) {
  return (
    <li data-clear={clear}>
      <span>{title}</span>
      <b>
        {old}{" "}
        <span role="img" aria-label="becomes">
          →
        </span>{" "}
        {now}
      </b>
      <small>
        {change}
        {!clear && old !== now && ": could be chance"}
      </small>
    </li>
  );
}
