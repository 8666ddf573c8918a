import type { ReviewController } from "./controller";

const LEAST_RANGE = 2;

/** A chart of who led after each move, with Jade above the axis. It is also the move slider. */
export function Graph({ controller }: { controller: ReviewController }) {
  const moves = Math.max(1, controller.frames.value.length - 1);
  const judged = controller.judged.value;
  const range = Math.max(LEAST_RANGE, ...judged.map(({ standing }) => Math.abs(standing)));
  const marked = controller.costliest.value.map(({ ply }) => ply);
  const ply = controller.ply.value;
  const advantage = judged[ply - 1]?.standing;
  const leader = controller.frame.value?.players[(advantage ?? 0) < 0 ? "garnet" : "jade"].name;
  const lead = advantage ? `, ${leader} ahead by ${Math.abs(advantage).toFixed(1)}` : "";
  return (
    <div class="graph">
      {Array.from({ length: moves }, (_, index) => {
        const each = judged[index];
        return (
          <span
            key={index}
            class={each && (each.standing < 0 ? "behind" : "ahead")}
            style={{ "--height": Math.abs(each?.standing ?? 0) / range }}
            data-exact={each?.exact}
            data-marked={marked.includes(index)}
            data-current={index === (controller.showingBetter.value ? ply : ply - 1)}
          />
        );
      })}
      <input
        type="range"
        min={0}
        max={moves}
        value={ply}
        aria-label="Move"
        aria-valuetext={`Move ${ply} of ${moves}${lead}`}
        onInput={(event) => controller.goTo(Number(event.currentTarget.value))}
      />
    </div>
  );
}
