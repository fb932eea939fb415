import type { World } from "../../packs/mod.ts";
import type { AssetIndex } from "../batching/asset_index.ts";
import type { PlacedModel } from "../batching/placed_model.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { TerrainSource } from "../terrain/terrain_source.ts";

/** All that the worker is given. It goes in one message, so that materials are still the keys of `bindings`. */
export interface StaticWorld extends TerrainSource, Pick<World, "instances"> {
  /** The one whose world it is. */
  readonly pack: string;
  readonly assetIndex: AssetIndex;
  readonly placed: readonly PlacedModel[];
  readonly profile: QualityProfile;
}
