import type { Analysis } from "./analysis";
import type { GameStepper } from "./stepper";
import "./graph.css";

const LEAST_RANGE = 2;

/** A bar for who led after each move, with Jade above the axis. It goes inside a `.graph`. */
export function Bars({ analysis, current }: { analysis: Analysis; current: number }) {
  const judged = analysis.judged.value;
  const leads = Object.values(judged).map((each) => Math.abs(each?.standing ?? 0));
  const range = Math.max(LEAST_RANGE, ...leads);
  return (
    <>
      {Array.from({ length: analysis.moves.value }, (_, ply) => {
        const each = judged[ply];
        return (
          <span
            key={ply}
            class={each && (each.standing < 0 ? "behind" : "ahead")}
            style={{ "--height": Math.abs(each?.standing ?? 0) / range }}
            data-exact={each?.exact}
            data-marked={Boolean(each?.better)}
            data-current={ply === current}
          />
        );
      })}
    </>
  );
}

/** The bars, as a slider that chooses the move. */
export function Graph({ analysis, stepper }: { analysis: Analysis; stepper: GameStepper }) {
  const [moves, ply] = [analysis.moves.value, stepper.ply.value];
  const advantage = Math.round(analysis.judged.value[ply - 1]?.standing ?? 0);
  const leader = stepper.frame.value?.players[advantage < 0 ? "garnet" : "jade"].name;
  const lead = advantage ? `, ${leader} ahead by ${Math.abs(advantage)}` : "";
  return (
    <div class="graph">
      <Bars analysis={analysis} current={ply - 1} />
      <input
        type="range"
        min={0}
        max={moves}
        value={ply}
        aria-label="Move"
        aria-valuetext={`Move ${ply} of ${moves}${lead}`}
        onInput={(event) => stepper.goTo(Number(event.currentTarget.value))}
      />
    </div>
  );
}
