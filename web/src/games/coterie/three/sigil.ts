// Every sigil is the same 49 blocks. Its tint holds a bit for each, and the shader drops the rest.

import { BoxGeometry, type BufferGeometry, Color, PlaneGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Hooks } from "../../../play/stage/render/materials";

const SIDE = 7;
const SPACING = 0.035;
/** Bits stored in each of a tint's three floats, which can each hold 24 exactly. */
const BITS = 17;

/** Unless `fine` is set, only the top face of each block is built. */
export function sigilBlocks(fine: boolean): BufferGeometry {
  const blocks = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [x, z] = [(index % SIDE) - 3, Math.floor(index / SIDE) - 3];
    const width = SPACING * 0.96;
    const block = fine
      ? new BoxGeometry(width, 0.01, width)
      : new PlaneGeometry(width, width).rotateX(-Math.PI / 2);
    return block.translate(x * SPACING, 0.009, z * SPACING);
  });
  return mergeGeometries(blocks);
}

export function sigilBits(rows: string[]): Color {
  const marks = [...rows.join("")];
  const word = (index: number) =>
    marks
      .slice(index * BITS, (index + 1) * BITS)
      .reduce((bits, mark, bit) => bits | (Number(mark === "#") << bit), 0);
  return new Color(word(0), word(1), word(2));
}

export const SIGIL_HOOKS: Hooks = {
  vertex: /* glsl */ `
    ivec2 place = ivec2(position.xz / ${SPACING} + ${SIDE / 2});
    int block = place.y * ${SIDE} + place.x;
    transformed *= float(int(instanceColor[block / ${BITS}]) >> block % ${BITS} & 1);
    vColor.rgb = vec3(1);`,
};
