/** Where a train's bogies and bodies are in space. Only drawing and traces ask; a tick never does. */
import {
  addScaled,
  blankSample,
  cross,
  type CurveSample,
  distance,
  dot,
  normalise,
  sampleFrame,
  samplePosition,
  sampleTangent,
  subtract,
  type Transform,
  turnedAbout,
} from "../../geometry/mod.ts";
import type { Track } from "../../packs/mod.ts";
import { legIndexAt, type Path, sampleLeg, samplePath } from "../track/path.ts";
import type { Formation, FormedCar } from "./formation.ts";
import type { Train } from "./train.ts";

export interface CarPose {
  /** The vehicle's own frame, so it faces the rear if the car is reversed. */
  readonly body: Transform;
  /** On the rail, facing as the body does, leading one first. */
  readonly bogies: readonly Transform[];
}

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

/** The body lies along the line through its outer bogies, and takes the mean of their cant. */
function bodyBetween(
  { middleBackM, bogiesBackM }: FormedCar,
  bogies: readonly Transform[],
): Transform {
  const [first, last] = [bogies[0]!, bogies.at(-1)!];
  const z = first === last ? first.z : normalise(subtract(last.origin, first.origin));
  const x = normalise(cross(addScaled(first.y, last.y, 1), z));
  return {
    x,
    y: cross(z, x),
    z,
    origin: addScaled(first.origin, z, middleBackM - bogiesBackM[0]!),
  };
}

/** Leading car first. Each bogie is a fixed straight distance from the leading one of its car. */
export function poseTrain(track: Track, formation: Formation, { path, frontM }: Train): CarPose[] {
  let aheadM = frontM - formation.firstBogieBackM;
  let aheadBackM = formation.firstBogieBackM;
  return formation.cars.map((car) => {
    const leadingBackM = car.bogiesBackM[0]!;
    const leadingM = placeBehindM(track, path, aheadM, leadingBackM - aheadBackM);
    const bogies = car.bogiesBackM.map((backM) => {
      aheadM = placeBehindM(track, path, leadingM, backM - leadingBackM);
      aheadBackM = backM;
      return sampleFrame(sampleUnderBogie(track, path, aheadM, blankSample()));
    });
    const body = bodyBetween(car, bogies);
    return car.reversed
      ? { body: turnedAbout(body), bogies: bogies.map(turnedAbout) }
      : { body, bogies };
  });
}
