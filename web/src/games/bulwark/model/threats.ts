// Reads the scene's threat maps. Python has already worked out what could break what, and from where.

import { cellName } from "../../../play/board/cells";
import { otherSide, type Side } from "../../../play/board/gameUi";
import { chosenUnit, type Input, SIZE } from "./input";
import type { BulwarkScene } from "./scene.gen";

/** A unit that could break a crystal. */
export interface Threat {
  /** Its place in its side's Reserve. */
  place: number;
  unit: string;
  /** The cells from which it could. */
  origins: string[];
}

/** By cell: the threats to the crystal there. Safe crystals are left out. */
export type ThreatMap = Record<string, Threat[]>;

/** In the order of the bits of a mask. */
const CELLS = Array.from({ length: SIZE * SIZE }, (_, bit) =>
  cellName(bit % SIZE, Math.floor(bit / SIZE)),
);

/** The cell of each crystal in a map, with its index into the scene's `origins`. */
const targetsIn = (map: Record<string, number>, indices: number[] = []) =>
  Object.keys(map).map((cell, at): [string, number] => [cell, indices[at] ?? -1]);

/** The mover's crystals that the strike being aimed leaves threatened. Undefined with no aim. */
function targetsOfAim(scene: BulwarkScene, input: Input): [string, number][] | undefined {
  const { by_aim, maps, map_origins } = scene.threats;
  const byFacing = by_aim[chosenUnit(scene, input) ?? ""]?.[input.cell ?? ""];
  const index = byFacing?.[input.facing] ?? byFacing?.[0] ?? -1;
  const map = maps[index];
  return map && targetsIn(map, map_origins[index]);
}

/** What `side` could break: after the strike that is being aimed against it, or else now. */
export function threatsBy(scene: BulwarkScene, input: Input, side: Side): ThreatMap {
  const aimed = side === scene.holder ? undefined : targetsOfAim(scene, input);
  const filled = aimed && input.cell;
  const { now, now_origins } = scene.threats;
  const targets =
    aimed ?? targetsIn(now, now_origins).filter(([cell]) => scene.board[cell]?.side !== side);
  const threats = (masks: number[] = []) =>
    scene.reserves[side].flatMap((unit, place) => {
      const mask = masks[place] ?? 0;
      const origins = CELLS.filter((cell, bit) => (mask >> bit) & 1 && cell !== filled);
      return origins.length ? [{ place, unit, origins }] : [];
    });
  return Object.fromEntries(
    targets.map(([cell, index]) => [cell, threats(scene.threats.origins[index])]),
  );
}

/** The threats that the strike being aimed would leave to the mover. Empty if there is no aim. */
export function threatsOfAim(scene: BulwarkScene, input: Input): ThreatMap {
  const { holder } = scene;
  return holder && targetsOfAim(scene, input) ? threatsBy(scene, input, otherSide(holder)) : {};
}

/** The cells whose crystals the unit at this place in the Reserve could break. */
export function breakable(map: ThreatMap, place: number): string[] {
  return Object.keys(map).filter((cell) => map[cell]?.some((threat) => threat.place === place));
}

/**
 * By cell: one of the units that could strike from there. The cells with the least choice are
 * given out first, each to the unit shown least so far, so that as many as possible are seen.
 */
export function unitsByOrigin(threats: Threat[]): Record<string, string> {
  const choices = CELLS.map((cell) => ({
    cell,
    units: threats.filter(({ origins }) => origins.includes(cell)).map(({ unit }) => unit),
  }));
  const shown: Record<string, string> = {};
  const times = (unit: string) => Object.values(shown).filter((each) => each === unit).length;
  for (const { cell, units } of choices.sort((a, b) => a.units.length - b.units.length)) {
    const [unit] = units.sort((a, b) => times(a) - times(b));
    if (unit) shown[cell] = unit;
  }
  return shown;
}

/** The first threat from each kind of unit: a second of that kind strikes from the same cells. */
export function oneOfEachKind(threats: Threat[]): Threat[] {
  return threats.filter(({ unit }, at) => threats.findIndex((each) => each.unit === unit) === at);
}

/** The threats in full, for a screen reader. */
export function describeThreats(map: ThreatMap): string {
  const each = Object.entries(map).map(
    ([cell, { length }]) => `${cell} by ${length} ${length > 1 ? "units" : "unit"}`,
  );
  return each.length ? `Could be broken next turn: ${each.join(", ")}.` : "";
}
