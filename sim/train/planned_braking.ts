import {
  blankSample,
  clamp,
  countAtOrBelow,
  GRAVITY_MPS2,
  sampleCurve,
} from "../../geometry/mod.ts";
import { isBackward, type LegId, sectionOf, type Track, waypointsPassed } from "../../packs/mod.ts";
import { legIndexAt, type Path, railDistanceM } from "../track/path.ts";
import { ADHESION_AT_REST, adhesionShare } from "./adhesion.ts";
import type { Ground } from "./feel_track.ts";
import type { Formation } from "./formation.ts";
import { SLIDING_GRIP } from "./grip_rails.ts";
import type { Unit } from "./unit.ts";

/** Brisk, but easy on standing passengers. */
const COMFORTABLE_MPS2 = 0.8;
const LEAST_NORMAL_MPS2 = 0.55;
/** For a fall that the brakes can hardly hold at all. */
const LEAST_MPS2 = 0.05;
/** A driver keeps this far inside the limit of adhesion. */
const USABLE_GRIP = 0.85;

/** The most that the service brake can slow the train, net of the falls on the way to one call. */
export interface PlannedBraking {
  readonly forLimitsMps2: number;
  readonly forStopMps2: number;
  /** The rate that the automatic driver would like. */
  readonly comfortableMps2: number;
}

const sample = blankSample();

/** By leg, once it is known: the steepest fall on the whole of it. */
const fallsByTrack = new WeakMap<Track, Float64Array>();

function steepestFallOn(track: Track, leg: LegId, firstM: number, lastM: number): number {
  const section = sectionOf(track, leg);
  const { curve } = track.rails[section.rail]!;
  const lowM = isBackward(leg) ? section.toM - lastM : section.fromM + firstM;
  const highM = lowM + (lastM - firstM);
  let steepest = 0;
  // The gradient is steepest at an end of some span.
  for (let atM = lowM, span = countAtOrBelow(curve.spanStartsM, lowM);; span++) {
    steepest = Math.max(
      steepest,
      sampleCurve(curve, atM, sample).tangentY * (isBackward(leg) ? 1 : -1),
    );
    if (atM >= highM) return steepest;
    atM = Math.min(highM, curve.spanStartsM[span] ?? highM);
  }
}

/** The sine of the steepest fall between two distances along a path. */
function steepestFall(track: Track, path: Path, fromM: number, toM: number): number {
  const falls = fallsByTrack.get(track) ?? new Float64Array(track.onward.length).fill(NaN);
  fallsByTrack.set(track, falls);
  let steepest = 0;
  for (let index = legIndexAt(path, fromM), last = legIndexAt(path, toM); index <= last; index++) {
    const leg = path.legs[index]!;
    const section = sectionOf(track, leg);
    const lengthM = section.toM - section.fromM;
    const firstM = clamp(fromM - path.startsM[index]!, 0, lengthM);
    const lastM = clamp(toM - path.startsM[index]!, 0, lengthM);
    const isWhole = firstM === 0 && lastM === lengthM;
    if (isWhole && Number.isNaN(falls[leg])) falls[leg] = steepestFallOn(track, leg, 0, lengthM);
    steepest = Math.max(
      steepest,
      isWhole ? falls[leg]! : steepestFallOn(track, leg, firstM, lastM),
    );
  }
  return steepest;
}

/** The least that the rails multiply adhesion by between two distances along a path, and at most 1. */
function leastGrip({ track, ambiences }: Ground, path: Path, fromM: number, toM: number): number {
  if (!ambiences) return 1;
  let least = 1;
  for (let index = legIndexAt(path, fromM), last = legIndexAt(path, toM); index <= last; index++) {
    const surfaces = ambiences.get(sectionOf(track, path.legs[index]!).rail)?.surfaces ?? [];
    const passed = [fromM, toM].map((atM) => {
      const withinM = clamp(atM, path.startsM[index]!, path.startsM[index + 1]!);
      return waypointsPassed(surfaces, railDistanceM(track, path, index, withinM));
    });
    const met = surfaces.slice(Math.max(0, Math.min(...passed) - 1), Math.max(...passed));
    for (const { grip } of met) least = Math.min(least, grip);
  }
  return least;
}

/** What a brake gives on the level, held within what the rails take at the train's top speed. */
export function usableBrakingMps2(
  { adhesion }: Pick<Ground, "adhesion">,
  { units, inertiaKg, maxSpeedMps }: Formation,
  brake: "serviceBrakeN" | "emergencyBrakeN",
  workingShare = 1,
): number {
  const usableN = (unit: Unit): number => {
    const own = unit.vehicle.wheels?.adhesion;
    const share = own ? own / ADHESION_AT_REST.dry : adhesionShare(maxSpeedMps);
    const gripNPerKg = USABLE_GRIP * adhesion * share * GRAVITY_MPS2;
    const gripN = unit.massKg * unit.brakingLoad * gripNPerKg;
    // A driver can ask for less than would lock the wheels, but the emergency brake cannot.
    const mayLock = brake === "emergencyBrakeN" &&
      unit.vehicle.wheels?.hasSlideProtection === false;
    const brakeN = unit[brake] * workingShare;
    return brakeN > gripN && mayLock
      ? (gripN * SLIDING_GRIP) / USABLE_GRIP
      : Math.min(brakeN, gripN);
  };
  return units.reduce((sum, unit) => sum + usableN(unit), 0) / inertiaKg;
}

/** `workingShare` is what a fault has left of the service brake. */
export function planBraking(
  ground: Ground,
  route: Path,
  formation: Formation,
  fromM: number,
  stopM: number,
  workingShare = 1,
): PlannedBraking {
  const { lengthM, maxSpeedMps, massKg, inertiaKg } = formation;
  const adhesion = ground.adhesion * leastGrip(ground, route, fromM - lengthM, stopM);
  const serviceMps2 = usableBrakingMps2({ adhesion }, formation, "serviceBrakeN", workingShare);
  const comfortableMps2 = Math.min(
    COMFORTABLE_MPS2,
    Math.max(LEAST_NORMAL_MPS2, 0.75 * serviceMps2),
  );
  const rateFrom = (frontM: number): number => {
    const fall = steepestFall(ground.track, route, frontM - lengthM, stopM);
    return Math.max(LEAST_MPS2, serviceMps2 - (GRAVITY_MPS2 * fall * massKg) / inertiaKg);
  };
  const brakingFromM = (rateMps2: number): number =>
    Math.max(
      fromM,
      stopM - (maxSpeedMps * maxSpeedMps) / (2 * Math.min(comfortableMps2, 0.8 * rateMps2)),
    );

  // A lower rate starts further back, where there may be a steeper fall still.
  const forLimitsMps2 = rateFrom(fromM);
  let forStopMps2 = Math.max(LEAST_MPS2, serviceMps2);
  while (forStopMps2 > forLimitsMps2) {
    const rateMps2 = rateFrom(brakingFromM(forStopMps2));
    if (rateMps2 >= forStopMps2) break;
    forStopMps2 = rateMps2;
  }
  return { forLimitsMps2, forStopMps2, comfortableMps2 };
}
