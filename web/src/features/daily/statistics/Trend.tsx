import type { Trend as Averages } from "../../../platform/api/messages.gen";

const [WIDTH, HEIGHT, PADDING] = [320, 130, 16];
/** The room at the left for the two labels, so that no line crosses them. */
const GUTTER = 44;

/** The player's average margin over time, in first games and after replays. */
export function Trend({ trend }: { trend: Averages }) {
  return (
    <section class="card padded stack trend" aria-labelledby="trend">
      <h2 id="trend">Your progress</h2>
      {trend.first.length > 1 && <Lines trend={trend} />}
      <p>{trend.summary}</p>
    </section>
  );
}

function Lines({ trend: { first, best } }: { trend: Averages }) {
  const [low, high] = [Math.min(-1, ...first), Math.max(1, ...best)];
  const x = (index: number) =>
    GUTTER + ((WIDTH - GUTTER - PADDING / 2) * index) / (first.length - 1);
  const y = (margin: number) => PADDING + ((HEIGHT - 2 * PADDING) * (high - margin)) / (high - low);
  const points = (margins: number[]) => margins.map((each, at) => `${x(at)},${y(each)}`).join(" ");
  const last = first.length - 1;
  const replayed = String(best) !== String(first);
  return (
    <figure>
      <svg width={WIDTH} height={HEIGHT} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <polygon points={`${x(0)},${y(0)} ${points(first)} ${x(last)},${y(0)}`} />
        <line x2={WIDTH} y1={y(0)} y2={y(0)} />
        <text y={y(0) - 4}>winning</text>
        <text y={y(0) + 11}>losing</text>
        {replayed && <polyline data-series="best" points={points(best)} />}
        <polyline data-series="first" points={points(first)} />
        <circle cx={x(last)} cy={y(first[last] ?? 0)} r="4" />
      </svg>
      <figcaption class="legend note">
        Average margin:
        <span data-series="first">first games</span>
        {replayed && <span data-series="best">with replays</span>}
      </figcaption>
    </figure>
  );
}
