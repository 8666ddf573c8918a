import type { Mark } from "../model/scene.gen";
import "./marks.css";

/** What a strike does to one cell. Each kind has its own shape as well as its own colour. */
export function StrikeMark({ mark, past }: { mark: Mark; past?: boolean }) {
  const kind = mark.blocked_by ? "blocked" : mark.hits;
  return (
    <span aria-hidden="true" class={`mark ${kind} ${past ? "past" : ""}`} data-breaks={mark.breaks}>
      {mark.breaks && !past && (
        <svg
          class="mark-break"
          width="100%"
          height="100%"
          viewBox="-50 -50 100 100"
          aria-hidden="true"
        >
          <path d="M-30-34l22 24-9 6 47 38M30-34L6-12l8 8-44 38" />
        </svg>
      )}
      <b>{kind === "enemy" || kind === "friend" ? `−${mark.damage}` : mark.damage}</b>
    </span>
  );
}

/** Marks the tower or rubble that stops a shot. */
export function WallMark() {
  return (
    <span aria-hidden="true" class="mark wall">
      <b>blocks</b>
    </span>
  );
}
