import {
  boxAround,
  boxesMeet,
  boxHolds,
  distanceToEdgeM,
  edgesOfRings,
  isWithinEdges,
  lerp,
  type Point,
  squareAbout,
} from "../../geometry/mod.ts";
import type { Landscape } from "../../packs/mod.ts";
import { SheetIndex } from "./sheet_index.ts";

/** From a shore to where the bed is level. */
const BANK_M = 6;

/** Digs the beds of the `<waters>` in a square out of the land; nothing if there are none. */
export function bedDigger(
  landscape: Landscape,
  middle: Point,
  halfM: number,
): ((point: Point, landM: number) => number) | undefined {
  if (landscape.sheets.length === 0) return undefined;
  const square = squareAbout(middle, halfM + BANK_M);
  const beds = SheetIndex.of(landscape).rowsIn("waters", square).map((row) => {
    const shores = edgesOfRings(row.rings);
    return {
      box: row.box,
      bedM: row.values.level - row.sheet.depthM,
      near: shores.filter((edge) => boxesMeet(boxAround(edge), square)),
      eastward: shores.filter((edge) => boxesMeet(boxAround(edge), { ...square, east: Infinity })),
    };
  });
  if (beds.length === 0) return undefined;
  return (point, landM) => {
    let groundM = landM;
    for (const { box, bedM, near, eastward } of beds) {
      if (!boxHolds(box, point) || !isWithinEdges(eastward, point)) continue;
      const outM = near.reduce(
        (least, edge) => Math.min(least, distanceToEdgeM(edge, point)),
        BANK_M,
      );
      groundM = Math.min(groundM, lerp(landM, bedM, outM / BANK_M));
    }
    return groundM;
  };
}
