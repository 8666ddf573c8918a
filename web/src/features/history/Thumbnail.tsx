const SIDES: Record<string, string> = { j: "jade", g: "garnet" };
const GAP = 0.07;

/** Who holds each cell, from a summary's `board`. Garnet is round, so colour is not needed. */
export function Thumbnail({ board }: { board: string }) {
  const rows = board.split("/");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${rows.length} ${rows.length}`} aria-hidden="true">
      {rows.flatMap((row, y) =>
        [...row].map((mark, x) => (
          <rect
            key={`${x} ${y}`}
            data-side={SIDES[mark]}
            x={x + GAP}
            y={y + GAP}
            width={1 - 2 * GAP}
            height={1 - 2 * GAP}
            rx={mark === "g" ? 0.5 : 0.15}
          />
        )),
      )}
    </svg>
  );
}
