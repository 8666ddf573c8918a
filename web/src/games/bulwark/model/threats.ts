// Reads the scene's threat maps. Python has already worked out which units could break what.

import { otherSide, type Side } from "../../../play/board/gameUi";
import { chosenUnit, type Input } from "./input";
import type { BulwarkScene } from "./scene.gen";

/** By cell: the places, in one side's reserve, of the units that could break the crystal there. */
export type Attackers = Record<string, number[]>;

/** The map for the mover's crystals after the strike being aimed. Undefined if there is no aim. */
function mapOfAim(scene: BulwarkScene, input: Input): Record<string, number> | undefined {
  const { by_aim, maps } = scene.threats;
  const byFacing = by_aim[chosenUnit(scene, input) ?? ""]?.[input.cell ?? ""];
  return maps[byFacing?.[input.facing] ?? byFacing?.[0] ?? -1];
}

/** What `side` could break: after the strike that is being aimed against it, or else now. */
export function attackers(scene: BulwarkScene, input: Input, side: Side): Attackers {
  const aimed = side === scene.holder ? undefined : mapOfAim(scene, input);
  const masks = aimed
    ? Object.entries(aimed)
    : Object.entries(scene.threats.now).filter(([cell]) => scene.board[cell]?.side !== side);
  const places = [...scene.reserves[side].keys()];
  return Object.fromEntries(
    masks.map(([cell, mask]) => [cell, places.filter((place) => (mask >> place) & 1)]),
  );
}

/** The threats that the strike being aimed would leave to the mover. Empty if there is no aim. */
export function threatsOfAim(scene: BulwarkScene, input: Input): Attackers {
  const aiming = scene.holder && mapOfAim(scene, input);
  return aiming ? attackers(scene, input, otherSide(scene.holder as Side)) : {};
}

/** The cells whose crystals the unit at this place in the reserve could break. */
export function breakable(threats: Attackers, place: number): string[] {
  return Object.keys(threats).filter((cell) => threats[cell]?.includes(place));
}

/** The threats in full, for a screen reader. */
export function describeThreats(threats: Attackers): string {
  const each = Object.entries(threats).map(
    ([cell, { length }]) => `${cell} by ${length} ${length > 1 ? "units" : "unit"}`,
  );
  return each.length ? `Could be broken next turn: ${each.join(", ")}.` : "";
}
