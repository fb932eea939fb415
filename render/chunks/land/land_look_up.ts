import type { Point } from "../../../geometry/mod.ts";
import { Tunnels, type World } from "../../../packs/mod.ts";
import type { HeightMap } from "../stock.ts";
import { Ground } from "./ground.ts";

/** The height of a world's land at any point, and nothing where it is cut away; or nothing, if it has none. */
export function landLookUp(
  world: World,
  heights?: HeightMap,
): ((point: Point) => number | undefined) | undefined {
  if (!world.landscape.terrain) return undefined;
  let ground: Ground | undefined;
  return (point) => {
    ground ??= new Ground({ ...world, heights }, new Tunnels(world.track, world.scenery));
    const patch = ground.patchAround(point);
    return patch.earthworks.isBetweenWalls(point) ? undefined : patch.heightM(point);
  };
}
