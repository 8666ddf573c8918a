import { FrameControls } from "../../play/frames/FrameControls";
import type { FramePlayer } from "../../play/frames/framePlayer";
import { Button } from "../../ui/Button";
import type { Analysis } from "./analysis";
import "./graph.css";

const LEAST_RANGE = 2;

/** A bar for who led after each move, with Jade above the axis. It goes inside a `.graph`. */
function Bars({ analysis, current }: { analysis: Analysis; current: number }) {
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

/** The frame controls, with the bars as the slider's track. */
export function Graph({ analysis, player }: { analysis: Analysis; player: FramePlayer }) {
  const [moves, ply] = [analysis.moves.value, player.index.value];
  const advantage = Math.round(analysis.judged.value[ply - 1]?.standing ?? 0);
  const leader = player.frame.value?.players[advantage < 0 ? "garnet" : "jade"].name;
  const lead = advantage ? `, ${leader} ahead by ${Math.abs(advantage)}` : "";
  return (
    <FrameControls
      player={player}
      valueText={`Move ${ply} of ${moves}${lead}`}
      track={
        <div class="graph">
          <Bars analysis={analysis} current={ply - 1} />
        </div>
      }
    />
  );
}

interface AllMovesProps {
  analysis: Analysis;
  current?: number;
  onPress(): void;
}

/** A small graph that opens the whole game. */
export function AllMoves({ analysis, current = -1, onPress }: AllMovesProps) {
  return (
    <Button action="game" onClick={onPress}>
      <span class="graph" aria-hidden="true">
        <Bars analysis={analysis} current={current} />
      </span>
      <small>All moves</small>
    </Button>
  );
}
