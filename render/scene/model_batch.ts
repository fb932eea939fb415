import { boundsCorners, isEmptyBounds } from "../../geometry/mod.ts";
import type { Model, World } from "../../packs/mod.ts";
import { type Rig, rigOf } from "../animation/rig.ts";
import type { Assets } from "../assets/assets.ts";
import { mergedFilesOf } from "../batching/asset_index.ts";
import type { PictureLease } from "../textures/picture_streamer.ts";
import { cutIntoFacets } from "../batching/cut_into_facets.ts";
import { Batch } from "./batch.ts";

interface Built {
  readonly batch: Batch;
  readonly corners: readonly number[];
}

/** A model that is drawn by itself. It can be posed at once, and drawn once its meshes and pictures have come. */
export class ModelBatch {
  readonly rig: Rig;
  /** While its meshes are on their way. */
  pending: Promise<void> | undefined;
  readonly #assets: Assets;
  #built: Built | undefined;
  #lease: PictureLease | undefined;
  #isDisposed = false;

  constructor(model: Model, assets: Assets, meshes: World["meshes"]) {
    const { assetIndex, isLowQuality } = assets;
    const files = mergedFilesOf([model], assetIndex);
    this.#assets = assets;
    this.rig = rigOf(model, assetIndex, meshes, new Map(), isLowQuality);
    if (files.length === 0) this.#build(this.rig);
    else {
      this.pending = assets.decodeMeshes(files).then((decoded) => {
        this.pending = undefined;
        if (!this.#isDisposed) this.#build(rigOf(model, assetIndex, meshes, decoded, isLowQuality));
      });
    }
  }

  get drawable(): Built | undefined {
    return this.#lease?.isReady ? this.#built : undefined;
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#built?.batch.dispose();
    this.#lease?.release();
  }

  #build({ batchData }: Rig): void {
    const { bounds, pictures } = batchData;
    this.#built = {
      batch: new Batch(
        this.#assets.sifter ? cutIntoFacets(batchData, true) : batchData,
        this.#assets,
      ),
      corners: isEmptyBounds(bounds) ? [] : boundsCorners(bounds),
    };
    this.#lease = this.#assets.pictures.lease(pictures);
  }
}
