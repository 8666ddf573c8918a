// What is painted on a tablet: its name, and whatever house rules make too large to carve.

import {
  type BufferGeometry,
  CanvasTexture,
  type Matrix4,
  MeshBasicMaterial,
  SRGBColorSpace,
} from "three";
import { Batch } from "../../../../play/stage/render/batch";
import { canvasFont } from "../../../../ui/fonts";
import type { Tablet } from "../../model/scene.gen";
import { MOST_GEMS, tabletMap } from "../../model/tabletMap";
import { TABLET_LENGTH } from "../layout/layout";

/** In tablet widths: from one cell of a map to the next, and the map's offset from the middle. */
export const MAP = { spacing: 0.272, south: 0.035 };
const [WIDTH, HEIGHT] = [256, 256 * TABLET_LENGTH];
const IVORY = "#fff3d6";

function paintMap(pen: CanvasRenderingContext2D, tablet: Tablet): void {
  const { studded, cells, columns, rows, scale } = tabletMap(tablet);
  if (studded) return;
  const size = MAP.spacing * scale * WIDTH;
  const [left, top] = [
    (WIDTH - columns * size) / 2,
    (HEIGHT - rows * size) / 2 + MAP.south * WIDTH,
  ];
  pen.font = canvasFont(1.05 * size);
  cells.forEach(({ stands, damage }, index) => {
    const [x, y] = [left + (index % columns) * size, top + Math.floor(index / columns) * size];
    pen.fillStyle = damage || stands ? "#0c0906" : "#00000050";
    pen.fillRect(x + 1, y + 1, size - 2, size - 2);
    pen.fillStyle = "#ffd27a";
    if (damage) pen.fillText(String(damage), x + size / 2, y + 0.86 * size);
  });
}

export class Inscription extends Batch {
  private readonly texture: CanvasTexture<HTMLCanvasElement>;
  private painted = "";

  constructor(face: BufferGeometry) {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: WIDTH,
      height: HEIGHT,
    });
    const map = new CanvasTexture(canvas);
    Object.assign(map, { anisotropy: 4, colorSpace: SRGBColorSpace });
    const ink = { transparent: true, depthWrite: false, toneMapped: false };
    super(face, new MeshBasicMaterial({ map, ...ink }), 1);
    this.texture = map;
  }

  write(tablet: Tablet, matrix: Matrix4): void {
    this.put(matrix);
    const { unit, health, label } = tablet;
    if (this.painted === unit + label) return;
    this.painted = unit + label;
    const pen = this.texture.image.getContext("2d") as CanvasRenderingContext2D;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.font = canvasFont(44);
    pen.textAlign = "center";
    pen.fillStyle = IVORY;
    pen.fillText(unit.charAt(0).toUpperCase() + unit.slice(1), WIDTH / 2, 48, 212);
    if (health > MOST_GEMS) pen.fillText(String(health), WIDTH / 2 + 14, HEIGHT - 10);
    paintMap(pen, tablet);
    this.texture.needsUpdate = true;
  }
}
