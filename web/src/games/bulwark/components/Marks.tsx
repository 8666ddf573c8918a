// What is written over a cell, on both boards. Each kind has its own corner, shape and colour.

import type { Mark, SceneCrystal } from "../model/scene.gen";
import "./marks.css";

const RAYS = 22;
const BURST = Array.from({ length: RAYS }, (_, ray) => {
  const [angle, reach] = [(ray * 2 * Math.PI) / RAYS, ray % 2 ? 39 : 49];
  return [Math.sin(angle) * reach, -Math.cos(angle) * reach].map(Math.round);
}).join(" ");

export function Health({ side, health }: Pick<SceneCrystal, "side" | "health">) {
  return (
    <span aria-hidden="true" class={`life ${side}`}>
      {health}
    </span>
  );
}

/** What a strike does to one cell. */
export function StrikeMark({ mark, past }: { mark: Mark; past?: boolean }) {
  const kind = mark.blocked_by ? "blocked" : mark.hits;
  return (
    <span aria-hidden="true" class={`mark ${kind} ${past ? "past" : ""}`} data-breaks={mark.breaks}>
      <b>
        {mark.breaks && (
          <svg
            class="mark-break"
            width="40"
            height="40"
            viewBox="-50 -50 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <polygon points={BURST} />
          </svg>
        )}
        {kind === "enemy" || kind === "friend" ? `−${mark.damage}` : mark.damage}
      </b>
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

/** How many units could break a crystal, or "pressed" for the one pressed in the Reserve. */
export type Threat = number | "pressed";

export function ThreatMark({ threat }: { threat: Threat }) {
  return (
    <span aria-hidden="true" class="threat" data-threat={threat}>
      <b class="threat-count">
        <svg width="9" height="16" viewBox="0 0 9 16" aria-hidden="true">
          <path d="M6.5 0L0 9.5h3.6L2.5 16 9 6.5H5.4z" />
        </svg>
        {threat !== "pressed" && threat}
      </b>
    </span>
  );
}
