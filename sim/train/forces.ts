import { blankSample, countAtOrBelow, lerp } from "../../geometry/mod.ts";
import type { Track, Traction } from "../../packs/mod.ts";
import { samplePath } from "../track/path.ts";
import type { Formation } from "./formation.ts";
import type { Controls, Train } from "./train.ts";

export const GRAVITY_MPS2 = 9.80665;

const sample = blankSample();

/** One car's effort at full power. */
export function fullEffortN({ speedsMps, forcesN }: Traction, speedMps: number): number {
  const above = countAtOrBelow(speedsMps, speedMps);
  if (above === 0) return forcesN[0]!;
  if (above === speedsMps.length) return forcesN[above - 1]!;
  const slowerMps = speedsMps[above - 1]!;
  return lerp(
    forcesN[above - 1]!,
    forcesN[above]!,
    (speedMps - slowerMps) / (speedsMps[above]! - slowerMps),
  );
}

export function trainFullEffortN({ cars }: Formation, speedMps: number): number {
  let totalN = 0;
  for (const { vehicle } of cars) {
    if (vehicle.traction) totalN += fullEffortN(vehicle.traction, speedMps);
  }
  return totalN;
}

export function trainEffortN({ effortsN }: Train): number {
  let totalN = 0;
  for (const effortN of effortsN) totalN += effortN;
  return totalN;
}

export function resistanceN({ resistance }: Formation, speedMps: number): number {
  return resistance.aN + speedMps * (resistance.bNPerMps + speedMps * resistance.cNPerMps2);
}

/** What the brakes can hold against, in either direction. */
export function brakeN(formation: Formation, controls: Controls): number {
  const serviceN = formation.serviceBrakeN * (controls.parked ? 1 : Math.max(0, -controls.master));
  return controls.emergency ? Math.max(serviceN, formation.emergencyBrakeN) : serviceN;
}

/** The pull of gravity along the track, forwards. Each bogie carries an equal share of its car. */
export function gravityN(track: Track, { cars }: Formation, { path, frontM }: Train): number {
  let totalKg = 0;
  for (const { vehicle, bogiesBackM } of cars) {
    let rise = 0;
    for (const backM of bogiesBackM) {
      rise += samplePath(track, path, frontM - backM, sample).tangentY;
    }
    totalKg += (vehicle.massKg * rise) / bogiesBackM.length;
  }
  return -totalKg * GRAVITY_MPS2;
}
