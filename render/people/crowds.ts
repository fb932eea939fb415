import type { InstancedMesh } from "three";
import { type Bounds, boundsAround, relativeTo, type Transform } from "../../geometry/mod.ts";
import { FIGURE_FLOATS, type Message, msg, type World } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { PassKind, RenderPass } from "../gpu/render_pass.ts";
import type { FrameData, ShownCrowd } from "../inputs/frame_data.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { bakePerson, MOST_PERSON_VERTICES } from "./bake_person.ts";
import { bodyGeometry } from "./body_geometry.ts";
import { bodyMaterials } from "./body_materials.ts";
import { FigureBatch } from "./figure_batch.ts";

/** How far off figures are drawn in each pass: on a platform, and in a car. */
const REACHES_M: Readonly<Record<PassKind, readonly [number, number]>> = {
  main: [150, 38],
  wireframe: [0, 0],
  reflection: [30, 0],
  monitor: [90, 0],
  probe: [0, 0],
  cabinProbe: [0, 0],
  fixedShadow: [0, 0],
  sunShadow: [45, 0],
  closeShadow: [18, 7],
  headlightShadow: [35, 0],
  overheadShadow: [32, 10],
  skyOcclusion: [0, 0],
};
/** The engine's own figure has its finer shape within this. */
const NEAR_M = 11;
/** One whose middle is this near the eye is left out, since it would fill the image. */
const IN_THE_WAY_M = 0.55;
/** A figure is within this of the point a metre above its feet. */
const FIGURE_REACH_M = 1.2;
const CAR_REACH_M = 8;

/** Draws the passengers. */
export class Crowds {
  /** How many were in the last frame, and all the script time that they have taken. */
  drawn = 0;
  totalMs = 0;
  /** A pack's people, or else the engine's own from near and from afar. */
  readonly #batches: readonly FigureBatch[];
  readonly #isOwn: boolean;
  #frameData: FrameData | undefined;

  constructor(
    { persons }: World,
    { meshes }: Assets,
    lighting: Lighting,
    warn: (message: Message) => void,
  ) {
    const baked = persons.flatMap((person) => {
      const animated = meshes.get(person.mesh.file ?? "")?.animated;
      const primitives = animated && bakePerson(person, animated, lighting);
      if (!primitives) {
        warn(
          msg(
            "The person {file} is left out: expected a glTF with an animation and at most {limit:,} vertices",
            { file: person.mesh.file ?? "", limit: MOST_PERSON_VERTICES },
          ),
        );
      }
      return primitives ? [new FigureBatch(primitives)] : [];
    });
    this.#isOwn = baked.length === 0;
    const { lit: material, depth } = bodyMaterials(lighting);
    this.#batches = this.#isOwn
      ? [true, false].map((isNear) =>
        new FigureBatch([{ geometry: bodyGeometry(isNear), material, depth }])
      )
      : baked;
  }

  get samples(): InstancedMesh[] {
    return this.#batches.flatMap(({ samples }) => samples);
  }

  update(frameData: FrameData): void {
    this.#frameData = frameData;
  }

  collect(pass: RenderPass, isVisible: (bounds: Bounds) => boolean): void {
    const startMs = performance.now();
    for (const crowd of this.#frameData?.crowds ?? []) {
      const reachM = REACHES_M[pass.kind][Number(crowd.light !== undefined)]!;
      if (reachM === 0 || crowd.floats.length === 0) continue;
      const { origin } = crowd.frame;
      if (
        isVisible(boundsAround([origin], CAR_REACH_M)) ||
        (crowd.light === undefined && this.#isAmong(crowd, isVisible))
      ) {
        this.#add(pass, crowd, relativeTo(crowd.frame, pass.eye), reachM);
      }
    }
    const drawn = this.#batches.reduce((sum, batch) => sum + batch.collect(pass), 0);
    if (pass.kind === "main") this.drawn = drawn;
    this.totalMs += performance.now() - startMs;
  }

  dispose(): void {
    for (const batch of this.#batches) batch.dispose();
  }

  /** Whether any of a platform is in sight, from end to end of its figures. */
  #isAmong(
    { floats, frame: { origin } }: ShownCrowd,
    isVisible: (bounds: Bounds) => boolean,
  ): boolean {
    const min = [...origin];
    const max = [...origin];
    for (let at = 0; at < floats.length; at += FIGURE_FLOATS) {
      for (let axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis]!, origin[axis]! + floats[at + axis]!);
        max[axis] = Math.max(max[axis]!, origin[axis]! + floats[at + axis]!);
      }
    }
    return isVisible({ min, max } as Bounds);
  }

  #add(pass: RenderPass, { floats, light }: ShownCrowd, frame: Transform, reachM: number): void {
    const { camera: { z: back }, fieldOfViewDeg, sizePx } = this.#frameData!;
    const isMainPass = pass.kind === "main";
    // The cone round the corners of the image.
    const halfRad = Math.atan(
      Math.tan((fieldOfViewDeg * Math.PI) / 360) * Math.hypot(1, sizePx[0] / sizePx[1]),
    );
    const { x, y, z, origin } = frame;
    const point = [0, 0, 0] as [number, number, number];
    const ahead = Math.cos(halfRad);
    for (let at = 0; at < floats.length; at += FIGURE_FLOATS) {
      for (let axis = 0; axis < 3; axis++) {
        point[axis] = origin[axis]! + x[axis]! * floats[at]! + y[axis]! * floats[at + 1]! +
          z[axis]! * floats[at + 2]!;
      }
      const east = point[0];
      const up = point[1] + 1;
      const south = point[2];
      const levelM = Math.sqrt(east * east + south * south);
      const awayM = Math.sqrt(levelM * levelM + up * up);
      const isBehind = isMainPass &&
        -(east * back[0] + up * back[1] + south * back[2]) < awayM * ahead - FIGURE_REACH_M;
      if (awayM > reachM || isBehind || (isMainPass && levelM < IN_THE_WAY_M && awayM < 2)) {
        continue;
      }
      const index = this.#isOwn
        ? Number(!isMainPass || awayM > NEAR_M)
        : Math.floor(floats[at + 7]! * 997) % this.#batches.length;
      this.#batches[index]!.add(frame, point, floats, at, light);
    }
  }
}
