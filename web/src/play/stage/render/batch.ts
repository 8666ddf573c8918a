import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  type Matrix4,
} from "three";

const WHITE = new Color(1, 1, 1);

/** Instances of one shape, in one draw call. Clear and refill it whenever they change. */
export class Batch extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    // Allocate instance colours now, or the shader would be compiled a second time.
    this.setColorAt(0, WHITE);
    this.frustumCulled = false;
    this.empty();
  }

  empty(): void {
    this.count = 0;
  }

  /** `tint` multiplies the material's colour. Copies beyond the capacity are left out. */
  put(matrix: Matrix4, tint = WHITE): void {
    if (this.count === this.instanceMatrix.count) return;
    this.setMatrixAt(this.count, matrix);
    this.setColorAt(this.count++, tint);
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
