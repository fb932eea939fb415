import { countAtOrBelow } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { MAIN_RAIL, type RouteLimit, type RouteLine } from "../line/route_line.ts";

/** Three times what is comfortable, and well short of what overturns a car. */
const MOST_SIDEWAYS_MPS2 = 3;
const GRAVITY_MPS2 = 9.80665;
/** No train that is brought here is faster, so a higher limit would only be noise. */
const FASTEST_KMH = 200;
const STEP_KMH = 5;

/** BVE 2 and 4 overturn nothing, so their routes have curves that no limit guards. */
function curveLimits({ centre, limits }: RouteLine): RouteLimit[] {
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
    const safeMps = Math.sqrt((MOST_SIDEWAYS_MPS2 + GRAVITY_MPS2 * cantRad) * Math.abs(radiusM));
    const speedKmh = STEP_KMH * Math.floor(safeMps * 3.6 / STEP_KMH);
    const givenKmh = Math.max(allowedKmh(fromM), allowedKmh(toM), allowedKmh((fromM + toM) / 2));
    if (speedKmh >= FASTEST_KMH || safeMps * 3.6 >= givenKmh) continue;
    const before = added.at(-1);
    if (before?.toM === fromM && before.speedKmh === speedKmh) {
      added[added.length - 1] = { ...before, toM };
    } else added.push({ fromM, toM, speedKmh });
  }
  return added;
}

export function limitsXml(line: RouteLine, report: ImportReport): string[] {
  const added = curveLimits(line);
  report.converted(msg("Speed limits"), line.limits.length);
  for (const _ of added) {
    report.approximated(msg("Limits added on curves where a train would overturn"));
  }
  return [...line.limits, ...added].filter(({ fromM, toM }) => toM - fromM >= 0.02).map((
    { fromM: from, toM: to, speedKmh: speed },
  ) => tag("limit", { rail: MAIN_RAIL, from, to, speed }));
}
