import type { World } from "../../../packs/mod.ts";
import { createLiveWorld, type LiveWorld, type LiveWorldOptions } from "./live_world.ts";
import { SimulationClient } from "./simulation_client.ts";

/** Runs an edited world in the view of the one before, which must be able to show it. Nothing is loaded. */
export function reopenLiveWorld(
  earlier: LiveWorld,
  world: World,
  options: LiveWorldOptions,
): LiveWorld {
  const { layout, versions, needs, documents, panelImages, assets, graphics } = earlier;
  const { view } = earlier.viewport;
  const client = new SimulationClient(world, options.onFailure);
  client.furnish(assets.pack, view);
  const resources = { world, layout, versions, needs, documents, panelImages, assets, graphics };
  return createLiveWorld(resources, client, view, options);
}
