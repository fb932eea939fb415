import { clamp } from "../../geometry/mod.ts";
import { fedCars } from "./fed_cars.ts";
import type { Formation } from "./formation.ts";
import { MotorReading } from "./motor_reading.ts";
import { outputsOf } from "./outputs.ts";
import type { CutOut, Train } from "./train.ts";

/** The motors stay off while some car's brake pipe is this far towards emergency. */
const PIPE_INTERLOCK_LEVEL = 1.05;
/** A spinning motor cuts out this far above the top speed. */
const OVERSPIN = 1.2;

const reading = new MotorReading();

function cutOutOf({ maxSpeedMps }: Formation, train: Train): CutOut | null {
  const { controls, units, speedMps } = train;
  if (train.forcedLevel > 0) return "protection";
  if (controls.emergency) return "emergency";
  const outputs = outputsOf(train);
  if (train.isInterlocked && outputs.doorBypass === 0) return "doors";
  if (outputs.emergency > 0 || outputs.traction === 0) return "systems";
  if (train.supply?.lineV === 0) return "no-supply";
  for (let index = 0; index < units.length; index++) {
    if (units[index]!.level > PIPE_INTERLOCK_LEVEL) return "brake-pipe";
  }
  return Math.abs(speedMps) > maxSpeedMps + 0.01 ? "top-speed" : null;
}

/** Moves each unit's effort towards what the handle asks. */
export function workMotors(formation: Formation, train: Train): void {
  const { units, stepS, maxSpeedMps } = formation;
  const { master, reverser } = train.controls;
  const isAsked = master > 0 && reverser !== 0;
  reading.master = Math.max(0, master);
  train.cutOut = cutOutOf(formation, train);
  train.isBuilding = false;
  train.effortN = train.fullEffortN = 0;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index]!;
    const { vehicle: { traction }, inertiaKg } = unit;
    if (!traction) continue;
    const state = train.units[index]!;
    reading.take(formation, train, index, traction);
    const { share, wheelMps } = reading;
    const fullN = reading.fullN * outputsOf(train).traction;

    if (traction.delayS) {
      const isCalled = isAsked && train.cutOut === null;
      state.calledS = isCalled ? Math.min(traction.delayS, (state.calledS ?? 0) + stepS) : 0;
    }
    const isWaiting = state.effortN === 0 && (state.calledS ?? 0) < (traction.delayS ?? 0);
    const wantedN = share * reverser * fullN * (1 - (train.faults?.motors ?? 0));
    const isFalling = Math.abs(wantedN) < Math.abs(state.effortN);
    const jerkMps3 = isFalling ? traction.releaseJerkMps3 ?? traction.jerkMps3 : traction.jerkMps3;
    const stepN = isWaiting ? 0 : jerkMps3 * inertiaKg * stepS;
    const isCut = train.cutOut !== null || wheelMps > maxSpeedMps * OVERSPIN ||
      (train.supply !== undefined && fedCars(unit, train.supply) === 0);
    state.effortN = isCut ? 0 : clamp(wantedN, state.effortN - stepN, state.effortN + stepN) + 0;
    train.isBuilding ||= isAsked && !isCut && state.effortN !== wantedN;
    train.effortN += state.effortN;
    train.fullEffortN += fullN;
  }
}

/** Eases the motors so that they take the train up to its top speed, and no further. */
export function governEffort({ maxSpeedMps, inertiaKg, stepS }: Formation, train: Train): void {
  const { effortN, speedMps, units } = train;
  const way = Math.sign(effortN);
  const otherN = train.gravityN - Math.sign(speedMps) * (train.brakeN + train.resistanceN);
  const mostN = Math.max(0, ((maxSpeedMps - speedMps * way) * inertiaKg) / stepS - otherN * way);
  if (Math.abs(effortN) <= mostN) return;
  for (let index = 0; index < units.length; index++) {
    units[index]!.effortN *= mostN / Math.abs(effortN);
  }
  train.effortN = mostN * way;
}
