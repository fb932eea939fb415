import type { Point } from "../../geometry/mod.ts";
import type { SheetRow } from "../../packs/mod.ts";
import { dashesAlong } from "./ribbons.ts";

/** They stop short of a row's ends, where it meets other streets. */
const LANE_DASHES = { dashM: 3, periodM: 8, widthM: 0.14, marginM: 7 };
const ZEBRA_BARS = { dashM: 0.5, periodM: 1, marginM: 1 };

/** What is painted on a street, or on a part of its line. */
export function* markingsOf(
  { width, lanes, zebra }: SheetRow<"streetPlan">["values"],
  line: readonly Point[],
  marginM = LANE_DASHES.marginM,
): Generator<Point[]> {
  if (zebra) return yield* dashesAlong(line, 0, { ...ZEBRA_BARS, widthM: width });
  for (let lane = 1; lane < lanes; lane++) {
    yield* dashesAlong(line, width * (lane / lanes - 0.5), { ...LANE_DASHES, marginM });
  }
}
