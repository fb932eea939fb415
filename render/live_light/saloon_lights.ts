import { DataTexture } from "three";
import { addScaled, distance, subtract } from "../../geometry/mod.ts";
import type { Model, Vehicle } from "../../packs/mod.ts";
import { CUTOUT } from "../batching/asset_index.ts";
import type { BatchData } from "../batching/batch_data.ts";
import { MOST_SALOONS, SALOON_VECTORS } from "../shading/cabin_glsl.ts";
import { WINDOW_SHELF } from "../shading/light_atlas_glsl.ts";
import { type LightUniforms, writeVector } from "../shading/light_uniforms.ts";
import { saloonCabin } from "./cabin_at.ts";
import type { LightAtlas } from "./light_atlas.ts";
import type { LightFrame } from "./light_frame.ts";
import { nearestOf } from "./nearest_of.ts";
import { windowMask } from "./window_mask.ts";

const SALOONS_SEEN_M = 170;
const WINDOW_POWER = 1.15;

/** Tells the shaders where the nearest saloons are, and what their windows let out. */
export class SaloonLights {
  readonly #uniforms: LightUniforms;
  readonly #atlas: LightAtlas;
  readonly #batchOf: (model: Model) => BatchData;
  readonly #windows = new Map<BatchData, DataTexture | undefined>();

  constructor(uniforms: LightUniforms, atlas: LightAtlas, batchOf: (model: Model) => BatchData) {
    this.#uniforms = uniforms;
    this.#atlas = atlas;
    this.#batchOf = batchOf;
  }

  update({ frameData: { trains }, eye, darkness }: LightFrame): void {
    const { saloons, saloonCount, windowGain, lampGain } = this.#uniforms;
    const nearest = nearestOf(
      trains.flatMap(({ cars, view }) => cars.map((car) => ({ car, view }))),
      ({ car }) => car.vehicle.saloon ? distance(car.body.origin, eye) : Infinity,
      MOST_SALOONS,
      SALOONS_SEEN_M,
    );
    saloonCount.value = nearest.length;
    windowGain.value = WINDOW_POWER * darkness * lampGain.value;
    nearest.forEach(({ item: { car, view }, share }, order) => {
      const saloon = car.vehicle.saloon!;
      const { frame, low, high } = saloonCabin(car, saloon);
      const windows = darkness > 0 && !view.isShutDown ? this.#windowsOf(car.vehicle) : undefined;
      const at = order * SALOON_VECTORS;
      writeVector(saloons, at, subtract(addScaled(frame.origin, frame.y, low[1]), eye), high[2]);
      writeVector(saloons, at + 1, frame.z, high[0]);
      writeVector(saloons, at + 2, [
        saloon.heightM,
        windows ? saloon.light * share * (view.opacity ?? 1) : 0,
        windows ? this.#atlas.slotOf(WINDOW_SHELF, windows) : 0,
      ]);
    });
  }

  dispose(): void {
    for (const windows of this.#windows.values()) windows?.dispose();
  }

  #windowsOf({ model, saloon }: Vehicle): DataTexture | undefined {
    const batch = this.#batchOf(model);
    if (!this.#windows.has(batch)) {
      const solids = batch.submeshes.filter(({ materialIndex, instances }) =>
        materialIndex <= CUTOUT && !instances
      );
      const texels = windowMask(solids, saloon!);
      const windows = texels &&
        new DataTexture(texels, WINDOW_SHELF.widthPx, WINDOW_SHELF.heightPx);
      if (windows) windows.needsUpdate = true;
      this.#windows.set(batch, windows);
    }
    return this.#windows.get(batch);
  }
}
