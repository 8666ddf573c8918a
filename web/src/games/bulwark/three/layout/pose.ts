import { Euler, Matrix4, Quaternion, Vector3 } from "three";

/** A matrix that scales, then turns clockwise as seen from above, then moves. */
export function pose(at: Vector3, scale = 1, turn = 0, tumble = 0): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(tumble, -turn, 0, "YXZ"));
  return new Matrix4().compose(at, rotation, new Vector3(scale, scale, scale));
}

export const above = (point: Vector3, height: number) => point.clone().setY(point.y + height);

/** A horizontal vector of this length, at this angle clockwise from north. */
export function heading(turn: number, length: number): Vector3 {
  return new Vector3(Math.sin(turn) * length, 0, -Math.cos(turn) * length);
}

export const EIGHTH = Math.PI / 4;

/** A pseudo-random number from 0 to 1 that depends only on the arguments. */
export function pseudoRandom(first: number, second: number): number {
  return Math.abs(Math.sin(first * 91.7 + second * 37.3) * 9973) % 1;
}

/** Moves a value towards its goal, quickly at first, and ends exactly on it. */
export function eased(value: number, goal: number, milliseconds: number, near: number): number {
  const left = (goal - value) * Math.exp(-milliseconds / 70);
  return Math.abs(left) < near ? goal : goal - left;
}
