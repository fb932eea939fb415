import { boxAround, type PlanBox } from "../../../geometry/mod.ts";
import type { CellMask } from "./cell_mask.ts";
import { cellsOver, widened } from "./plan_grid.ts";
import { areaM2, boxShape, intersection, simplified } from "./polygons.ts";
import { SHEET_M } from "./sheet_writer.ts";
import type { Rings } from "./town.ts";

const LEAST_M2 = 6;
const TOLERANCE_M = 0.4;
/** A shape that is narrower than this is not cut, so it may reach this far out of its sheet. */
const WHOLE_M = 400;

export function* sheetsOver(box: PlanBox): Generator<PlanBox> {
  for (const [column, row] of cellsOver(box, SHEET_M)) {
    const west = column * SHEET_M;
    const north = row * SHEET_M;
    yield { west, north, east: west + SHEET_M, south: north + SHEET_M };
  }
}

/** Halves a large shape again and again, so that no cut has to go round all of it. */
function cut(shapes: readonly Rings[], sheets: PlanBox[], overlapM: number): Rings[] {
  if (shapes.length === 0 || sheets.length === 0) return [];
  const box = boxAround(sheets.flatMap((sheet) => boxShape(sheet)[0]!));
  const within = intersection(shapes, [boxShape(widened(box, overlapM))]);
  if (sheets.length === 1) return within;
  const side = box.east - box.west > box.south - box.north ? "west" : "north";
  const sorted = sheets.toSorted((a, b) => a[side] - b[side]);
  const half = sorted.length >> 1;
  return [sorted.slice(0, half), sorted.slice(half)].flatMap((some) => cut(within, some, overlapM));
}

/** A shape in pieces of a sheet each, without those of sheets that are out of reach. */
export function cutToSheets(rings: Rings, reach: CellMask, overlapM = 0): Rings[] {
  const plain = simplified(rings, TOLERANCE_M);
  if (plain.length === 0) return [];
  const box = boxAround(plain[0]!);
  const isSmall = Math.max(box.east - box.west, box.south - box.north) < WHOLE_M;
  const sheets = sheetsOver(reach.clipped(box)).filter((sheet) => reach.meets(sheet));
  const pieces = isSmall ? [plain] : cut([plain], sheets.toArray(), overlapM);
  return pieces.filter((piece) => areaM2(piece) > LEAST_M2);
}
