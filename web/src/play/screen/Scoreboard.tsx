import type { Frame } from "../../platform/api/messages.gen";

export function Scoreboard({ frame }: { frame: Frame }) {
  return (
    <section class="scoreboard" aria-label="Score">
      {(["jade", "garnet"] as const).map((side) => {
        const { name, score, remark } = frame.players[side];
        const toMove = frame.to_move === side && frame.phase !== "over";
        return (
          <p key={side} class={`player ${side}`} aria-current={toMove}>
            <span class="player-words">
              <b>{name}</b> <small>{remark}</small>
            </span>{" "}
            <span class="score">{score}</span>
          </p>
        );
      })}
    </section>
  );
}
