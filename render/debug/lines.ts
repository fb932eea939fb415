import {
  BufferAttribute,
  BufferGeometry,
  type ColorRepresentation,
  LineBasicMaterial,
  LineSegments,
} from "three";
import { ORIGIN, type Vector } from "../../geometry/mod.ts";

/** Line segments of one colour that show through everything. */
export class Lines {
  readonly object: LineSegments<BufferGeometry, LineBasicMaterial>;

  constructor(color: ColorRepresentation) {
    const material = new LineBasicMaterial({
      color,
      depthTest: false,
      transparent: true,
      fog: false,
      toneMapped: false,
    });
    material.allowOverride = false;
    this.object = new LineSegments(new BufferGeometry(), material);
    this.object.frustumCulled = false;
    this.object.renderOrder = 1;
    this.set([]);
  }

  /** Pairs of packed points, measured from `origin`. */
  set(points: ArrayLike<number>, origin: Vector = ORIGIN): void {
    if (points.length === 0 && !this.object.visible) return;
    this.object.geometry.dispose();
    this.object.geometry = new BufferGeometry().setAttribute(
      "position",
      new BufferAttribute(Float32Array.from(points), 3),
    );
    this.object.position.set(...origin);
    this.object.visible = points.length > 0;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
