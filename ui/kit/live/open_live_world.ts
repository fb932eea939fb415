import { assetAddress, documentFilesOf, type World } from "../../../packs/mod.ts";
import { type GraphicsInfo, probeGraphics, type Quality } from "../../../render/mod.ts";
import { buildLayout, type PlaySetup } from "../../../sim/mod.ts";
import { loadPanelImages } from "../cab/panel/load_panel_images.ts";
import { Failure } from "../errors/failure.ts";
import { fetchText } from "../server/server_files.ts";
import { startingPoint } from "../start/plan_start.ts";
import { createLiveWorld, type LiveWorld, type LiveWorldOptions } from "./live_world.ts";
import type { WorldResources } from "./world_resources.ts";
import { openView } from "./open_view.ts";
import { packAssets } from "./pack_assets.ts";
import { SimulationClient } from "./simulation_client.ts";
import { t } from "../text/t.ts";

interface Opening extends Pick<WorldResources, "world" | "versions" | "needs"> {
  readonly pack: string;
  readonly quality: Quality | "auto";
  /** How the first run will probably start. The workers make ready for it while the rest loads. */
  readonly likely?: PlaySetup;
  onProgress?(share: number): void;
}

let probed: GraphicsInfo | undefined;

function requireGraphics(): GraphicsInfo {
  probed ??= probeGraphics();
  if (probed) return probed;
  throw new Failure(
    t("This browser cannot draw in 3D"),
    t("Thirdrail needs WebGL 2. Turn on hardware acceleration in the browser's settings, update the graphics driver, or try a current Chrome, Edge, Firefox or Safari."),
  );
}

async function loadDocuments(pack: string, world: World): Promise<WorldResources["documents"]> {
  return new Map(
    await Promise.all([undefined, ...documentFilesOf(world)].map(async (file) =>
      [
        file,
        await fetchText(file === undefined ? "standard-hud.txt" : assetAddress(pack, file)),
      ] as const
    )),
  );
}

/** Starts a world's workers, and loads all that it shows. */
export async function openLiveWorld(
  { pack, quality, likely, onProgress, world, versions, needs }: Opening,
  options: LiveWorldOptions,
): Promise<LiveWorld> {
  const { onFailure } = options;
  const graphics = requireGraphics();
  const layout = buildLayout(world);
  const client = new SimulationClient(world, onFailure, likely, layout);
  try {
    const assets = packAssets(pack, world);
    const [documents, panelImages] = await Promise.all([
      loadDocuments(pack, world),
      loadPanelImages(world, assets),
    ]);
    const resources = { world, layout, versions, needs, documents, panelImages, assets, graphics };
    const view = await openView(resources, {
      quality,
      onFailure,
      onProgress,
      firstEye: likely && startingPoint(likely, world),
      onLoaded: (view) => client.furnish(pack, view),
    });
    return createLiveWorld(resources, client, view, options);
  } catch (error) {
    client.dispose();
    throw error;
  }
}
