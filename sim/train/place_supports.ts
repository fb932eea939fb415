import {
  addScaled,
  blankSample,
  type CurveSample,
  distance,
  dot,
  normalise,
  sampleFrame,
  samplePosition,
  sampleTangent,
  subtract,
  type Transform,
} from "../../geometry/mod.ts";
import type { Track } from "../../packs/mod.ts";
import { legIndexAt, type Path, sampleLeg, samplePath } from "../track/path.ts";
import { type FormedCar, supportsBackM } from "./form_cars.ts";
import type { Train } from "./train.ts";

const CHORD_TOLERANCE_M = 1e-7;
const MOST_ITERATIONS = 12;
/** Keeps a step short where a curve is too tight for the car, and there is no true answer. */
const LEAST_SLOPE = 0.3;

/** Joined rails may be up to 1 cm apart. A bogie crosses that gap evenly over this much of the next rail. */
const BRIDGE_M = 1;

/** The track under a bogie, with no jump at a join. */
function sampleUnderBogie(track: Track, path: Path, atM: number, out: CurveSample): CurveSample {
  const index = legIndexAt(path, atM);
  const joinM = path.startsM[index]!;
  const share = index === 0
    ? 0
    : 1 - (atM - joinM) / Math.min(BRIDGE_M, path.startsM[index + 1]! - joinM);
  if (share <= 0) return samplePath(track, path, atM, out);
  const gap = subtract(
    samplePosition(sampleLeg(track, path, index - 1, joinM, out)),
    samplePosition(sampleLeg(track, path, index, joinM, out)),
  );
  [out.x, out.y, out.z] = addScaled(samplePosition(samplePath(track, path, atM, out)), gap, share);
  return out;
}

/** The place behind `aheadM` that is `chordM` from it in a straight line, by Newton's method. */
function placeBehindM(track: Track, path: Path, aheadM: number, chordM: number): number {
  const sample = blankSample();
  const ahead = samplePosition(sampleUnderBogie(track, path, aheadM, sample));
  let atM = aheadM - chordM;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const position = samplePosition(sampleUnderBogie(track, path, atM, sample));
    const shortM = chordM - distance(ahead, position);
    if (Math.abs(shortM) < CHORD_TOLERANCE_M) break;
    atM -= shortM /
      Math.max(LEAST_SLOPE, dot(normalise(subtract(ahead, position)), sampleTangent(sample)));
  }
  return atM;
}

/**
 * Each car's supports, on the track's centre line. Each is a fixed straight distance from the leading
 * one of its car; `lagsM` says how far each car has dropped back on its coupler.
 */
export function placeSupports(
  track: Track,
  cars: readonly FormedCar[],
  { path, frontM }: Train,
  lagsM: readonly number[],
): Transform[][] {
  let aheadBackM = cars[0]!.bogiesBackM[0]!;
  let aheadM = frontM - aheadBackM;
  return cars.map((car, index) => {
    const backsM = supportsBackM(car).map((backM) => backM + lagsM[index]!);
    const leadingM = placeBehindM(track, path, aheadM, Math.max(0, backsM[0]! - aheadBackM));
    return backsM.map((backM) => {
      aheadM = placeBehindM(track, path, leadingM, backM - backsM[0]!);
      aheadBackM = backM;
      return sampleFrame(sampleUnderBogie(track, path, aheadM, blankSample()));
    });
  });
}
