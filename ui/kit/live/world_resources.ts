import type { World } from "../../../packs/mod.ts";
import type { GraphicsInfo } from "../../../render/mod.ts";
import type { PackNeed } from "../../../runtime/records/mod.ts";
import type { Layout } from "../../../sim/mod.ts";
import type { PanelImages } from "../cab/panel/load_panel_images.ts";
import type { PackAssets } from "./pack_assets.ts";

/** What has been read and worked out for a world, and does not change while it runs. */
export interface WorldResources {
  readonly world: World;
  readonly layout: Layout;
  /** Of each pack in it, by id. */
  readonly versions: Readonly<Record<string, string>>;
  readonly needs?: readonly PackNeed[];
  /** The text of each HUD and screen, by its file. The standard HUD has none. */
  readonly documents: ReadonlyMap<string | undefined, string>;
  readonly panelImages: PanelImages;
  readonly assets: PackAssets;
  readonly graphics: GraphicsInfo;
}
