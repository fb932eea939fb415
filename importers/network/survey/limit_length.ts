import { msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Survey } from "./survey.ts";

/** Several times the greatest metro. The time and the memory of an import grow with it. */
const LONGEST_KM = 3000;
const STEP_M = 100;
/** A way through a square of this size that another pattern has been through is the same railway. */
const CELL_M = 500;

/** Refuses a country's whole railway before any track is laid. */
export function limitLength({ patterns }: Survey): void {
  const counted = new Set<string>();
  let lengthM = 0;
  for (const { path } of patterns) {
    const own = new Set<string>();
    for (let atM = 0; atM < path.lengthM; atM += STEP_M) {
      const { x, z } = path.at(atM);
      const cell = `${Math.floor(x / CELL_M)} ${Math.floor(z / CELL_M)}`;
      if (counted.has(cell)) continue;
      own.add(cell);
      if ((lengthM += STEP_M) <= LONGEST_KM * 1000) continue;
      throw new ImportError(
        msg("These routes run over more than {limit:,} km, which is the limit. Choose fewer", {
          limit: LONGEST_KM,
        }),
      );
    }
    for (const cell of own) counted.add(cell);
  }
}
