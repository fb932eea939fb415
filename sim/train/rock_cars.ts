/** How uneven rails rock a car's body. It is only seen: no force comes of it. */
import { composeTransform, multiply, sin, type Vector } from "../../geometry/mod.ts";
import { surfaceAt } from "../../packs/mod.ts";
import { railPlaceAt } from "../track/path.ts";
import type { Ground } from "./feel_track.ts";
import type { Formation } from "./formation.ts";
import type { CarPose } from "./pose_train.ts";
import type { Train } from "./train.ts";

/** The springs pass on only long waves. No two are in step, so the ride does not repeat. */
const WAVELENGTHS_M = { aside: [31, 53, 17], up: [19, 41, 13], cant: [23, 37, 61] };
/** Roughness is averaged from these places about a bogie, so that a change is no jolt. */
const SPREAD_M = [-6, -4.5, -3, -1.5, 0, 1.5, 3, 4.5, 6];

function waveAt(atM: number, wavelengthsM: readonly number[]): number {
  const sum = wavelengthsM.reduce((sum, each) => sum + sin((2 * Math.PI * atM) / each), 0);
  return sum / wavelengthsM.length;
}

/** How far the rails are to the right of their line and above it, and the right one above the left. */
function faultAt({ track, ambiences }: Ground, { path }: Train, pathM: number): Vector {
  const { rail, atM } = railPlaceAt(track, path, pathM);
  const ambience = ambiences?.get(rail);
  const sizeM = SPREAD_M.reduce((sum, byM) => sum + surfaceAt(ambience, atM + byM).roughnessM, 0) /
    SPREAD_M.length;
  const { aside, up, cant } = WAVELENGTHS_M;
  return [
    sizeM * waveAt(atM, aside),
    0.6 * sizeM * waveAt(atM, up),
    0.7 * sizeM * waveAt(atM, cant),
  ];
}

export function rockCars(
  ground: Ground,
  { cars }: Formation,
  train: Train,
  poses: CarPose[],
): CarPose[] {
  if (!ground.ambiences) return poses;
  return poses.map(({ body, bogies }, index) => {
    const { middleBackM, vehicle: { lengthM, gaugeM }, reversed } = cars[index]!;
    const baseM = 0.7 * lengthM * (reversed ? -1 : 1);
    const front = faultAt(ground, train, train.frontM - middleBackM + baseM / 2);
    const rear = faultAt(ground, train, train.frontM - middleBackM - baseM / 2);
    const rotation = {
      yawRad: (rear[0] - front[0]) / Math.abs(baseM),
      pitchRad: (front[1] - rear[1]) / Math.abs(baseM),
      rollRad: (front[2] + rear[2]) / 2 / gaugeM,
    };
    const shift: Vector = [(front[0] + rear[0]) / 2, (front[1] + rear[1]) / 2, 0];
    return { body: multiply(body, composeTransform(shift, rotation, [1, 1, 1])), bogies };
  });
}
