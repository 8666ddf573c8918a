import type { Frame } from "../../platform/api/messages.gen";
import { Emblem, hasEmblem } from "../../ui/emblems/Emblem";

interface Props {
  frame: Frame;
  /** The frame from which the score is being counted up, if it is. */
  counting?: Frame;
}

export function Scoreboard({ frame, counting }: Props) {
  return (
    <section class="scoreboard" aria-label="Score">
      {(["jade", "garnet"] as const).map((side) => {
        const { name, score, remark, computer } = frame.players[side];
        const toMove = frame.to_move === side && frame.phase !== "over";
        return (
          <p key={side} class={`player ${side}`} aria-current={toMove}>
            <span class="player-words">
              <b>{name}</b> <small>{remark}</small>
            </span>{" "}
            {computer && hasEmblem(name) && <Emblem opponent={name} />}
            {/* The key restarts the animation for each point. */}
            <span
              key={score}
              class={
                counting && score !== counting.players[side].score ? "score counting" : "score"
              }
            >
              {score}
            </span>
          </p>
        );
      })}
    </section>
  );
}
