import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import { square } from "../../../../play/stage/board";
import { focus, lensFor, type Shot, type Size } from "../../../../play/stage/render/camera";
import { TABLE_TOP } from "../../../../play/stage/stage";
import { type Spot, TABLET_LENGTH } from "../layout/layout";

/** About the height of a tablet's face. */
const FACE = TABLE_TOP + 0.1;

/** Maps a pixel of the surface to a point on the tabletop, for the camera's final position. */
export class Tabletop {
  private readonly camera = new PerspectiveCamera();
  private room: Size = { width: 1, height: 1 };

  seeThrough(shot: Shot, room: Size): void {
    this.room = room;
    focus(this.camera, lensFor(shot, { left: 0, top: 0, ...room }), room);
  }

  place({ x, y, width }: Spot): { ground: Vector3; width: number } {
    const [west, east] = [this.under(x - width / 2, y), this.under(x + width / 2, y)];
    return { ground: this.under(x, y).setY(TABLE_TOP), width: west.distanceTo(east) };
  }

  /** The corners of the face of a tablet at this spot. */
  outline(spot: Spot): Vector3[] {
    const { ground, width } = this.place(spot);
    return square(ground.setY(FACE), width, width * TABLET_LENGTH);
  }

  private under(x: number, y: number): Vector3 {
    const { width, height } = this.room;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.camera);
    const point = new Vector3();
    caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -FACE), point);
    return point;
  }
}
