/** A track's line with its heights and cant, bent by a few centimetres to meet its junctions. */
import {
  addScaled,
  type CantedPoint,
  clamp,
  length,
  lerp,
  normalise,
  scale,
  type SplinePoint,
  subtract,
  type Vector,
} from "../../../geometry/mod.ts";
import type { LongSection } from "../heights/long_section.ts";
import type { PlanTrack } from "../layout/layout.ts";

export interface TrackSample extends CantedPoint {
  readonly planM: number;
}

/** Points that are closer than this would make a bend of a rounding error. */
const CLOSEST_M = 1.5;
/** Where a line's points are further apart than this, it is sampled between them too. */
const FURTHEST_M = 12;
/** A path has two points between its ends. */
const FEWEST_STEPS = 3;
/** What an end is out by is taken up over this length; less, if its heading would move it too far aside. */
const BLEND_M = { least: 12, most: 40, turned: 1 };
const SET_BACK_M = 0.8;

function placesM({ line }: PlanTrack): number[] {
  const { startsM, lengthM } = line;
  const places = [0];
  for (const atM of startsM) {
    const fromM = places.at(-1)!;
    if (atM < lengthM && (atM - fromM < CLOSEST_M || lengthM - atM < CLOSEST_M)) continue;
    const steps = Math.ceil((atM - fromM) / FURTHEST_M);
    for (let step = 1; step <= steps; step++) places.push(fromM + ((atM - fromM) * step) / steps);
  }
  return places.length > FEWEST_STEPS ? places : line.stepsM(lengthM / FEWEST_STEPS);
}

/** It stops a little short of the ends that are `crowded`. */
export function samplesOf(
  track: PlanTrack,
  section: LongSection,
  cantsRad: Float64Array,
  crowded: readonly (0 | -1)[],
): TrackSample[] {
  const { line } = track;
  const places = placesM(track);
  const backM = Math.min(SET_BACK_M, line.lengthM / 10);
  if (crowded.includes(0)) places[0] = backM;
  if (crowded.includes(-1)) places[places.length - 1]! -= backM;
  return places.map((planM) => {
    const point = line.segmentAt(planM);
    const from = line.points[point]!;
    const to = line.points[point + 1]!;
    const share = (planM - line.startsM[point]!) /
      (line.startsM[point + 1]! - line.startsM[point]!);
    return {
      planM,
      position: [lerp(from.x, to.x, share), section.heightM(planM), lerp(from.z, to.z, share)],
      cantRad: lerp(cantsRad[point]!, cantsRad[point + 1]!, share),
    };
  });
}

/** The way that samples run at the first of them or the last, by the parabola through three. */
export function endTangent(samples: readonly TrackSample[], end: 0 | -1): Vector {
  const way = end === 0 ? 1 : -1;
  const [first, second, third] = [0, 1, 2].map((step) => samples.at(end + way * step)!);
  const slope = (from: TrackSample, to: TrackSample): Vector =>
    scale(subtract(to.position, from.position), 1 / (to.planM - from.planM));
  const near = slope(first!, second!);
  const share = (second!.planM - first!.planM) / (third!.planM - first!.planM);
  return normalise(addScaled(near, subtract(near, slope(second!, third!)), share));
}

export function bentToMeet(
  samples: readonly TrackSample[],
  end: 0 | -1,
  { position, tangent }: SplinePoint,
): TrackSample[] {
  const own = samples.at(end)!;
  const shift = subtract(position, own.position);
  const turn = subtract(tangent!, endTangent(samples, end));
  const wantedM = clamp(BLEND_M.turned / length(turn), BLEND_M.least, BLEND_M.most);
  const blendM = Math.min(wantedM, samples.at(-1)!.planM - samples[0]!.planM);
  return samples.map((sample) => {
    const alongM = sample.planM - own.planM;
    const share = Math.abs(alongM) / blendM;
    if (share >= 1) return sample;
    const left = (1 - share) ** 2;
    const shifted = addScaled(sample.position, shift, left * (1 + 2 * share));
    return { ...sample, position: addScaled(shifted, turn, left * alongM) };
  });
}
