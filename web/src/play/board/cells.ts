// Cells by name: a1 is the bottom left, and north is towards higher ranks.

export function cellName(file: number, rank: number): string {
  return `${String.fromCharCode(97 + file)}${rank + 1}`;
}

export function cellPlace(cell: string): { file: number; rank: number } {
  return { file: cell.charCodeAt(0) - 97, rank: Number(cell.slice(1)) - 1 };
}

/** Every cell in reading order, from the top left. */
export function cellNames(size: number): string[] {
  return Array.from({ length: size * size }, (_, index) =>
    cellName(index % size, size - 1 - Math.floor(index / size)),
  );
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, 1],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
};

/** The cell that an arrow key moves to, clamped to the board. Undefined for any other key. */
export function cellByKey(cell: string, key: string, size: number): string | undefined {
  const step = ARROWS[key];
  if (!step) return undefined;
  const { file, rank } = cellPlace(cell);
  const within = (value: number) => Math.max(0, Math.min(size - 1, value));
  return cellName(within(file + step[0]), within(rank + step[1]));
}
