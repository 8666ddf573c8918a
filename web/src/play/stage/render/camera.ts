// Units: a piece is about 1 wide, y is up, x runs east and z south, towards the player.

import { Box2, Box3, MathUtils, PerspectiveCamera, Vector2, Vector3 } from "three";

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  left: number;
  top: number;
}

/** What the camera is to show. */
export interface Shot {
  /** All of these are kept in view, as large as will fit. */
  points: Vector3[];
  /** Degrees above the table. 90 looks straight down. */
  pitch: number;
  /** Degrees round the table, towards the east. */
  yaw?: number;
  /**
   * The camera's distance from the middle of the points, 14 by default. A larger one flattens the
   * perspective without shrinking the picture.
   */
  distance?: number;
  /** Pixels of the surface to keep clear, for controls. */
  insets?: { top?: number; right?: number; bottom?: number; left?: number };
}

/** A camera's place, and how its picture lies in the window. */
export interface Lens {
  target: Vector3;
  eye: Vector3;
  /** The pixel of the window that the target falls on. */
  centre: Vector2;
  /** Pixels per world unit, at a distance of one unit from the camera. */
  zoom: number;
}

const NEAR = 2;
const FAR = 120;
/**
 * The steepest angle allowed, because looking straight down leaves the camera's up direction
 * undefined.
 */
const STEEPEST = 89.9;

/** The eight corners of a box, as a shot's points. */
export function corners(min: Vector3, max: Vector3): Vector3[] {
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );
}

function place(camera: PerspectiveCamera, eye: Vector3, target: Vector3): void {
  camera.position.copy(eye);
  camera.lookAt(target);
  camera.updateMatrixWorld();
}

/** The eye stays at its distance and the picture is zoomed and shifted, so the fit is exact. */
export function lensFor(shot: Shot, room: Rect): Lens {
  const { points, pitch, yaw = 0, distance = 14 } = shot;
  const { top = 0, right = 0, bottom = 0, left = 0 } = shot.insets ?? {};
  const target = new Box3().setFromPoints(points).getCenter(new Vector3());
  const tilt = MathUtils.degToRad(90 - Math.min(pitch, STEEPEST));
  const eye = new Vector3().setFromSphericalCoords(distance, tilt, MathUtils.degToRad(yaw));
  const camera = new PerspectiveCamera();
  place(camera, eye.add(target), target);

  const picture = new Box2();
  for (const point of points) {
    const { x, y, z } = point.clone().applyMatrix4(camera.matrixWorldInverse);
    picture.expandByPoint(new Vector2(-x / z, y / z));
  }
  const width = Math.max(1, room.width - left - right);
  const height = Math.max(1, room.height - top - bottom);
  const size = picture.getSize(new Vector2());
  const zoom = Math.min(width / size.x, height / size.y);
  const centre = new Vector2(room.left + left + width / 2, room.top + top + height / 2);
  centre.addScaledVector(picture.getCenter(new Vector2()), -zoom);
  return { target, eye, centre, zoom };
}

export function between(from: Lens, to: Lens, progress: number): Lens {
  return {
    target: from.target.clone().lerp(to.target, progress),
    eye: from.eye.clone().lerp(to.eye, progress),
    centre: from.centre.clone().lerp(to.centre, progress),
    zoom: MathUtils.lerp(from.zoom, to.zoom, progress),
  };
}

export function focus(camera: PerspectiveCamera, lens: Lens, { width, height }: Size): void {
  place(camera, lens.eye, lens.target);
  const { x, y } = lens.centre;
  const unit = NEAR / lens.zoom;
  const [left, right, top, bottom] = [-x * unit, (width - x) * unit, y * unit, (y - height) * unit];
  camera.projectionMatrix.makePerspective(left, right, top, bottom, NEAR, FAR);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}
