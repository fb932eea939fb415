/** What a curve and its cant do to a car: what is felt inside, how the body leans, and whether it tips. */
import { GRAVITY_MPS2 } from "../../geometry/mod.ts";
import { RAIL_HEAD_WIDTH_M } from "../../packs/mod.ts";
import type { Formation } from "./formation.ts";
import type { BodyState, Train, UnitState } from "./train.ts";
import type { Unit } from "./unit.ts";

/** A car that has tipped this far has its flanges over the rail, and does not come back. */
const OVERTURNED_RAD = 0.15;
/** The square of a body's radius of gyration about its own length. */
const GYRATION_M2 = 1.5;
/** The suspension meets its stops at this. */
const MOST_LEAN_MPS2 = 2.5;

/** A wheel lifts once the forces on the centre of mass point outside the rails. */
function swing({ stepS }: Formation, { vehicle }: Unit, state: UnitState, body: BodyState): void {
  const { cantRad, tipRad } = state;
  const squared = cantRad * cantRad;
  const sine = cantRad * (1 - (squared / 6) * (1 - squared / 20));
  const cosine = 1 - (squared / 2) * (1 - squared / 12);
  const turningMps2 = body.speedMps * body.speedMps * state.curvaturePerM;
  const downMps2 = GRAVITY_MPS2 * cosine + turningMps2 * sine;
  state.lateralMps2 = GRAVITY_MPS2 * sine - turningMps2 * cosine;

  const { centreM, gaugeM, suspension } = vehicle;
  const side = Math.sign(tipRad === 0 ? state.lateralMps2 : tipRad);
  const shiftM = suspension
    ? (suspension.swayMPerMps2 + (suspension.rollRadPerMps2 * centreM) / 2) * state.leanMps2 * side
    : 0;
  const armM = (gaugeM + RAIL_HEAD_WIDTH_M) / 2 - shiftM;
  const liftRad = Math.abs(tipRad);
  const momentM2ps2 = state.lateralMps2 * side * (centreM + armM * liftRad) -
    downMps2 * (armM - centreM * liftRad);
  if (tipRad === 0 && momentM2ps2 <= 0) return;
  state.tipRateRadPerS += (side * momentM2ps2 * stepS) /
    (centreM * centreM + armM * armM + GYRATION_M2);
  state.tipRad += state.tipRateRadPerS * stepS;
  if (state.tipRad * side <= 0) state.tipRad = state.tipRateRadPerS = 0;
}

function spring({ stepS }: Formation, { vehicle: { suspension } }: Unit, state: UnitState): void {
  if (!suspension) return;
  const naturalRadPerS = 2 * Math.PI * suspension.frequencyHz;
  const restMps2 = Math.max(-MOST_LEAN_MPS2, Math.min(MOST_LEAN_MPS2, state.lateralMps2));
  state.leanRateMps3 += stepS * naturalRadPerS *
    (naturalRadPerS * (restMps2 - state.leanMps2) -
      2 * suspension.dampingShare * state.leanRateMps3);
  state.leanMps2 += state.leanRateMps3 * stepS;
  // A swing left to die away would end in numbers so small that arithmetic on them is slow.
  if (Math.abs(state.leanRateMps3) + Math.abs(restMps2 - state.leanMps2) < 1e-9) {
    state.leanMps2 = restMps2;
    state.leanRateMps3 = 0;
  }
}

export function leanCars(formation: Formation, train: Train): void {
  for (let index = 0; index < formation.units.length; index++) {
    const unit = formation.units[index]!;
    swing(formation, unit, train.units[index]!, train.bodies[unit.body]!);
    spring(formation, unit, train.units[index]!);
  }
}

/** A train that has stood on canted track already leans. */
export function settleSuspension(formation: Formation, train: Train): void {
  leanCars(formation, train);
  for (const state of train.units) {
    state.leanMps2 = Math.max(-MOST_LEAN_MPS2, Math.min(MOST_LEAN_MPS2, state.lateralMps2));
    state.leanRateMps3 = 0;
  }
}

export function hasOverturned({ units }: Train): boolean {
  for (let index = 0; index < units.length; index++) {
    if (Math.abs(units[index]!.tipRad) > OVERTURNED_RAD) return true;
  }
  return false;
}
