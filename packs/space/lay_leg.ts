/** Makes the triangles of one leg of a passage. */
import {
  addScaled,
  frameFacing,
  length,
  normalise,
  relativeTo,
  subtract,
  sweepProfile,
  type Vector,
} from "../../geometry/mod.ts";
import { BULKHEAD_SIZE_M, wallOver } from "./bulkheads.ts";
import { carvingSink, HAIR_M, hollowOfLeg, type LegSpace } from "./hollows.ts";
import { sizeOf, verticesOf, withTextureTurned } from "./lay_along.ts";
import type { ScenerySink } from "./scenery_sink.ts";
import type { Tunnels } from "./tunnels.ts";

/** Depth is not worked out exactly enough along a longer sliver. */
const LONGEST_STEP_M = 25;

/** Adds a leg, measured from `origin`, less what lies within other passages. */
export function layLeg(
  sink: ScenerySink,
  { leg, hull, bounds }: LegSpace,
  tunnels: Tunnels,
  origin: Vector,
): void {
  const hollows = tunnels.legs.overlapping(bounds)
    .filter((other) => other.leg.passage !== leg.passage)
    .map((other) => hollowOfLeg(other, origin, other.leg.passage < leg.passage ? HAIR_M : -HAIR_M));
  const contents = carvingSink(sink, hollows);
  const start = relativeTo(leg.frames[0], origin);
  const end = relativeTo(leg.frames[1], origin);
  const along = subtract(end.origin, start.origin);
  const level: Vector = [along[0], 0, along[2]];
  const runM = length(level);
  const frameAt = (share: number): typeof start =>
    frameFacing(addScaled(start.origin, along, share), normalise(level), 0);

  const count = Math.ceil(runM / LONGEST_STEP_M);
  const steps = Array.from({ length: count + 1 }, (_, step) => ({
    frame: step === 0 ? start : step === count ? end : frameAt(step / count),
    alongM: (runM * step) / count,
    share: step / count,
  }));
  for (const sweep of leg.sweeps) {
    if (sink.isBare && sweep.dressingM) continue;
    const swept = sweepProfile(sweep.profile, steps, verticesOf(sweep, leg, false));
    const made = sweep.isLengthwise ? withTextureTurned(swept) : swept;
    contents.addTriangles?.(made, sweep.material, sizeOf(sweep));
  }
  [start, end].forEach((frame, index) => {
    if (!leg.bulkhead || leg.ends[index] !== "shut") return;
    for (const way of [-1, 1]) {
      contents.addTriangles?.(wallOver(hull, frame, way), leg.bulkhead.material, BULKHEAD_SIZE_M);
    }
  });
  for (const { model, firstM, everyM } of leg.rows) {
    for (let atM = firstM; atM < runM; atM += everyM) {
      contents.addModel(model, frameAt(atM / runM), { atM });
    }
  }
}
