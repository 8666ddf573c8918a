// Each unit's outline on the flat board: shards in a box from -50 to 50, with y downwards.

/**
 * From its foot at (x, y), leaning clockwise by so many degrees.
 * A `point` tapers at both ends, and a `wedge` from its foot.
 */
type Shard = [
  x: number,
  y: number,
  lean: number,
  length: number,
  width: number,
  kind?: "point" | "wedge",
];

const GLYPHS: Record<string, Shard[]> = {
  swordsman: [
    [0, 40, 0, 88, 17],
    [0, 16, 90, 30, 11],
    [0, 16, -90, 30, 11],
  ],
  knight: [
    [-4, 38, -36, 62, 19],
    [4, 38, 36, 62, 19],
    [0, 40, 0, 82, 23],
  ],
  pikeman: [
    [0, 42, 0, 62, 7],
    [0, 16, 0, 28, 19, "point"],
    [0, -12, 0, 38, 23, "point"],
  ],
  axeman: [
    [-20, 10, 0, 52, 32, "point"],
    [20, 10, 0, 52, 32, "point"],
    [0, 42, 0, 82, 9],
  ],
  berserker: [0, 60, 120, 180, 240, 300].map((lean) => [0, 0, lean + 30, 46, 16, "point"]),
  guard: [[0, -30, 180, 72, 58]],
  lancer: [
    [-34, 34, 45, 104, 11],
    [-20, 20, 45, 30, 32, "wedge"],
  ],
  ram: [[-38, 8, 97, 86, 54, "wedge"]],
  archer: [[0, 46, 0, 94, 19, "point"]],
  crossbowman: [
    [0, -20, 116, 48, 13],
    [0, -20, -116, 48, 13],
    [0, 40, 0, 82, 13],
  ],
  ballista: [
    [-25, 40, 0, 58, 12],
    [0, 40, 0, 84, 12],
    [25, 40, 0, 58, 12],
    [-38, 26, 90, 80, 10],
  ],
  catapult: [
    [-24, 40, -26, 40, 17],
    [24, 40, 26, 40, 17],
    [0, 42, 0, 30, 17],
    [0, 0, 0, 44, 40, "point"],
  ],
  slinger: [
    [0, 42, 0, 38, 12],
    [0, 14, -38, 38, 11],
    [0, 14, 38, 38, 11],
    [-28, -16, 0, 26, 23, "point"],
    [28, -16, 0, 26, 23, "point"],
  ],
  tower: [
    [-28, 42, 0, 52, 15],
    [28, 42, 0, 52, 15],
    [-15, 42, 0, 74, 16],
    [15, 42, 0, 74, 16],
    [0, 42, 0, 92, 18],
  ],
  rubble: [
    [-20, 28, -24, 24, 18],
    [20, 28, 30, 20, 17],
    [0, 30, 6, 38, 26],
  ],
};

export interface Facets {
  transform: string;
  lit: string;
  shaded: string;
}

/** The two faces of each shard of a unit, back to front. */
export function facets(unit: string): Facets[] {
  return (GLYPHS[unit] ?? []).map(([x, y, lean, length, width, kind]) => {
    const shoulder = Math.min(width, length * 0.55) - length;
    const flanks = (edge: number) => ({
      point: `${edge},${-length / 2}`,
      wedge: `${edge},0`,
      prism: `${edge * 0.8},0 ${edge},${shoulder}`,
    });
    const half = (edge: number) => `0,0 ${flanks(edge)[kind ?? "prism"]} 0,${-length}`;
    return {
      transform: `translate(${x} ${y}) rotate(${lean})`,
      lit: half(-width / 2),
      shaded: half(width / 2),
    };
  });
}
