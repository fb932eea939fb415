import {
  distanceToEdgeM,
  meanPoint,
  type Point,
  pointsApartM,
  randomsAt,
  signedArea,
  triangulateRings,
  type Vector,
} from "../../geometry/mod.ts";
import type { Colour, TintedMaterial } from "../../packs/mod.ts";
import type { FaceMesh, FaceMeshes } from "./face_mesh.ts";
import { addRoof } from "./roofs.ts";
import type { FoundRow } from "./sheet_index.ts";

export interface BuildingGround {
  /** Before any cutting or bed is dug. */
  landM(point: Point): number;
  groundM(point: Point): number;
  /** What looks smaller than this is left out. */
  readonly leastSizeM: number;
}

/** A height on a wall, and in its texture. */
interface WallCourse {
  readonly heightM: number;
  readonly upM: number;
  readonly shade: number;
}

/** Less light reaches the foot of a wall, down in the street. */
const FOOT_SHADE = 0.4;
const FOOTING_M = 1;
/** A wall narrower than this share of a bay has no window. */
const BLANK_SHARE = 0.7;
const LEAST_FLOORS_OVER_SHOPS = 3;
/** From where things smaller than this are left out, a ground floor is like the rest. */
const GROUND_FLOOR_SIZE_M = 1.5;
/** Corners are dropped that stand out by less than this share of what can be seen. */
const DETAIL_SHARE = 0.6;
/** A town has so many small buildings that they go sooner than other things. */
const LEAST_SIZES = 1.6;
/** Shops reach down this far, with no plinth under them. */
const STEP_M = 0.3;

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

function addWalls(
  mesh: FaceMesh,
  rings: readonly (readonly Point[])[],
  [low, high]: readonly [WallCourse, WallCourse],
  { bayM, firstBay }: { bayM: number; firstBay: number },
): void {
  let bays = firstBay;
  for (const ring of rings) {
    for (const [index, to] of ring.entries()) {
      const from = ring.at(index - 1)!;
      const lengthM = pointsApartM(from, to);
      if (lengthM === 0) continue;
      const normal: Vector = [(from[1] - to[1]) / lengthM, 0, (to[0] - from[0]) / lengthM];
      const leftM = bays * bayM;
      if (lengthM > BLANK_SHARE * bayM) bays += Math.round(lengthM / bayM);
      const rightM = bays * bayM;
      mesh.corner([from[0], low.heightM, from[1]], normal, leftM, low.upM, low.shade);
      mesh.corner([to[0], low.heightM, to[1]], normal, rightM, low.upM, low.shade);
      mesh.corner([to[0], high.heightM, to[1]], normal, rightM, high.upM, high.shade);
      mesh.corner([from[0], high.heightM, from[1]], normal, leftM, high.upM, high.shade);
      mesh.close();
    }
  }
}

/** One row of a `<buildings>`. */
export function raiseBuilding(
  meshes: FaceMeshes,
  { rings: written, values, sheet }: FoundRow<"buildings">,
  site: BuildingGround,
): void {
  const { height: heightM, base: baseM, roof: shape, heading } = values;
  const { storeyM, bayM } = sheet;
  const ridgeM = shape === "flat" ? 0 : values.ridge;
  const sideM = Math.sqrt(Math.abs(signedArea(written[0]!)));
  const sizeM = Math.sqrt(sideM * Math.max(heightM + ridgeM, sideM / 2));
  if (sizeM < LEAST_SIZES * site.leastSizeM) return;

  // The outline runs anticlockwise from above, where z runs down the map, and holes the other way.
  const rings = written.map((ring, index) => {
    const plain = plainer(ring, DETAIL_SHARE * site.leastSizeM);
    return signedArea(plain) < 0 === (index === 0) ? plain : plain.toReversed();
  });
  const middle = meanPoint(written[0]!);
  const chance = randomsAt(0, Math.round(middle[0]), Math.round(middle[1]));
  const tintOf = ({ tints }: TintedMaterial): Colour | undefined =>
    tints[Math.floor(chance() * tints.length)];
  const floorM = values.level ?? site.landM(middle);
  const floors = values.floors ?? Math.max(1, Math.round(heightM / storeyM));
  const grid = { bayM, firstBay: Math.floor(chance() * 64) };
  const firstFloor = Math.floor(chance() * 16);
  const courseAt = (upM: number, first = firstFloor): WallCourse => ({
    heightM: floorM + upM,
    upM: (first + (floors * upM) / (heightM || 1)) * storeyM,
    shade: FOOT_SHADE * Math.min(1, Math.max(0, 1 - upM / (heightM || 1))),
  });

  const walls = meshes.standing(sheet.walls.material, sizeM);
  const wallTint = tintOf(sheet.walls);
  walls.tint = values.colour ?? wallTint;
  const lowestM = rings[0]!.reduce((least, point) => Math.min(least, site.groundM(point)), floorM);
  let fromM = Math.min(heightM, baseM ?? lowestM - floorM - FOOTING_M);
  if (baseM !== undefined && baseM > 0) {
    for (const triangle of triangulateRings(rings)) {
      for (const [x, z] of signedArea(triangle) > 0 ? triangle : triangle.reverse()) {
        walls.corner([x, floorM + fromM, z], [0, -1, 0], 0, 0, FOOT_SHADE);
      }
      walls.close();
    }
  } else if (
    sheet.groundFloor && floors >= LEAST_FLOORS_OVER_SHOPS && site.leastSizeM < GROUND_FLOOR_SIZE_M
  ) {
    const front = meshes.standing(sheet.groundFloor, sizeM);
    const sill = courseAt(0, 0);
    front.tint = walls.tint;
    const hasPlinth = lowestM < floorM - STEP_M / 2;
    if (hasPlinth) addWalls(front, rings, [{ ...sill, heightM: floorM + fromM }, sill], grid);
    fromM = heightM / floors;
    const foot = hasPlinth ? sill : { ...sill, heightM: floorM - STEP_M };
    addWalls(front, rings, [foot, courseAt(fromM, 0)], grid);
  }
  addWalls(walls, rings, [courseAt(fromM), courseAt(heightM)], grid);

  const roofing = ridgeM === 0 ? sheet.flatRoof : sheet.roof;
  const roof = meshes.standing(roofing.material, sizeM);
  roof.tint = values.roofColour ?? tintOf(roofing);
  addRoof(roof, walls, { rings, roof: shape, heading, eavesM: floorM + heightM, ridgeM });
}
