import {
  addScaled,
  distance,
  distanceToBounds,
  scale,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import type { Lamp } from "../light/lamp.ts";
import type { ChunkStore } from "../scene/chunk_store.ts";
import { type LightUniforms, writeVector } from "../shading/light_uniforms.ts";
import { MOST_GLINTS } from "../shading/weather_glsl.ts";
import type { LightFrame } from "./light_frame.ts";
import { nearestOf } from "./nearest_of.ts";

const REACH_M = 130;
const STEP_M = 16;
/** Wet ground mirrors the lamps that are nearest a point this far ahead. */
const GLINTS_AHEAD_M = 35;
const GLINTS_REACH_M = 75;
/** A spot narrower than 120° cannot be seen from the ground beyond its pool. */
const NARROW_EDGE = 0.5;

/** The fixed lamps near the eye. They are looked for again only when it has moved. */
export class NearLamps {
  readonly #chunks: ChunkStore;
  #lamps: Lamp[] = [];
  #foundFor:
    | { readonly eye: Vector; readonly revision: number; readonly isNight: boolean }
    | undefined;

  constructor(chunks: ChunkStore) {
    this.#chunks = chunks;
  }

  /** Street lamps count only while it `isNight`. */
  round({ eye, revision }: LightFrame, isNight: boolean): readonly Lamp[] {
    const found = this.#foundFor;
    if (
      found?.revision !== revision || found.isNight !== isNight || distance(found.eye, eye) > STEP_M
    ) {
      this.#foundFor = { eye, revision, isNight };
      this.#lamps = this.#chunks.search((bounds) => distanceToBounds(bounds, eye) < REACH_M)
        .flatMap(({ chunk }) =>
          isNight ? chunk.lamps.concat(chunk.streetLife?.lamps ?? []) : chunk.lamps
        )
        .filter(({ centre }) => distance(centre, eye) < REACH_M);
    }
    return this.#lamps;
  }
}

/** Tells the shaders which lamps wet ground is to mirror. */
export function showGlints(
  uniforms: LightUniforms,
  lamps: readonly Lamp[],
  { eye, ahead, darkness }: LightFrame,
): void {
  const { glints, glintCount, wetness, lampGain } = uniforms;
  const middle = addScaled(eye, ahead, GLINTS_AHEAD_M);
  const nearest = nearestOf(
    wetness.value * darkness > 0 ? lamps : [],
    ({ centre, isCovered, spot }) =>
      isCovered || (spot?.edge ?? 0) > NARROW_EDGE ? Infinity : distance(centre, middle),
    MOST_GLINTS,
    GLINTS_REACH_M,
  );
  glintCount.value = nearest.length;
  nearest.forEach(({ item: { centre, power, halfLengthM }, share }, order) => {
    const gain = (share * darkness * lampGain.value * Math.max(1, halfLengthM)) / Math.PI;
    writeVector(glints, 2 * order, subtract(centre, eye));
    writeVector(glints, 2 * order + 1, scale(power, gain));
  });
}
