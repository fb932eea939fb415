import type { InstancedMesh } from "three";
import type { Bounds } from "../../geometry/mod.ts";
import {
  FIGURE_FIELDS,
  FIGURE_FLOATS,
  type Message,
  vehiclesOf,
  type World,
} from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { PassKind, RenderPass } from "../gpu/render_pass.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { driversOf } from "./drivers.ts";
import { FigureInstance } from "./figure_batch.ts";
import { FigureRoll, type ListedCrowd } from "./figure_roll.ts";
import { FigureMoment } from "./motion/figure_moment.ts";
import { OwnTroupe } from "./own_troupe.ts";
import { PackTroupe } from "./pack_troupe.ts";
import type { Troupe } from "./troupe.ts";

/** How far off figures are drawn in each pass: on a platform, and in a car. */
const REACHES_M: Readonly<Record<PassKind, readonly [number, number]>> = {
  main: [150, 38],
  wireframe: [0, 0],
  reflection: [30, 0],
  monitor: [90, 0],
  sunShadow: [45, 0],
  skyOcclusion: [0, 0],
  probe: [0, 0],
  cabinProbe: [0, 0],
  fixedShadow: [0, 0],
  closeShadow: [18, 7],
  headlightShadow: [35, 0],
  overheadShadow: [32, 10],
};
/** The lowest quality sees this share of the way. */
const LOW_QUALITY_REACH = 0.5;

/** A world with none is spared the making of them. */
function hasPeople(world: World): boolean {
  return world.stations.some(({ demand }) => demand) ||
    vehiclesOf(world).some(({ saloon, cab }) => saloon || (cab?.eye && cab.hasDriver));
}

/** Draws the passengers and the drivers. */
export class Crowds {
  /** How many were in the last frame, and all the script time that they have taken. */
  drawn = 0;
  totalMs = 0;
  readonly #troupe: Troupe;
  readonly #reach: number;
  readonly #roll = new FigureRoll();
  readonly #moment = new FigureMoment();
  readonly #figure = new FigureInstance();
  #frameData: FrameData | undefined;

  constructor(
    world: World,
    { meshes }: Assets,
    lighting: Lighting,
    profile: QualityProfile,
    warn: (message: Message) => void,
  ) {
    const packs = new PackTroupe(world.persons, meshes, lighting, warn);
    const isOwn = packs.batches.length === 0 && hasPeople(world);
    this.#troupe = isOwn ? new OwnTroupe(lighting, profile) : packs;
    this.#reach = profile.isLowQuality ? LOW_QUALITY_REACH : 1;
  }

  get samples(): InstancedMesh[] {
    return this.#troupe.batches.flatMap(({ samples }) => samples);
  }

  update(frameData: FrameData): void {
    const startMs = performance.now();
    this.#frameData = frameData;
    this.#roll.call([...driversOf(frameData), ...frameData.crowds], frameData);
    this.#troupe.prepare?.(this.#roll, frameData.timeS);
    this.totalMs += performance.now() - startMs;
  }

  collect(pass: RenderPass, isVisible: (bounds: Bounds) => boolean): void {
    const startMs = performance.now();
    for (const listed of this.#roll.crowds) {
      const { light, isDriver } = listed.crowd;
      const isInSaloon = light !== undefined && !(isDriver && pass.kind === "main");
      const reachM = this.#reach * REACHES_M[pass.kind][Number(isInSaloon)]!;
      if (reachM > 0 && listed.end > listed.first && isVisible(listed.bounds)) {
        this.#add(pass, listed, reachM);
      }
    }
    let drawn = 0;
    for (const batch of this.#troupe.batches) drawn += batch.collect(pass);
    if (pass.kind === "main") this.drawn = drawn;
    this.totalMs += performance.now() - startMs;
  }

  /** After the graphics card has lost everything. */
  reset(): void {
    this.#troupe.reset?.();
  }

  dispose(): void {
    this.#troupe.dispose();
  }

  #add(pass: RenderPass, { crowd, first, end }: ListedCrowd, reachM: number): void {
    const { camera, timeS } = this.#frameData!;
    const roll = this.#roll;
    const figure = this.#figure;
    const isMainPass = pass.kind === "main";
    figure.frame = crowd.frame;
    figure.light = crowd.light ?? -1;
    for (let index = first, at = 0; index < end; index++, at += FIGURE_FLOATS) {
      if (roll.awaysM[index]! > reachM || (isMainPass && !roll.isInView[index])) continue;
      for (let axis = 0; axis < 3; axis++) {
        figure.point[axis] = roll.points[3 * index + axis]! +
          (camera.origin[axis]! - pass.eye[axis]!);
      }
      figure.yawRad = crowd.floats[at + FIGURE_FIELDS.yawRad]!;
      this.#troupe.add(pass, roll, index, this.#moment.read(crowd, at, timeS), figure);
    }
  }
}
