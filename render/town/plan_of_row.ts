import {
  distanceToEdgeM,
  meanPoint,
  type Point,
  randomsAt,
  signedArea,
} from "../../geometry/mod.ts";
import { type BuildingPlan, tintOf } from "./building_plan.ts";
import type { FoundRow } from "./sheet_index.ts";

export interface BuildingGround {
  /** Before any cutting or bed is dug. */
  landM(point: Point): number;
  groundM(point: Point): number;
  /** What looks smaller than this is left out. */
  readonly leastSizeM: number;
}

const FOOTING_M = 1;
/** Corners are dropped that stand out by less than this share of what can be seen. */
const DETAIL_SHARE = 0.6;
/** A town has so many small buildings that they go sooner than other things. */
const LEAST_SIZES = 1.6;

function plainer(ring: readonly Point[], toleranceM: number): readonly Point[] {
  if (toleranceM === 0 || ring.length <= 4) return ring;
  const kept: Point[] = [];
  for (const [index, point] of ring.entries()) {
    const before = kept.at(-1) ?? ring.at(-1)!;
    const after = ring[index + 1] ?? kept[0] ?? point;
    if (distanceToEdgeM([before, after], point) > toleranceM) kept.push(point);
  }
  return kept.length < 4 ? ring : kept;
}

/** One row of a `<buildings>`; nothing if it is too small to be seen. */
export function planOfRow(
  { rings: written, values, sheet }: FoundRow<"buildings">,
  site: BuildingGround,
): BuildingPlan | undefined {
  const { height: heightM, base: baseM, roof, heading } = values;
  const ridgeM = roof === "flat" ? 0 : values.ridge;
  const sideM = Math.sqrt(Math.abs(signedArea(written[0]!)));
  const sizeM = Math.sqrt(sideM * Math.max(heightM + ridgeM, sideM / 2));
  if (sizeM < LEAST_SIZES * site.leastSizeM) return undefined;

  // The outline runs anticlockwise from above, where z runs down the map, and holes the other way.
  const rings = written.map((ring, index) => {
    const plain = plainer(ring, DETAIL_SHARE * site.leastSizeM);
    return signedArea(plain) < 0 === (index === 0) ? plain : plain.toReversed();
  });
  const middle = meanPoint(written[0]!);
  const chance = randomsAt(0, Math.round(middle[0]), Math.round(middle[1]));
  const floorM = values.level ?? site.landM(middle);
  const lowestM = rings[0]!.reduce((least, point) => Math.min(least, site.groundM(point)), floorM);
  const roofing = ridgeM === 0 ? sheet.flatRoof : sheet.roof;
  return {
    rings,
    floorM,
    footM: floorM + Math.min(heightM, baseM ?? lowestM - floorM - FOOTING_M),
    stands: baseM ? "over a way" : "on the ground",
    heightM,
    atticM: 0,
    floors: values.floors ?? Math.max(1, Math.round(heightM / sheet.storeyM)),
    storeyM: sheet.storeyM,
    bayM: sheet.bayM,
    walls: sheet.walls.material,
    wallTint: values.colour ?? tintOf(sheet.walls, chance),
    isStretched: false,
    groundFloor: sheet.groundFloor,
    roofing: roofing.material,
    roofTint: values.roofColour ?? tintOf(roofing, chance),
    roof,
    ridgeM,
    heading,
    sizeM,
    seed: Math.floor(chance() * 1e6),
  };
}
