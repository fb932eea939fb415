/** Places at which to put someone down on the ground. */
import { add, addScaled, cos, distance, sin, type Vector } from "../../geometry/mod.ts";
import type { Stop, World } from "../../packs/mod.ts";
import { platformColumns, platformOrigin } from "../people/survey_platform.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Walker } from "./walker.ts";

const [RING_M, RINGS, SPOKES] = [0.4, 15, 12];
/** A floor is looked for from this far above the place, and as far below. */
const FLOOR_SOUGHT_M = [0.5, 2];
const IN_FROM_EDGE_M = 1;

/** The nearest place with a floor and room to stand, if there is one within a few metres. */
export function clearPlaceNear(
  feet: Vector,
  walker: Walker,
  surroundings: Surroundings,
): Vector | undefined {
  surroundings.prepare([{ point: feet }]);
  const space = surroundings.spaceOf(undefined);
  for (const soughtM of FLOOR_SOUGHT_M) {
    for (let step = 0; step <= RINGS * SPOKES; step++) {
      const [awayM, angleRad] = [RING_M * Math.ceil(step / SPOKES), (2 * Math.PI * step) / SPOKES];
      const floor = walker.floorUnder(
        space,
        add(feet, [awayM * cos(angleRad), soughtM, awayM * sin(angleRad)]),
        2 * soughtM,
      );
      if (floor && walker.fits(space, floor)) return floor;
    }
  }
  return undefined;
}

/** The middle of the platform nearest a point, and the way from there to the track. */
export function platformNear(
  { stations, track }: World,
  point: Vector,
): { feet: Vector; facing: Vector } | undefined {
  const awayOf = (stop: Stop): number => distance(platformOrigin(track, stop), point);
  const [stop] = stations.flatMap(({ stops }) => stops).filter(({ side }) => side !== "none").sort((
    a,
    b,
  ) => awayOf(a) - awayOf(b));
  if (!stop) return undefined;
  const columns = platformColumns(track, stop);
  const { start, across } = columns[columns.length >> 1]!;
  const feet = add(addScaled(add(start, platformOrigin(track, stop)), across, IN_FROM_EDGE_M), [
    0,
    0.9,
    0,
  ]);
  return { feet, facing: [-across[0], 0, -across[2]] };
}
