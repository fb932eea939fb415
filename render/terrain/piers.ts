import type { Bounds, PlanBox, Point } from "../../geometry/mod.ts";
import { layAlong, ModelMeasurer, type Tunnels } from "../../packs/mod.ts";
import type { TerrainSource } from "./terrain_source.ts";

/** What is higher above the ground than this is in no vehicle's way. */
const HEADROOM_M = 4;

/** Where the scenery of bridges and viaducts comes down to the ground, in a box of the map. */
export function piersIn(
  { west, north, east, south }: PlanBox,
  source: TerrainSource,
  tunnels: Tunnels,
  groundM: (point: Point) => number,
): PlanBox[] {
  const piers: PlanBox[] = [];
  const measurer = new ModelMeasurer(source.meshes);
  const column: Bounds = { min: [west, -Infinity, north], max: [east, Infinity, south] };
  for (const piece of tunnels.index.pieces.overlapping(column)) {
    const here = source.scenery.filter(({ rail, fromM, toM }) =>
      rail === piece.rail && fromM < piece.toM && piece.fromM < toM
    );
    if (!here.some(({ formation }) => formation?.isBridge)) continue;
    for (const laid of here) {
      layAlong(
        {
          isBare: true,
          addModel(model, frame): void {
            const { min, max } = measurer.boxAround(model, frame);
            if (min[1] > groundM([frame.origin[0], frame.origin[2]]) + HEADROOM_M) return;
            piers.push({ west: min[0], north: min[2], east: max[0], south: max[2] });
          },
        },
        laid,
        piece,
        tunnels,
        [0, 0, 0],
      );
    }
  }
  return piers;
}
