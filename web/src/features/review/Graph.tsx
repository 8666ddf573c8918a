import type { ReviewLink } from "./controller";

const LEAST_RANGE = 2;

/** Who stood better after each move, Jade above the line. It is also the slider for stepping. */
export function Graph({ link }: { link: ReviewLink }) {
  const moves = Math.max(1, link.frames.value.length - 1);
  const judged = link.judged.value;
  const range = Math.max(LEAST_RANGE, ...judged.map(({ standing }) => Math.abs(standing)));
  const marked = link.costliest.value.map(({ ply }) => ply);
  const ply = link.ply.value;
  const standing = judged[ply - 1]?.standing;
  const leader = link.frame.value?.players[(standing ?? 0) < 0 ? "garnet" : "jade"].name;
  const lead = standing ? `, ${leader} ahead by ${Math.abs(standing).toFixed(1)}` : "";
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
            data-current={index === (link.showingBetter.value ? ply : ply - 1)}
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
        onInput={(event) => link.goTo(Number(event.currentTarget.value))}
      />
    </div>
  );
}
