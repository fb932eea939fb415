import type { Tunnels, World } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { WorldScene } from "../scene/world_scene.ts";
import type { Lighting } from "../shading/light_uniforms.ts";

export interface PipelineOptions {
  readonly world: World;
  readonly tunnels: Tunnels;
  readonly assets: Assets;
  readonly scene: WorldScene;
  readonly device: GraphicsDevice;
  readonly lighting: Lighting;
  readonly profile: QualityProfile;
  readonly warn: AssetAccess["warn"];
}
