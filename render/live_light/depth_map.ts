import { Camera, Matrix4 } from "three";
import {
  dot,
  IDENTITY,
  inFrameOf,
  multiply,
  relativeTo,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import { intersectsFrustum, type Plane } from "../gpu/frustum.ts";
import { type Collect, type PassKind, RenderPass } from "../gpu/render_pass.ts";
import { setTransform } from "../gpu/set_transform.ts";
import { depthMapIndex, type DepthMapName } from "../shading/depth_maps.ts";
import { writeVector } from "../shading/light_uniforms.ts";
import type { DepthAtlas } from "./depth_atlas.ts";
import { distantFrame, planesOfBox, planesOfCone, type ShadowBox } from "./light_views.ts";

/** A distant light, and the part of the world that its map is to have. */
export interface ShadowAim {
  readonly box: ShadowBox;
  readonly middle: Vector;
  readonly toLight: Vector;
  /** See `distantFrame`. */
  readonly anchor?: Vector;
}

/** What casts shadows into a map: those things of a kind of pass that are large enough for their distance. */
export interface Casters {
  readonly kind: PassKind;
  readonly leastM: number;
  readonly leastRad: number;
}

/** A lamp's own housing is nearer than this. */
const NEAREST_M = 0.5;
const TO_SHARES = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);
const toMap = new Matrix4();

/** What one light sees, in its tile of the depth atlas. It may be kept while the eye moves on. */
export class DepthMap {
  readonly index: number;
  readonly #atlas: DepthAtlas;
  readonly #name: DepthMapName;
  readonly #sidePx: number;
  readonly #camera = new Camera();
  #frame: Transform = IDENTITY;
  #planes: Plane[] = [];
  /** For a lamp, at a metre from it. */
  #sideM = 1;
  #isDrawn = false;

  constructor(atlas: DepthAtlas, name: DepthMapName) {
    this.index = depthMapIndex(name);
    this.#atlas = atlas;
    this.#name = name;
    this.#sidePx = atlas.sidePx(name);
  }

  aim({ box, middle, toLight, anchor }: ShadowAim): this {
    const halfM = box.sideM / 2;
    this.#sideM = box.sideM;
    this.#frame = distantFrame(middle, toLight, box.sideM / this.#sidePx, anchor);
    this.#planes = planesOfBox(this.#frame, box);
    this.#camera.projectionMatrix.makeOrthographic(
      -halfM,
      halfM,
      halfM,
      -halfM,
      -box.aboveM,
      box.belowM,
    );
    return this;
  }

  /** The lamp shines along its frame's −z. */
  aimFromLamp(frame: Transform, slope: number, reachM: number): this {
    const halfM = slope * NEAREST_M;
    this.#sideM = 2 * slope;
    this.#frame = frame;
    this.#planes = planesOfCone(frame, slope, reachM);
    this.#camera.projectionMatrix.makePerspective(-halfM, halfM, halfM, -halfM, NEAREST_M, reachM);
    return this;
  }

  /** And shows it. */
  draw({ kind, leastM, leastRad }: Casters, eye: Vector, collect: Collect): void {
    const pass = new RenderPass(
      kind,
      eye,
      (bounds) => intersectsFrustum(this.#planes, bounds),
      (awayM) => leastM + awayM * leastRad,
    );
    collect(pass);
    if (pass.opaque.length === 0) return this.hide();
    this.#isDrawn = true;
    this.show(eye);
    this.#atlas.draw(this.#name, pass.sortedOpaque, this.#camera);
  }

  /** Tells the shaders where it now is. It fades out round `middle`, which may move on smoothly between drawings. */
  show(eye: Vector, middle: Vector = this.#frame.origin): void {
    if (!this.#isDrawn) return;
    const { depthMatrices, depthTraits } = this.#atlas.uniforms;
    const { x, y, origin } = this.#frame;
    setTransform(this.#camera, relativeTo(this.#frame, eye));
    this.#camera.updateMatrixWorld();
    toMap.multiplyMatrices(TO_SHARES, this.#camera.projectionMatrix)
      .multiply(this.#camera.matrixWorldInverse).toArray(depthMatrices.value, 16 * this.index);
    const moved = subtract(middle, origin);
    writeVector(
      depthTraits,
      this.index,
      [0.5 + dot(moved, x) / this.#sideM, 0.5 + dot(moved, y) / this.#sideM, 1 / this.#sidePx],
      this.#sideM / this.#sidePx,
    );
  }

  /** Moves it with a vehicle, from where that was to where it is. */
  carry(from: Transform, to: Transform): void {
    this.#frame = multiply(to, inFrameOf(from, this.#frame));
  }

  /** The way to its light. */
  get toLight(): Vector {
    return this.#frame.z;
  }

  get isDrawn(): boolean {
    return this.#isDrawn;
  }

  /** It shades nothing until it is drawn again. */
  hide(): void {
    this.#isDrawn = false;
    this.#atlas.uniforms.depthMatrices.value.fill(0, 16 * this.index, 16 * (this.index + 1));
  }
}
