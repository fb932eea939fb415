import { type Point, pointsApartM } from "../../../geometry/mod.ts";
import { bearingRad, movedBy } from "../maths/polyline.ts";
import { CellMask } from "./cell_mask.ts";
import { simplifiedLine } from "./polygons.ts";
import type { TownStreet } from "./town.ts";
import type { TrainSpace } from "./train_space.ts";

/** Each track has a lane beside it. Those of two tracks run together. */
const MAIN_STREET = { name: "", kind: "road", widthM: 11, pavementM: 3, lanes: 1 } as const;
const SIDE_STREET = { name: "", kind: "road", widthM: 6.5, pavementM: 2, lanes: 2 } as const;
const SIDE_STREET_M = 32;
const BLOCK_M = 100;
const LONGEST_POINTS = 80;

/** A street for each track that runs in one where `isWanted`, with side streets off it. */
export function inventStreets(
  space: TrainSpace,
  isWanted: (point: Point) => boolean,
): TownStreet[] {
  const lines: Point[][] = [];
  const sides: TownStreet[] = [];
  const blocks = new CellMask(BLOCK_M / 8);
  for (const { edge: [from, to], isStreet } of space.rooms) {
    if (!isStreet || !isWanted(from)) continue;
    const last = lines.at(-1);
    if (last && last.length < LONGEST_POINTS && pointsApartM(last.at(-1)!, from) < 0.1) {
      last.push(to);
    } else lines.push([from, to]);
    if (blocks.has(from)) continue;
    blocks.addAround(from, BLOCK_M);
    const start = { x: from[0], z: from[1] };
    const headingRad = bearingRad(start, { x: to[0], z: to[1] });
    for (const rightM of [SIDE_STREET_M, -SIDE_STREET_M]) {
      const { x, z } = movedBy(start, headingRad, 0, rightM);
      sides.push({ ...SIDE_STREET, line: [from, [x, z]] });
    }
  }
  const mains = lines.map((line) => ({
    ...MAIN_STREET,
    line: simplifiedLine(line, 0.2),
    isResidential: true,
  }));
  return [...mains, ...sides];
}
