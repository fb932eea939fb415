import type { Point } from "../../geometry/mod.ts";
import { sectionOf } from "./street_section.ts";
import { dashesAlong } from "./ribbons.ts";
import type { FoundRow } from "./sheet_index.ts";

/** They stop short of a row's ends, where it meets other streets. */
const LANE_DASHES = { dashM: 3, periodM: 8, widthM: 0.14, marginM: 7 };
const ZEBRA_BARS = { dashM: 0.5, periodM: 1, marginM: 1 };

/** What is painted on a street, or on a part of its line. */
export function* markingsOf(
  row: FoundRow<"streetPlan">,
  line: readonly Point[],
  marginM = Math.max(LANE_DASHES.marginM, row.values.width),
): Generator<Point[]> {
  const { width, lanes, zebra } = row.values;
  if (zebra) return yield* dashesAlong(line, 0, { ...ZEBRA_BARS, widthM: width });
  const { middleM, widthM } = sectionOf(row);
  for (let lane = 1; lane < lanes; lane++) {
    yield* dashesAlong(line, middleM + widthM * (lane / lanes - 0.5), { ...LANE_DASHES, marginM });
  }
}
