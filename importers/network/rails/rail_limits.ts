import { bendsOf, speedForLateralMps } from "../../../geometry/mod.ts";
import { tag } from "../../writing/xml.ts";
import { cantedLimitsOf, type SpeedLimit } from "../layout/speed_limits.ts";
import type { LaidRail } from "../railway/laid_railway.ts";

/** The laid rail bends a little otherwise than the plan. This is just short of what `check` warns of. */
const MOST_LATERAL_MPS2 = 1.28;

export function railLimits(
  { track, curve, planM }: Pick<LaidRail, "track" | "curve" | "planM">,
  cantsRad: Float64Array,
  trainKmh: number,
): SpeedLimit[] {
  const caps = bendsOf(curve).map((bend) => ({
    fromM: planM(bend.fromM),
    toM: planM(bend.toM),
    speedKmh: 3.6 * speedForLateralMps(bend, MOST_LATERAL_MPS2),
  }));
  return cantedLimitsOf(track, cantsRad, caps, trainKmh);
}

export function limitsXml({ track, limits, railM }: LaidRail): string[] {
  return limits.map(({ fromM, toM, speedKmh }, index) =>
    tag("limit", {
      rail: track.name,
      from: index > 0 ? Math.round(railM(fromM)) : undefined,
      to: index < limits.length - 1 ? Math.round(railM(toM)) : undefined,
      speed: speedKmh,
    })
  );
}
