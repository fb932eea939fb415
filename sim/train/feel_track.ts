/** What the track does to a train where it is: gravity, resistance and grip. */
import { blankSample, GRAVITY_MPS2, resampleCurve } from "../../geometry/mod.ts";
import { type Ambiences, isBackward, sectionOf, surfaceAt, type Track } from "../../packs/mod.ts";
import type { ConductorIndex } from "../track/conductors.ts";
import { type Cover, isUnderCover } from "../track/cover.ts";
import { ADHESION_AT_REST, adhesionShare, SAND_ADHESION } from "./adhesion.ts";
import type { Formation } from "./formation.ts";
import type { Train, UnitState } from "./train.ts";
import type { Unit } from "./unit.ts";

/** All that a train runs on. */
export interface Ground {
  readonly track: Track;
  readonly cover: Cover;
  /** Absent where all track is live. */
  readonly conductors?: ConductorIndex;
  /** Absent where no rail has one. */
  readonly ambiences?: Ambiences;
  /** In the open, at rest. */
  readonly adhesion: number;
}

const sample = blankSample();

/** Starts looking at the path's leg `index`, and returns the leg that it ended on. */
function feelUnder(
  { track, cover, ambiences }: Ground,
  { path: { legs, startsM }, frontM, bodies }: Train,
  { feetBackM, body }: Unit,
  state: UnitState,
  index: number,
): number {
  let rise = 0;
  let cantRad = 0;
  let turnRad = 0;
  let aheadX = 0;
  let aheadZ = 0;
  for (let foot = 0; foot < feetBackM.length; foot++) {
    const atM = frontM - feetBackM[foot]! - bodies[body]!.lagM;
    while (index + 1 < legs.length && startsM[index + 1]! <= atM) index++;
    while (index > 0 && startsM[index]! > atM) index--;
    const leg = legs[index]!;
    const { rail, fromM, toM } = sectionOf(track, leg);
    const way = isBackward(leg) ? -1 : 1;
    sample.atM = (way < 0 ? toM : fromM) + way * (atM - startsM[index]!);
    resampleCurve(track.rails[rail]!.curve, sample, false);
    if (foot === 0) state.isCovered = isUnderCover(cover[rail]!, sample);
    if (foot === 0 && ambiences) state.grip = surfaceAt(ambiences.get(rail), sample.atM).grip;
    rise += way * sample.tangentY;
    cantRad += way * sample.cantRad;
    turnRad += way * (sample.tangentX * aheadZ - sample.tangentZ * aheadX);
    aheadX = way * sample.tangentX;
    aheadZ = way * sample.tangentZ;
  }
  state.rise = rise / feetBackM.length;
  state.cantRad = cantRad / feetBackM.length;
  state.curvaturePerM = turnRad / (feetBackM[feetBackM.length - 1]! - feetBackM[0]!);
  return index;
}

/** Reads the track under each unit. It need only be done when the train has moved. */
export function feelTrack(ground: Ground, { units, isRigid }: Formation, train: Train): void {
  let leg = 0;
  let liftKg = 0;
  for (let index = 0; index < units.length; index++) {
    const state = train.units[index]!;
    if (isRigid && index > 0) {
      const { rise, curvaturePerM, isCovered, grip } = train.units[0]!;
      state.rise = rise;
      state.curvaturePerM = curvaturePerM;
      state.isCovered = isCovered;
      if (grip !== undefined) state.grip = grip;
    } else leg = feelUnder(ground, train, units[index]!, state, leg);
    liftKg += units[index]!.massKg * state.rise;
  }
  train.gravityN = 0 - liftKg * GRAVITY_MPS2;
}

/** Works out each unit's resistance and grip at its present speed. */
export function feelSpeed(ground: Ground, { units }: Formation, train: Train): void {
  let totalN = 0;
  for (let index = 0; index < units.length; index++) {
    const { vehicle: { resistance, wheels }, cars, massKg, body } = units[index]!;
    const state = train.units[index]!;
    const speedMps = Math.abs(train.bodies[body]!.speedMps);
    const weightN = massKg * GRAVITY_MPS2;
    const airNPerMps2 = resistance.cNPerMps2 * (state.isCovered ? resistance.tunnelFactor : 1);
    state.resistanceN =
      cars.length * (resistance.aN + speedMps * (resistance.bNPerMps + speedMps * airNPerMps2)) +
      weightN * resistance.curveM * Math.abs(state.curvaturePerM);
    totalN += state.resistanceN;

    const atRest = (state.isCovered ? ADHESION_AT_REST.dry : ground.adhesion) * (state.grip ?? 1);
    const sand = train.controls.sand && wheels?.hasSand ? SAND_ADHESION : 0;
    const share = wheels?.adhesion
      ? wheels.adhesion / ADHESION_AT_REST.dry
      : adhesionShare(speedMps);
    state.gripN = weightN * (atRest + sand) * share;
  }
  train.resistanceN = totalN;
}
