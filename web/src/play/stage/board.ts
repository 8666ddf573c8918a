import {
  BoxGeometry,
  type BufferGeometry,
  CanvasTexture,
  Color,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  OctahedronGeometry,
  PlaneGeometry,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { canvasFont } from "../../ui/fonts";
import { cellName, cellNames, cellPlace } from "../board/cells";
import { corners } from "./render/camera";
import { Shadows } from "./render/decals";
import { GOLD, GOLD_LEAF } from "./render/materials";
import { type Stage, TABLE_TOP } from "./stage";

export interface BoardPlan {
  /** Cells along a side. */
  size: number;
  /** From one cell's centre to the next. */
  spacing: number;
  /** How much lighter than bare slate the cells are. */
  brightness?: number;
}

const BORDER = 0.3;
const GAP = 0.05;
const FRAME_TOP = -0.035;
/** The size, in world units, that the slate texture covers. */
const GRAIN = 5;
const LETTER = 64;

/** Projects the slate texture from above, at a different offset for each `seed`. */
function grained(geometry: BufferGeometry, seed: number): BufferGeometry {
  const [position, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
  const start = (stride: number) => 0.15 + 0.7 * ((0.5 + seed * stride) % 1);
  for (let index = 0; index < uv.count; index++) {
    const [x, y, z] = [position.getX(index), position.getY(index), position.getZ(index)];
    uv.setXY(index, (x + y) / GRAIN + start(0.37), (z + y) / GRAIN + start(0.61));
  }
  return geometry;
}

/** The slate board, centred on the origin with its cells' tops at y = 0. Add it to the scene. */
export class Board extends Group {
  /** From the centre to the outer edge of the frame. */
  readonly reach: number;
  private readonly slabs: Mesh;
  private heights: Record<string, number> = {};

  constructor(
    stage: Stage,
    readonly plan: BoardPlan,
  ) {
    super();
    const field = (plan.size * plan.spacing) / 2;
    this.reach = field + BORDER;
    const { slate } = stage.grains;
    const stone = { map: slate, bumpMap: slate, bumpScale: 1.6, reflects: 0.4 };
    const color = new Color().setScalar(plan.brightness ?? 1);
    this.slabs = this.part([this.cutSlabs()], stage.material({ ...stone, color, roughness: 0.62 }));

    const [width, height] = [2 * this.reach, FRAME_TOP - TABLE_TOP];
    const frame = new RoundedBoxGeometry(width, height, width, 3, 0.06);
    frame.translate(0, FRAME_TOP - height / 2, 0);
    this.part(
      [grained(frame, 0)],
      stage.material({ ...stone, color: 0xc4c0bc, roughness: 0.5, reflects: 0.9 }),
    );

    const fourWays = (make: () => BufferGeometry) =>
      [0, 1, 2, 3].map((turn) => make().rotateY((turn * Math.PI) / 2));
    const line = field + 0.025;
    const inlay = () => new BoxGeometry(2 * line, 0.012, 0.018).translate(0, FRAME_TOP, line);
    this.part(
      fourWays(inlay),
      stage.material({ ...GOLD_LEAF, color: 0xa07838, emissive: 0x2a1a04 }),
    );
    const corner = field + BORDER * 0.45;
    const boss = () => new OctahedronGeometry(0.08).scale(1, 0.5, 1);
    const bosses = fourWays(() => boss().translate(corner, FRAME_TOP, corner));
    this.part(bosses, stage.material({ ...GOLD, emissive: 0x3a2204 }));

    const shadow = new Shadows(1);
    shadow.cast(new Vector3(0.08, TABLE_TOP, 0.04), width + 0.9, 0.85, 0.24);
    this.add(shadow, this.lettering(field + BORDER * 0.5));
  }

  /** Raises these cells by these heights, and lowers the rest. */
  raise(heights: Record<string, number>): void {
    if (JSON.stringify(heights) === JSON.stringify(this.heights)) return;
    this.heights = heights;
    this.slabs.geometry.dispose();
    this.slabs.geometry = this.cutSlabs();
  }

  /** The middle of a cell's top. */
  centre(cell: string): Vector3 {
    const { file, rank } = cellPlace(cell);
    const { size, spacing } = this.plan;
    const middle = (size - 1) / 2;
    return new Vector3(
      (file - middle) * spacing,
      this.heights[cell] ?? 0,
      (middle - rank) * spacing,
    );
  }

  /** The corners of a cell's top, for `stage.cover`. */
  outline(cell: string): Vector3[] {
    return square(this.centre(cell), this.plan.spacing);
  }

  /**
   * The points that the camera must keep in view to show the board and pieces up to `height` tall.
   */
  bounds(height = 0): Vector3[] {
    const { reach } = this;
    const inner = reach - BORDER - this.plan.spacing / 4;
    return [
      ...corners(new Vector3(-reach, TABLE_TOP, -reach), new Vector3(reach, FRAME_TOP, reach)),
      ...square(new Vector3(0, height, 0), 2 * inner),
    ];
  }

  private part(shapes: BufferGeometry[], material: Material): Mesh {
    const mesh = new Mesh(mergeGeometries(shapes), material);
    mesh.castShadow = mesh.receiveShadow = true;
    this.add(mesh);
    return mesh;
  }

  private cutSlabs(): BufferGeometry {
    const width = this.plan.spacing - GAP;
    const slabs = cellNames(this.plan.size).map((cell, index) => {
      const { x, y, z } = this.centre(cell);
      const slab = new RoundedBoxGeometry(width, y + 0.1, width, 1, 0.022);
      return grained(slab, index).translate(x, (y - 0.1) / 2, z);
    });
    return mergeGeometries(slabs);
  }

  /** The files' letters and the ranks' numbers, by which the commentary names cells. */
  private lettering(out: number): Mesh {
    const { size } = this.plan;
    const marks = Array.from({ length: size }, (_, index) => cellName(index, index)).flatMap(
      (cell) => [
        { text: cell.charAt(0), x: this.centre(cell).x, z: out },
        { text: cell.slice(1), x: -out, z: this.centre(cell).z },
      ],
    );
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [LETTER * marks.length, LETTER];
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.font = canvasFont(LETTER * 0.8);
    pen.textAlign = "center";
    pen.fillStyle = "#fff";
    const quads = marks.map(({ text, x, z }, index) => {
      pen.fillText(text, (index + 0.5) * LETTER, LETTER * 0.74);
      const quad = new PlaneGeometry(0.23, 0.23).rotateX(-Math.PI / 2);
      const uv = quad.getAttribute("uv");
      for (const at of [0, 1, 2, 3]) uv.setX(at, (uv.getX(at) + index) / marks.length);
      return quad.translate(x, FRAME_TOP + 0.004, z);
    });
    const map = new CanvasTexture(canvas);
    const ink = new MeshBasicMaterial({
      map,
      color: 0xb8955a,
      transparent: true,
      depthWrite: false,
    });
    return new Mesh(mergeGeometries(quads), ink);
  }
}

/** The corners of a level rectangle, in order round it. */
export function square({ x, y, z }: Vector3, width: number, depth = width): Vector3[] {
  const [west, east, north, south] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
  return [
    new Vector3(west, y, north),
    new Vector3(east, y, north),
    new Vector3(east, y, south),
    new Vector3(west, y, south),
  ];
}
