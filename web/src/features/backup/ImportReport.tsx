import { useEffect, useRef } from "preact/hooks";
import type { Outcome, Report } from "../../saves/report";
import "./import-report.css";

const HEADINGS: [Outcome, string][] = [
  ["added", "Added"],
  ["updated", "Updated"],
  ["left out", "Left out"],
  ["removed", "Removed from this browser"],
];

/** `failure` says why the import stopped, if it did not reach the end. */
export function ImportReport({ report, failure }: { report: Report; failure?: string }) {
  const complete = failure === undefined;
  const box = useRef<HTMLDivElement>(null);
  // On a phone the report begins below the bottom of the screen.
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  const sections = HEADINGS.filter(([outcome]) => report.lines(outcome).length > 0);
  const changed = sections.some(([outcome]) => outcome !== "left out");
  let headline = changed ? "Your backup is imported." : "Nothing was imported.";
  if (changed && report.lines("left out").length > 0) headline = "Part of the backup is imported.";
  if (!complete && changed) headline = "The import stopped part way. It is safe to run it again.";
  if (complete && sections.length === 0) headline = "You already have all of that.";
  return (
    <div ref={box} class="import-report" data-imported={changed}>
      <p>
        <b>{headline}</b>
      </p>
      {failure && <p data-request="failed">{failure}</p>}
      {sections.map(([outcome, heading]) => (
        <section key={outcome} data-outcome={outcome}>
          <h3>{heading}</h3>
          <ul>
            {report.lines(outcome).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
