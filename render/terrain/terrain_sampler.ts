import type { Point } from "../../geometry/mod.ts";
import { Tunnels, type World } from "../../packs/mod.ts";
import { Heightfield } from "./heightfield.ts";

/** The height of a world's terrain at any point, and nothing where it is cut away; or nothing, if it has none. */
export function terrainSampler(
  world: World,
): ((point: Point) => number | undefined) | undefined {
  if (!world.landscape.terrain) return undefined;
  let heightfield: Heightfield | undefined;
  return (point) => {
    heightfield ??= new Heightfield(world, new Tunnels(world.track, world.scenery, world.passages));
    const patch = heightfield.patchAround(point);
    return patch.earthworks.isBetweenWalls(point) ? undefined : patch.heightM(point);
  };
}
