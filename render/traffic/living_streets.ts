/** The parked and the moving vehicles near the eye, and the lamps that light their streets. */
import type { Object3D } from "three";
import { type Bounds, randomAt, type Vector } from "../../geometry/mod.ts";
import type { Landscape, RoadTraffic } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { StreetLife } from "../chunks/chunk.ts";
import type { ChunkUpdate } from "../chunks/chunk_update.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { Lamp } from "../light/lamp.ts";
import { POSE_FLOATS, type RoadRun } from "../roads/road_run.ts";
import { busynessAt, vehiclesOn } from "../roads/vehicles_on.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import { kindByChance } from "../town/line_street.ts";
import { RoadFleet } from "./road_fleet.ts";
import { StreetGlares } from "./street_glares.ts";
import { StreetLampMap } from "./street_lamp_map.ts";

/** A vehicle in a frame is its pose from the eye, and then these. */
const KIND = POSE_FLOATS;
const CHANCE = KIND + 1;
const SIZE = KIND + 2;
const IS_MOVING = KIND + 3;
const STRIDE = KIND + 4;
const MOST_VEHICLES = 6000;
/** Within this share of the reach a vehicle has its own model, and a shadow. A long one has its model further. */
const NEAR_SHARE = 0.22;
const SHADOW_SHARE = 0.35;
const LONG_M = 7;
const PARKED_SHARE = 0.75;
/** What casts a vehicle's shadow lies within it. */
const SHADOW_SIZE = 0.92;
/** Vehicles grow into sight over the last of their reach, where they are a few pixels. */
const COMING_M = 30;
const UNSTRETCHED: Vector = [1, 1, 1];

export class LivingStreets {
  readonly #traffic: RoadTraffic;
  readonly #fleet: RoadFleet;
  readonly #uniforms: LightUniforms;
  readonly #reachM: number;
  readonly #lampMap: StreetLampMap;
  readonly #glares: StreetGlares;
  readonly #chunks = new Map<string, StreetLife & { readonly origin: Vector }>();
  readonly #vehicles = new Float32Array(MOST_VEHICLES * STRIDE);
  readonly #box = {
    min: [0, 0, 0] as [number, number, number],
    max: [0, 0, 0] as [number, number, number],
  };
  #lamps: readonly Lamp[] = [];
  #count = 0;
  #timeS = 0;
  /** Whether `#vehicles` are this frame's. A frame that sees no street never finds them. */
  #isFound = false;

  /** Nothing, if the world has no town or the quality draws none of this. */
  static async load(
    { traffic, fittings }: Landscape,
    assets: Assets,
    uniforms: LightUniforms,
    { trafficM }: QualityProfile,
  ): Promise<LivingStreets | undefined> {
    if (!fittings || trafficM === 0) return undefined;
    return new LivingStreets(
      traffic,
      await RoadFleet.load(traffic.vehicles, fittings, assets),
      uniforms,
      trafficM,
    );
  }

  private constructor(
    traffic: RoadTraffic,
    fleet: RoadFleet,
    uniforms: LightUniforms,
    reachM: number,
  ) {
    this.#traffic = traffic;
    this.#fleet = fleet;
    this.#uniforms = uniforms;
    this.#reachM = reachM;
    this.#lampMap = new StreetLampMap(uniforms);
    this.#glares = new StreetGlares(uniforms);
  }

  /** Drawing it compiles its shader. */
  get sample(): Object3D {
    return this.#glares.mesh;
  }

  update(arrivals: readonly ChunkUpdate[], timeS: number): void {
    let haveLampsChanged = false;
    for (const { droppedChunks, chunks } of arrivals) {
      for (const key of droppedChunks) {
        haveLampsChanged = this.#chunks.delete(key) || haveLampsChanged;
      }
      for (const { key, origin, streetLife } of chunks) {
        if (streetLife) this.#chunks.set(key, { ...streetLife, origin });
        haveLampsChanged ||= streetLife !== undefined;
      }
    }
    if (haveLampsChanged) this.#lamps = [...this.#chunks.values()].flatMap(({ lamps }) => lamps);
    this.#timeS = timeS;
    this.#isFound = false;
  }

  /** After the graphics card has lost everything, and all chunks are to come again. */
  reset(): void {
    this.#chunks.clear();
    this.#lamps = [];
  }

  collect(pass: RenderPass, seesOutdoors: boolean): void {
    const { kind, eye } = pass;
    const night = this.#uniforms.night.value;
    if (kind === "main") this.#lampMap.show(this.#lamps, eye, night);
    if (!seesOutdoors || (kind !== "main" && kind !== "sunShadow")) return;
    if (!this.#isFound) this.#find(eye);
    const hasGlares = kind === "main" && night > 0;
    for (let at = 0; at < this.#count * STRIDE; at += STRIDE) this.#show(pass, at, hasGlares);
    this.#fleet.collect(pass);
    if (!hasGlares) return;
    for (const { centre, power } of this.#lamps) {
      const x = centre[0] - eye[0];
      const z = centre[2] - eye[2];
      const opacity = Math.min(1, (1.2 * this.#reachM - Math.sqrt(x * x + z * z)) / (2 * COMING_M));
      if (opacity > 0) this.#glares.addStreetLamp(x, centre[1] - eye[1], z, power, opacity);
    }
    this.#glares.collect(pass);
  }

  dispose(): void {
    for (const part of [this.#fleet, this.#lampMap, this.#glares]) part.dispose();
  }

  #find(eye: Vector): void {
    const { vehicles, density } = this.#traffic;
    const busy = density * busynessAt(this.#timeS);
    this.#count = 0;
    this.#isFound = true;
    for (const { origin, sideM, parked, runs } of this.#chunks.values()) {
      const awayM = Math.max(Math.abs(origin[0] - eye[0]), Math.abs(origin[2] - eye[2])) -
        sideM / 2;
      for (
        const { kind, chance, place, ahead } of awayM < PARKED_SHARE * this.#reachM ? parked : []
      ) {
        const at = this.#take(
          place[0] - eye[0],
          place[1] - eye[1],
          place[2] - eye[2],
          PARKED_SHARE,
          1,
        );
        if (at >= 0) this.#describe(at, ahead, 0, kind, chance, false);
      }
      const visit = (pose: Float32Array, who: number, size: number, run: RoadRun): void => {
        const at = this.#take(
          origin[0] + pose[0]! - eye[0],
          pose[1]! - eye[1],
          origin[2] + pose[2]! - eye[2],
          1,
          size,
        );
        if (at < 0) return;
        const kind = kindByChance(vehicles, randomAt(who, 0, 0), run.lengthM, false);
        this.#describe(at, pose, 3, kind, randomAt(who, 1, 0), true);
      };
      for (const run of runs) {
        const { west, north, east, south } = run.box;
        const x = eye[0] - origin[0];
        const z = eye[2] - origin[2];
        const isInReach = Math.max(west - x, x - east, north - z, z - south) < this.#reachM;
        if (isInReach) vehiclesOn(run, this.#timeS, busy, visit);
      }
    }
  }

  /** Where in `#vehicles` one at this place from the eye is to be described; −1 if it is out of reach. */
  #take(x: number, y: number, z: number, reachShare: number, size: number): number {
    const leftM = reachShare * this.#reachM - Math.sqrt(x * x + z * z);
    if (leftM <= 0 || this.#count === MOST_VEHICLES) return -1;
    const at = STRIDE * this.#count++;
    this.#vehicles[at] = x;
    this.#vehicles[at + 1] = y;
    this.#vehicles[at + 2] = z;
    this.#vehicles[at + SIZE] = Math.min(size, leftM / COMING_M);
    return at;
  }

  #describe(
    at: number,
    ahead: ArrayLike<number>,
    first: number,
    kind: number,
    chance: number,
    isMoving: boolean,
  ): void {
    for (let axis = 0; axis < 3; axis++) this.#vehicles[at + 3 + axis] = ahead[first + axis]!;
    this.#vehicles[at + KIND] = kind;
    this.#vehicles[at + CHANCE] = chance;
    this.#vehicles[at + IS_MOVING] = Number(isMoving);
  }

  #show(pass: RenderPass, at: number, hasGlares: boolean): void {
    const vehicles = this.#vehicles;
    const share = Math.sqrt(vehicles[at]! ** 2 + vehicles[at + 1]! ** 2 + vehicles[at + 2]! ** 2) /
      this.#reachM;
    if (pass.isDepthOnly && share > SHADOW_SHARE) return;
    const { batch, sizeM, liveries } = this.#fleet.kinds[vehicles[at + KIND]!]!;
    if (!pass.isInView(this.#boxAbout(at, pass.eye, 2 * sizeM[2]))) return;
    const livery =
      liveries[Math.floor(vehicles[at + CHANCE]! * liveries.length) % liveries.length]!;
    const size = vehicles[at + SIZE]!;
    if (pass.isDepthOnly) this.#fleet.shadow.add(vehicles, at, SHADOW_SIZE * size, sizeM, livery);
    else if (share < NEAR_SHARE || sizeM[2] > LONG_M) {
      batch.add(vehicles, at, size, UNSTRETCHED, livery);
    } else this.#fleet.standIn.add(vehicles, at, size, sizeM, livery);
    if (hasGlares && vehicles[at + IS_MOVING] && size > 0.5) {
      this.#glares.addVehicle(vehicles, at, sizeM);
    }
  }

  #boxAbout(at: number, eye: Vector, halfM: number): Bounds {
    for (let axis = 0; axis < 3; axis++) {
      const middleM = this.#vehicles[at + axis]! + eye[axis]!;
      this.#box.min[axis] = middleM - halfM;
      this.#box.max[axis] = middleM + halfM;
    }
    return this.#box;
  }
}
