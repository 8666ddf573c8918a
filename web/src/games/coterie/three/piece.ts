import { Vector3 } from "three";
import type { Side } from "../../../play/board/gameUi";
import type { SceneTile } from "../model/scene.gen";

/** North, east, south and west: the order of a tile's notches. */
export const OUTWARDS = [
  new Vector3(0, 0, -1),
  new Vector3(1, 0, 0),
  new Vector3(0, 0, 1),
  new Vector3(-1, 0, 0),
];

const NEAR_ENOUGH = 0.003;

export interface Pose {
  /** The middle of its underside. */
  at: Vector3;
  scale: number;
  /** Rotation about the vertical axis, in radians. */
  spin: number;
}

/** A tile's displayed state, which lags behind the frame during a cascade. */
export class Piece implements Pose {
  side: Side = "jade";
  notches: number[] = [];
  sigil: string[] = [];

  readonly at = new Vector3();
  scale = 1;
  spin = 0;
  /** True while a timeline moves it, so that it is not also eased towards its place. */
  flying = false;
  /** A temporary offset added to its pose, for a hop or a shove. */
  readonly nudge = new Vector3();
  /** The direction in which it tilts. The vector's length is the angle in radians. */
  readonly lean = new Vector3();

  /** Set while it flips, away from the tile that took it, to show the other side's colour. */
  flip?: { progress: number; away: Vector3 };
  /** Set while it loses studs, with the notches that it will be left with. */
  wear?: { progress: number; notches: number[] };
  /** From 0 to 1: how bright each notch is, and the ring of gold round it. */
  readonly lit = [0, 0, 0, 0];
  ring = 0;
  /** Progress of the effects that spread and fade: sparks, and the dust of a landing. */
  sparks = 0;
  dust = 0;
  /** How strong the sparks and their light are. It grows with each wave of a cascade. */
  brightness = 1;

  constructor(readonly id: number) {}

  dress({ side, notches, sigil }: Pick<SceneTile, "side" | "notches" | "sigil">): void {
    Object.assign(this, { side, notches, sigil });
  }

  pose(): Pose {
    return { at: this.at.clone(), scale: this.scale, spin: this.spin };
  }

  /** Interpolates between two poses. */
  blend(from: Pose, to: Pose, share = 1): void {
    this.at.lerpVectors(from.at, to.at, share);
    this.scale = from.scale + (to.scale - from.scale) * share;
    this.spin = from.spin + (to.spin - from.spin) * share;
  }

  /** Moves a fraction of the way to a place. Returns whether there is further to go. */
  approach(place: Pose, share: number): boolean {
    const start = this.at.clone();
    this.blend(this, place, share);
    const gap = place.at.clone().sub(this.at);
    if (gap.length() + Math.abs(place.scale - this.scale) < NEAR_ENOUGH) {
      this.blend(this, place);
      if (!start.equals(this.at)) this.lean.setScalar(0);
      return false;
    }
    // While moving, it tilts in the direction of travel and stays above the tiles that it crosses.
    const distance = gap.setY(0).length();
    if (Math.max(start.y, place.at.y) > -NEAR_ENOUGH) {
      this.at.y += share * Math.min(distance, 0.4);
      this.lean.copy(gap).multiplyScalar(0.6).clampLength(0, 0.3);
    } else {
      this.lean.multiplyScalar(1 - share);
    }
    return true;
  }
}

/** Which of the notches of a tile at `from` faces a neighbour at `to`. */
export function facing(from: Vector3, to: Vector3): number {
  const way = to.clone().sub(from).normalize();
  return OUTWARDS.findIndex((outward) => outward.dot(way) > 0.7);
}
