import type { Mesh, Object3D } from "three";
import { type Bounds, distanceToBounds, type Vector } from "../../geometry/mod.ts";

/** `sunShadow` and `skyOcclusion`, which looks straight down to find what has a roof, draw only depth. */
export type PassKind =
  | "main"
  | "wireframe"
  | "reflection"
  | "monitor"
  | "sunShadow"
  | "skyOcclusion";

/** One drawing of the world, and the list of what goes into it. */
export class RenderPass {
  /** Nearest first. */
  readonly opaque: Object3D[] = [];
  /** What is opaque, but is fading in or out. Only the main pass has any. */
  readonly faded: Object3D[] = [];
  /** Nearest first too, and to be drawn in reverse. */
  readonly transparent: Object3D[] = [];
  readonly kind: PassKind;
  /** Everything is drawn measured from here. */
  readonly eye: Vector;
  readonly isInView: (bounds: Bounds) => boolean;
  readonly #leastSizeAt: (awayM: number) => number;

  constructor(
    kind: PassKind,
    eye: Vector,
    isInView: (bounds: Bounds) => boolean,
    leastSizeAt: (awayM: number) => number,
  ) {
    this.kind = kind;
    this.eye = eye;
    this.isInView = isInView;
    this.#leastSizeAt = leastSizeAt;
  }

  get isDepthOnly(): boolean {
    return this.kind === "sunShadow" || this.kind === "skyOcclusion";
  }

  /** Those that share a material are drawn together, and among them the nearest first. */
  get sortedOpaque(): Object3D[] {
    return [...Map.groupBy(this.opaque, (object) => (object as Mesh).material).values()].flat();
  }

  /** The smallest thing in a box that is worth drawing. */
  leastSizeM(bounds: Bounds): number {
    return this.#leastSizeAt(distanceToBounds(bounds, this.eye));
  }
}

/** Puts into a pass all that it sees. */
export type Collect = (pass: RenderPass) => void;
