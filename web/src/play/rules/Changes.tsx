import type { RuleChange } from "../../platform/api/messages.gen";
import "./changes.css";

/** A twist's sentence says enough, so a longer list of its changes waits to be opened. */
const MOST_SHOWN_FOR_A_TWIST = 2;

/** What differs from the classic game, under the name of each thing that has changed. */
export function Changes({ changes, isTwist }: { changes: RuleChange[]; isTwist?: boolean }) {
  if (!isTwist || changes.length <= MOST_SHOWN_FOR_A_TWIST) return <List changes={changes} />;
  return (
    <details class="folded">
      <summary data-action="every-change">Every change</summary>
      <List changes={changes} />
    </details>
  );
}

function List({ changes }: { changes: RuleChange[] }) {
  const subjects = [...new Set(changes.map(({ subject }) => subject))];
  return (
    <div class="changes" data-house-rules>
      {subjects.map((subject) => (
        <div key={subject}>
          <b class="display">{subject}</b>
          <dl>
            {changes
              .filter((change) => change.subject === subject)
              .map((change) => (
                <Change key={change.what} {...change} />
              ))}
          </dl>
        </div>
      ))}
    </div>
  );
}

function Change({ what, old, new: now, maps }: RuleChange) {
  const value = (text: string, index: number) =>
    maps ? <CellMap cells={maps[index] ?? []} frame={maps.flat()} label={text} /> : text;
  return (
    <div>
      <dt>{what}</dt>
      <dd>
        <span class="change-old">{value(old, 0)}</span>
        <span class="change-arrow" role="img" aria-label="becomes">
          →
        </span>
        <b>{value(now, 1)}</b>
      </dd>
    </div>
  );
}

function span(steps: number[]): number[] {
  const least = Math.min(...steps);
  return Array.from({ length: Math.max(...steps) - least + 1 }, (_, index) => least + index);
}

/** Numbers around a piece that faces up, on a grid that would hold every cell of `frame`. */
function CellMap({ cells, frame, label }: { cells: number[][]; frame: number[][]; label: string }) {
  const columns = span([-1, 1, ...frame.map(([right = 0]) => right)]);
  const rows = span([0, 1, ...frame.map(([, forward = 0]) => forward)]).reverse();
  return (
    <span class="cell-map" role="img" aria-label={label} style={{ "--columns": columns.length }}>
      {rows.flatMap((y) =>
        columns.map((x) => {
          const number = cells.find(([right, forward]) => right === x && forward === y)?.[2];
          const kind = number ? "marked" : x === 0 && y === 0 ? "origin" : undefined;
          return (
            <span key={`${x} ${y}`} data-kind={kind}>
              {number}
            </span>
          );
        }),
      )}
    </span>
  );
}
