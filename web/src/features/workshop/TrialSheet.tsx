import type { Draft } from "../../platform/api/messages.gen";
import { contentOf } from "../../saves/drafts";
import { Failure } from "../../ui/Failure";
import { Sheet } from "../../ui/Sheet";
import { useTrial } from "./useTrial";

/** "Try it": what self-play says that a draft changes. */
export function TrialSheet({ draft, onClose }: { draft: Draft; onClose(): void }) {
  return (
    <Sheet title="Try it" onClose={onClose}>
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
      <div class="trial-progress">
        <div>
          {games(deals)} {running && `of ${games(goal)}`} games
          <progress aria-label="Games played" value={deals} max={running ? goal : deals || goal} />
        </div>
        <button type="button" class="button" data-action="toggle-trial" onClick={toggle}>
          {running ? "Stop" : `Play ${games(goal - deals)} more`}
        </button>
      </div>
      <Failure error={error} />
      <p class="trial-verdict" role="status">
        {result ? result.verdict : running && "Playing each deal both ways…"}
      </p>
      {result && (
        <ul class="findings">
          {result.findings.map((each) => (
            <li key={each.title} data-clear={each.clear}>
              <span>{each.title}</span>
              <b>
                {each.old}{" "}
                <span role="img" aria-label="becomes">
                  →
                </span>{" "}
                {each.new}
              </b>
              <small>
                {each.change}
                {!each.clear && each.old !== each.new && ": could be chance"}
              </small>
            </li>
          ))}
        </ul>
      )}
      <p class="note">
        {trial ? `The ${trial.player}` : "The computer"} plays both seats of each deal, once by the
        standard rules and once by yours. “Give or take” is a 95% interval, which more games narrow.
      </p>
    </div>
  );
}
