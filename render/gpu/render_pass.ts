import type { Mesh, Object3D } from "three";
import { type Bounds, distanceToBounds, type Vector } from "../../geometry/mod.ts";

/** What each kind of pass draws: depth alone or colour too, and of what stands still or moves. */
const PASSES = {
  main: { isDepthOnly: false, hasFixed: true, hasMoving: true },
  wireframe: { isDepthOnly: false, hasFixed: true, hasMoving: true },
  reflection: { isDepthOnly: false, hasFixed: true, hasMoving: true },
  monitor: { isDepthOnly: false, hasFixed: true, hasMoving: true },
  /** The reflection probes: of the place round the eye, and of the cab or saloon that it is in. */
  probe: { isDepthOnly: false, hasFixed: true, hasMoving: false },
  cabinProbe: { isDepthOnly: false, hasFixed: false, hasMoving: true },
  /** The sun's shadows of scenery, which are kept between frames, and of all else. */
  fixedShadow: { isDepthOnly: true, hasFixed: true, hasMoving: false },
  sunShadow: { isDepthOnly: true, hasFixed: false, hasMoving: true },
  /** The finest shadows, within a few metres of the eye. A cab stands in for its car. */
  closeShadow: { isDepthOnly: true, hasFixed: false, hasMoving: true },
  headlightShadow: { isDepthOnly: true, hasFixed: true, hasMoving: true },
  /** Straight down from under a ceiling. */
  overheadShadow: { isDepthOnly: true, hasFixed: true, hasMoving: true },
  /** Straight down from the sky, to find what has a roof. */
  skyOcclusion: { isDepthOnly: true, hasFixed: true, hasMoving: false },
} as const;

export type PassKind = keyof typeof PASSES;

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
    return PASSES[this.kind].isDepthOnly;
  }

  get hasFixed(): boolean {
    return PASSES[this.kind].hasFixed;
  }

  get hasMoving(): boolean {
    return PASSES[this.kind].hasMoving;
  }

  /** Those that share a material are drawn together, and among them the nearest first. */
  get sortedOpaque(): Object3D[] {
    return [...Map.groupBy(this.opaque, (object) => (object as Mesh).material).values()].flat();
  }

  /** How much larger a thing must be for each metre that it is off. */
  get leastRad(): number {
    return this.#leastSizeAt(1) - this.#leastSizeAt(0);
  }

  /** The smallest thing in a box that is worth drawing. */
  leastSizeM(bounds: Bounds): number {
    return this.#leastSizeAt(distanceToBounds(bounds, this.eye));
  }
}

/** Puts into a pass all that it sees. */
export type Collect = (pass: RenderPass) => void;
