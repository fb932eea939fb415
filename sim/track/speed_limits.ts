import { countAtOrBelow } from "../../geometry/mod.ts";
import { isBackward, type LegId, type Limit, sectionOf, type Track } from "../../packs/mod.ts";
import { legIndexAt, type Path } from "./path.ts";

/** The limit along one leg: each speed holds from its start to the next. No limit is `Infinity`. */
interface LimitSteps {
  readonly startsM: readonly number[];
  readonly speedsMps: readonly number[];
}

/** Indexed by leg. */
export type SpeedLimits = readonly LimitSteps[];

const UNLIMITED: LimitSteps = { startsM: [0], speedsMps: [Infinity] };

function stepsAlong(track: Track, leg: LegId, limits: readonly Limit[]): LimitSteps {
  const section = sectionOf(track, leg);
  const lengthM = section.toM - section.fromM;
  const stretches = limits
    .filter(({ direction }) => direction !== (isBackward(leg) ? "forward" : "backward"))
    .map(({ fromM, toM, speedMps }) => ({
      fromM: Math.max(0, isBackward(leg) ? section.toM - toM : fromM - section.fromM),
      toM: Math.min(lengthM, isBackward(leg) ? section.toM - fromM : toM - section.fromM),
      speedMps,
    }))
    .filter(({ fromM, toM }) => fromM < toM);
  if (stretches.length === 0) return UNLIMITED;

  const edgesM = new Set([0, ...stretches.flatMap(({ fromM, toM }) => [fromM, toM])]);
  const startsM = [...edgesM].filter((atM) => atM < lengthM).sort((a, b) => a - b);
  const speedsMps = startsM.map(() => Infinity);
  for (const { fromM, toM, speedMps } of stretches) {
    for (let step = countAtOrBelow(startsM, fromM) - 1; startsM[step]! < toM; step++) {
      speedsMps[step] = Math.min(speedsMps[step]!, speedMps);
    }
  }
  return { startsM, speedsMps };
}

export function indexSpeedLimits(track: Track, limits: readonly Limit[]): SpeedLimits {
  const byRail = Map.groupBy(limits, ({ rail }) => rail);
  return track.onward.map((_, index) => {
    const leg = index as LegId;
    return stepsAlong(track, leg, byRail.get(sectionOf(track, leg).rail) ?? []);
  });
}

/** The lowest limit anywhere from `fromM` to `toM`. */
export function lowestLimitMps(
  limits: SpeedLimits,
  path: Path,
  fromM: number,
  toM: number,
): number {
  const index = legIndexAt(path, fromM);
  const { startsM, speedsMps } = limits[path.legs[index]!]!;
  const firstMps =
    speedsMps[Math.max(0, countAtOrBelow(startsM, fromM - path.startsM[index]!) - 1)]!;
  return Math.min(firstMps, brakingCurveMps(limits, path, fromM, toM, 0, firstMps));
}

/**
 * The highest speed at `fromM` from which braking at `brakingMps2` meets every limit lower than
 * `belowMps` that begins between there and `toM`.
 */
export function brakingCurveMps(
  limits: SpeedLimits,
  path: Path,
  fromM: number,
  toM: number,
  brakingMps2: number,
  belowMps: number,
): number {
  let lowestSquared = Infinity;
  for (let index = legIndexAt(path, fromM); index < path.legs.length; index++) {
    const legStartM = path.startsM[index]!;
    if (legStartM > toM) break;
    const { startsM, speedsMps } = limits[path.legs[index]!]!;
    const first = countAtOrBelow(startsM, fromM - legStartM);
    for (let step = first; step < startsM.length && legStartM + startsM[step]! <= toM; step++) {
      const aheadM = legStartM + startsM[step]! - fromM;
      const speedMps = speedsMps[step]!;
      if (speedMps >= belowMps) continue;
      lowestSquared = Math.min(lowestSquared, speedMps * speedMps + 2 * brakingMps2 * aheadM);
    }
  }
  return Math.sqrt(lowestSquared);
}

export interface LimitAhead {
  readonly speedMps: number;
  readonly distanceM: number;
}

/** The first limit beyond `fromM`, within the path, that is lower than `belowMps`. */
export function nextLowerLimit(
  limits: SpeedLimits,
  path: Path,
  fromM: number,
  belowMps: number,
): LimitAhead | undefined {
  for (let index = legIndexAt(path, fromM); index < path.legs.length; index++) {
    const legStartM = path.startsM[index]!;
    const { startsM, speedsMps } = limits[path.legs[index]!]!;
    for (let step = countAtOrBelow(startsM, fromM - legStartM); step < startsM.length; step++) {
      const speedMps = speedsMps[step]!;
      if (speedMps < belowMps) return { speedMps, distanceM: legStartM + startsM[step]! - fromM };
    }
  }
  return undefined;
}
