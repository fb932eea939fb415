import { countAtOrBelow, sampleCurve } from "../../geometry/mod.ts";
import { isBackward, sectionOf, type Track } from "../../packs/mod.ts";
import { legIndexAt, type Path } from "../track/path.ts";
import { GRAVITY_MPS2 } from "../train/forces.ts";
import type { Formation } from "../train/formation.ts";

/** Brisk, but easy on standing passengers. */
const COMFORTABLE_MPS2 = 0.8;
const LEAST_NORMAL_MPS2 = 0.55;
/** For a fall that the brakes can hardly hold at all. */
const LEAST_MPS2 = 0.05;

/** The rates at which the automatic driver means to slow, on the way to one call. */
export interface PlannedBraking {
  readonly forLimitsMps2: number;
  readonly forStopMps2: number;
}

/** The sine of the steepest fall between two distances along a path. */
function steepestFall(track: Track, path: Path, fromM: number, toM: number): number {
  let steepest = 0;
  for (let index = legIndexAt(path, fromM); index <= legIndexAt(path, toM); index++) {
    const leg = path.legs[index]!;
    const section = sectionOf(track, leg);
    const { curve } = track.rails[section.rail]!;
    const [first, last] = [fromM, toM].map((atM) =>
      Math.min(section.toM - section.fromM, Math.max(0, atM - path.startsM[index]!))
    ) as [number, number];
    const [lowM, highM] = isBackward(leg)
      ? [section.toM - last, section.toM - first]
      : [section.fromM + first, section.fromM + last];
    const knotsM = curve.spanStartsM.subarray(
      countAtOrBelow(curve.spanStartsM, lowM),
      countAtOrBelow(curve.spanStartsM, highM),
    );
    for (const atM of [lowM, ...knotsM, highM]) {
      steepest = Math.max(steepest, sampleCurve(curve, atM).tangentY * (isBackward(leg) ? 1 : -1));
    }
  }
  return steepest;
}

/** Comfortable rates, lowered where a fall would leave the brakes nothing in hand. */
export function planBraking(
  track: Track,
  route: Path,
  formation: Formation,
  fromM: number,
  stopM: number,
): PlannedBraking {
  const serviceMps2 = formation.serviceBrakeN / formation.inertiaKg;
  const wishMps2 = Math.min(COMFORTABLE_MPS2, Math.max(LEAST_NORMAL_MPS2, 0.75 * serviceMps2));
  const rateFrom = (frontM: number): number => {
    const fall = steepestFall(track, route, frontM - formation.lengthM, stopM);
    return Math.max(LEAST_MPS2, Math.min(wishMps2, 0.92 * (serviceMps2 - GRAVITY_MPS2 * fall)));
  };
  const brakingFromM = (rateMps2: number): number =>
    Math.max(fromM, stopM - (formation.maxSpeedMps * formation.maxSpeedMps) / (2 * rateMps2));

  // A lower rate starts further back, where there may be a steeper fall still.
  let forStopMps2 = wishMps2;
  for (
    let rateMps2 = rateFrom(brakingFromM(wishMps2));
    rateMps2 < forStopMps2;
    rateMps2 = rateFrom(brakingFromM(rateMps2))
  ) forStopMps2 = rateMps2;
  return { forLimitsMps2: rateFrom(fromM), forStopMps2 };
}
