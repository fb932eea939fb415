/** Places at which to put someone down on the ground. */
import RAPIER from "@dimforge/rapier3d-compat";
import { add, addScaled, cos, distance, sin, subtract, type Vector } from "../../geometry/mod.ts";
import type { Stop, World } from "../../packs/mod.ts";
import { platformColumns, platformOrigin } from "../crowds/survey_platform.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Walker } from "./walker.ts";

const RING_M = 0.4;
const RINGS = 15;
const SPOKES = 12;
/** A floor is looked for from this far above the place, and as far below. */
const FLOOR_SOUGHT_M = [0.5, 2];
const IN_FROM_EDGE_M = 1;
const CLIMBED_OUT_M = [0, -0.12, 0.25];
const DEEPEST_CLIMB_M = 2.1;
/** A start with nothing within this below it is given a floor this wide. */
const DEEPEST_DROP_M = 30;
const STAND_IN_FLOOR_M = 400;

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
      const awayM = RING_M * Math.ceil(step / SPOKES);
      const angleRad = (2 * Math.PI * step) / SPOKES;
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

/** Where someone who climbs down from a sill would stand, if the ground is near enough and has room. */
export function groundBelow(
  sill: Vector,
  outwards: Vector,
  walker: Walker,
  surroundings: Surroundings,
): Vector | undefined {
  surroundings.prepare([{ point: sill }]);
  const space = surroundings.spaceOf(undefined);
  for (const outM of CLIMBED_OUT_M) {
    const above = add(addScaled(sill, outwards, outM), [0, 0.5, 0]);
    const floor = walker.floorUnder(space, above, DEEPEST_CLIMB_M + 0.5);
    // On a slope a capsule stands a little above the point beneath it.
    const feet = floor && add(floor, [0, 0.1, 0]);
    if (feet && walker.fits(space, feet)) return feet;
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

/** Gives a start with nothing beneath it a floor, and says whether it has such a one. */
export function standInFloor(point: Vector, walker: Walker, surroundings: Surroundings): boolean {
  surroundings.prepare([{ point }, { point: subtract(point, [0, DEEPEST_DROP_M / 2, 0]) }]);
  if (
    !walker.floorUnder(surroundings.spaceOf(undefined), add(point, [0, 0.1, 0]), DEEPEST_DROP_M)
  ) {
    const middle = subtract(point, [0, 0.5, 0]);
    surroundings.props.set("floor", (origin) => [{
      description: RAPIER.ColliderDesc.cuboid(STAND_IN_FLOOR_M / 2, 0.5, STAND_IN_FLOOR_M / 2)
        .setTranslation(...subtract(middle, origin)),
    }]);
  }
  return surroundings.props.has("floor");
}
