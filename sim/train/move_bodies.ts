/**
 * Newton's law along the track. Speeds are advanced first and couplers stretched by the new speeds
 * (semi-implicit Euler), which neither gains nor loses a spring's energy.
 */
import { GRAVITY_MPS2 } from "../../geometry/mod.ts";
import type { Formation } from "./formation.ts";
import type { Train } from "./train.ts";

/** Once one body stands, the rest count as standing below this, or an unbraked one would ring for ever. */
const ASLEEP_MPS = 2e-5;

function sumForces({ units }: Formation, train: Train): void {
  for (let index = 0; index < train.bodies.length; index++) {
    const body = train.bodies[index]!;
    body.pushN = body.frictionN = body.movedM = 0;
  }
  for (let index = 0; index < units.length; index++) {
    const { massKg, body: bodyIndex } = units[index]!;
    const { pullN, stopN, rise, resistanceN } = train.units[index]!;
    const body = train.bodies[bodyIndex]!;
    body.pushN += pullN - massKg * GRAVITY_MPS2 * rise;
    body.frictionN += stopN + resistanceN;
  }
}

function loadCouplers({ bodies }: Formation, train: Train): void {
  for (let index = 1; index < bodies.length; index++) {
    const { halfSlackM, stiffnessNPerM, dampingNPerMps } = bodies[index]!;
    const ahead = train.bodies[index - 1]!;
    const body = train.bodies[index]!;
    const stretchM = body.lagM - ahead.lagM;
    const dampingN = dampingNPerMps * (ahead.speedMps - body.speedMps);
    if (halfSlackM === 0) body.couplerN = stiffnessNPerM * stretchM + dampingN;
    else if (stretchM > halfSlackM) {
      body.couplerN = Math.max(0, stiffnessNPerM * (stretchM - halfSlackM) + dampingN);
    } else if (stretchM < -halfSlackM) {
      body.couplerN = Math.min(0, stiffnessNPerM * (stretchM + halfSlackM) + dampingN);
    } else body.couplerN = 0;
  }
}

function substep({ bodies, stepS, substeps }: Formation, train: Train): void {
  const substepS = stepS / substeps;
  for (let index = 0; index < bodies.length; index++) {
    const body = train.bodies[index]!;
    const perN = substepS / bodies[index]!.inertiaKg;
    const behindN = index + 1 < bodies.length ? train.bodies[index + 1]!.couplerN : 0;
    const freeMps = body.speedMps + (body.pushN + body.couplerN - behindN) * perN;
    const lossMps = body.frictionN * perN;
    const nextMps = Math.abs(freeMps) <= lossMps ? 0 : freeMps - Math.sign(freeMps) * lossMps;
    body.movedM += ((body.speedMps + nextMps) / 2) * substepS;
    body.speedMps = nextMps;
    body.lagM += (train.bodies[0]!.speedMps - nextMps) * substepS;
  }
}

/** On a hill start, a train whose brakes act at once keeps them on until the motors have taken the weight. */
function isStartingUphill({ response }: Formation, train: Train): boolean {
  return train.isBuilding && train.speedMps === 0 && response.releaseS === 0 &&
    (train.effortN + train.gravityN) * train.controls.reverser < 0;
}

function isAsleep({ bodies }: Train): boolean {
  let isAnchored = false;
  for (let index = 0; index < bodies.length; index++) {
    const { speedMps, frictionN, pushN } = bodies[index]!;
    if (Math.abs(speedMps) > ASLEEP_MPS) return false;
    isAnchored ||= speedMps === 0 && frictionN > Math.abs(pushN);
  }
  return isAnchored;
}

export function moveBodies(formation: Formation, train: Train): void {
  const { bodies, substeps } = formation;
  sumForces(formation, train);
  if (isStartingUphill(formation, train)) return;
  for (let step = 0; step < substeps; step++) {
    loadCouplers(formation, train);
    substep(formation, train);
  }

  const isStill = isAsleep(train);
  let speedMps = 0;
  for (let index = 0; index < bodies.length; index++) {
    const body = train.bodies[index]!;
    if (isStill) body.speedMps = 0;
    speedMps += body.speedMps * (bodies[index]!.inertiaKg / formation.inertiaKg);
  }
  train.accelerationMps2 = (speedMps - train.speedMps) / formation.stepS;
  train.speedMps = speedMps;
  train.frontM += train.bodies[0]!.movedM;
  train.rearM = train.frontM - formation.lengthM - train.bodies[bodies.length - 1]!.lagM;
}
