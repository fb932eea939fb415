import { curvePoint } from "../../../geometry/mod.ts";
import type { TrackIndex } from "../../space/track_index.ts";
import type { Rail, RailPlace } from "../../world/track.ts";

/** Trains pass with their centre lines this much more than the gauge apart. */
const BEYOND_GAUGE_M = 1.9;
/** One track passes over another with this between them. */
const HEADROOM_M = 5;

/** The places on the index's track whose trains would touch one at `atM` on a rail, which may be its own. */
export function findFouling(index: TrackIndex, { curve, gaugeM }: Rail, atM: number): RailPlace[] {
  const apartM = gaugeM + BEYOND_GAUGE_M;
  return index.abreastOf(curvePoint(curve, atM), Math.max(apartM, HEADROOM_M))
    .filter(({ rightM }) => Math.abs(rightM) < apartM);
}
