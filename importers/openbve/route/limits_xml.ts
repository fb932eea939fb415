import { countAtOrBelow, GRAVITY_MPS2 } from "../../../geometry/mod.ts";
import { COMFORTABLE_LATERAL_MPS2, msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { MAIN_RAIL, type RouteLimit, type RouteLine } from "../line/route_line.ts";

/** Past this a car is near to overturning. */
const MOST_SIDEWAYS_MPS2 = 3;
const STEP_KMH = 5;
/** A first limit this near the first stop is the way out of that station. */
const STATION_THROAT_M = 250;

/** BVE 2 and 4 overturn nothing, so their routes have curves that no limit guards. */
function curveLimits({ centre, limits }: RouteLine, topSpeedKmh: number): RouteLimit[] {
  const startsM = limits.map(({ fromM }) => fromM);
  const allowedKmh = (atM: number): number => {
    const limit = limits[countAtOrBelow(startsM, atM) - 1];
    return limit && atM <= limit.toM ? limit.speedKmh : Infinity;
  };
  const added: RouteLimit[] = [];
  for (const { fromM, toM, radiusM, firstCantRad, lastCantRad } of centre.pieces) {
    if (radiusM === 0) continue;
    const side = Math.sign(radiusM);
    const cantRad = Math.max(0, Math.min(firstCantRad * side, lastCantRad * side));
    const speedAtKmh = (sidewaysMps2: number): number =>
      3.6 * Math.sqrt((sidewaysMps2 + GRAVITY_MPS2 * cantRad) * Math.abs(radiusM));
    const givenKmh = Math.max(...[fromM, (fromM + toM) / 2, toM - 0.01].map(allowedKmh));
    if (speedAtKmh(MOST_SIDEWAYS_MPS2) >= Math.min(givenKmh, topSpeedKmh)) continue;
    const speedKmh = STEP_KMH * Math.floor(speedAtKmh(COMFORTABLE_LATERAL_MPS2) / STEP_KMH);
    const before = added.at(-1);
    if (before?.toM === fromM && before.speedKmh === speedKmh) {
      added[added.length - 1] = { ...before, toM };
    } else added.push({ fromM, toM, speedKmh });
  }
  return added;
}

/** Or the HUD would give the train's top speed as the limit at the platform. */
function fromTheStart(
  limits: readonly RouteLimit[],
  startM: number,
  report: ImportReport,
): readonly RouteLimit[] {
  const [first, ...rest] = limits;
  if (!first || first.fromM <= startM || first.fromM > startM + STATION_THROAT_M) return limits;
  report.approximated(msg("The first speed limit holds from the first station"));
  return [{ ...first, fromM: 0 }, ...rest];
}

/** `startM` is where the player's train first stands. */
export function limitsXml(
  written: RouteLine,
  startM: number,
  topSpeedKmh: number,
  report: ImportReport,
): string[] {
  const line = { ...written, limits: fromTheStart(written.limits, startM, report) };
  const added = curveLimits(line, topSpeedKmh);
  report.converted(msg("Speed limits"), line.limits.length);
  for (const _ of added) {
    report.approximated(msg("Limits added on curves where a train would overturn"));
  }
  return [...line.limits, ...added].filter(({ fromM, toM }) => toM - fromM >= 0.02).map((
    { fromM: from, toM: to, speedKmh: speed },
  ) => tag("limit", { rail: MAIN_RAIL, from, to, speed }));
}
