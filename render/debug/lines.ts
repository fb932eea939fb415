import {
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  LineBasicMaterial,
  LineSegments,
} from "three";
import { ORIGIN, type Vector } from "../../geometry/mod.ts";
import { keepScreenColours } from "../shading/keep_screen_colours.ts";

/** Line segments of one colour that show through everything. */
export class Lines {
  readonly object: LineSegments<BufferGeometry, LineBasicMaterial>;

  constructor(color: ColorRepresentation) {
    const material = new LineBasicMaterial({
      color: new Color(color).convertLinearToSRGB(),
      depthTest: false,
      transparent: true,
    });
    this.object = new LineSegments(new BufferGeometry(), keepScreenColours(material));
    this.object.frustumCulled = false;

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
