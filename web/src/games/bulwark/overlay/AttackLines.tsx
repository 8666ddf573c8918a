import type { Attack } from "../reserve/useReserve";

interface Props {
  attack: Attack;
  /** The middle of a cell, in the SVG's coordinates. */
  middle(cell: string): { x: number; y: number };
  /** Without one, the coordinates are pixels. */
  viewBox?: string;
}

/** In cells: how far a line keeps from the middle of its unit, and from that of its target. */
const [START, END] = [0.3, 0.42];

/** An arrow to a threatened crystal from each cell from which it could be broken. */
export function AttackLines({ attack, middle, viewBox }: Props) {
  const to = middle(attack.target);
  const width = middle("c3").x - middle("b3").x;
  return (
    <svg class="attack-lines" viewBox={viewBox} aria-hidden="true" stroke-width={0.045 * width}>
      {Object.keys(attack.units).map((cell) => {
        const from = middle(cell);
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const tip = Math.hypot(to.x - from.x, to.y - from.y) - END * width;
        const head = 0.15 * width;
        return (
          <g key={cell} transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
            <path class="shaft" d={`M${Math.min(START * width, tip - head)} 0H${tip - head}`} />
            <path class="head" d={`M${tip} 0l${-head} ${0.6 * head}v${-1.2 * head}z`} />
          </g>
        );
      })}
    </svg>
  );
}
