import { boxAround } from "../../../geometry/mod.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import type { CellMask } from "./cell_mask.ts";
import { cutToSheets } from "./cut_to_sheets.ts";
import { areaM2, difference, grown, union } from "./polygons.ts";
import type { SheetWriter } from "./sheet_writer.ts";
import type { Rings } from "./town.ts";
import { roomShape, type TrainSpace } from "./train_space.ts";

/** From the lowest of its banks down to its surface. */
const FREEBOARD_M = 0.8;
/** Pieces overlap by more than two banks are wide, so that no ridge is left between their beds. */
const OVERLAP_M = 8;
/** The terrain is too coarse for a smaller pond. */
const LEAST_M2 = 80;
/** Water whose banks differ by more than this falls in steps. */
const MOST_FALL_M = 4;
/** Of the heights of its banks, this share may be lower: elevation files have pits. */
const LOW_SHARE = 0.1;
/** A track's bed reaches this far below its rails. */
const BED_M = 0.7;

function banksM(shapes: readonly Rings[], ground: NaturalGround): number {
  const heightsM = shapes.flat(2).map(([x, z]) => ground.heightAtM({ x, z })).sort((a, b) => a - b);
  return heightsM[Math.floor(heightsM.length * LOW_SHARE)]!;
}

/** Each body of water lies at one level, and keeps out of cuttings and shallow tunnels. */
export function writeWaters(
  writer: SheetWriter,
  waters: readonly Rings[],
  { reach, space, ground }: { reach: CellMask; space: TrainSpace; ground: NaturalGround },
): void {
  for (const body of union(waters).filter((rings) => areaM2(rings) >= LEAST_M2)) {
    const pieces = cutToSheets(body, reach, OVERLAP_M);
    const lowestM = banksM(pieces, ground);
    for (const piece of pieces) {
      const fallM = banksM([piece], ground) - lowestM;
      const level = lowestM + Math.max(0, Math.floor(fallM / MOST_FALL_M)) * MOST_FALL_M -
        FREEBOARD_M;
      const flooded = space.meeting(boxAround(piece[0]!))
        .filter(({ railM, topM }) => railM - BED_M < level && topM > level);
      const dry = grown(flooded.map(roomShape), OVERLAP_M);
      for (const rings of dry.length > 0 ? difference([piece], dry) : [piece]) {
        if (areaM2(rings) > 1) writer.add("waters", "water", rings, { level });
      }
    }
  }
}
