/** A *phantom* is a train that is only shown: before it enters the world, or after it has left. */
import { TICK_S } from "../core/tick.ts";
import { prepareTrain } from "../operation/enter_service.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import { type PathSpan, startPath } from "../track/path.ts";
import { closeDoors, moveDoors } from "../train/doors.ts";
import { feelTrack } from "../train/feel_track.ts";
import type { Formation } from "../train/formation.ts";
import { formationOf } from "../train/stock.ts";
import type { TrainId } from "../train/train.ts";
import type { Leaver, PhantomScene } from "./leavers.ts";
import { motionAfter, type PhantomRun, planRun } from "./phantom_run.ts";

export interface Phantom {
  /** A waiting one stands behind the place where its service is held from appearing. */
  readonly kind: "arriving" | "waiting" | "leaving";
  /** It is never in the state. */
  readonly train: OperatedTrain;
  readonly run: PhantomRun;
  /** When it comes to rest at its mark, or starts from there. */
  readonly atRestS: number;
}

/** Where a phantom is, and how it moves, as a train would have it. */
export interface PhantomSpan extends PathSpan {
  readonly speedMps: number;
  readonly accelerationMps2: number;
}

/** Between a waiting phantom and the place that it waits for. */
const WAITING_GAP_M = 25;
/** A leaving phantom stands this long with its doors shut. */
const STARTING_S = 1;

export function comingPhantom(
  scene: PhantomScene,
  plan: number,
  kind: "arriving" | "waiting",
): Phantom {
  const { railway, state } = scene;
  const { course, service, isTurned: turned } = railway.plans[plan]!;
  const { route } = course.stages[0]!;
  const id = (-1 - 2 * plan - Number(kind === "waiting")) as TrainId;
  const unmanned = { ...scene, state: { ...state, players: [] } };
  const train = prepareTrain(unmanned, plan, course, { id, turned });
  const span = { ...train, path: startPath(railway.track, route) };
  const run = planRun(railway, formationOf(railway, train), span, route, -1);
  return { kind, train, run, atRestS: service.appearS };
}

export function leavingPhantom({ railway }: PhantomScene, { train: left, tick }: Leaver): Phantom {
  const train = structuredClone(left);
  const formation = formationOf(railway, train);
  const { doors } = formation;
  let closingS = 0;
  if (doors && train.doors.kind !== "shut") {
    closeDoors(train, doors, train.doors.side, tick);
    closingS = doors.warningS + doors.travelS;
  }
  delete train.doorFaults;
  const run = planRun(railway, formation, train, [], 1);
  return { kind: "leaving", train, run, atRestS: tick * TICK_S + closingS + STARTING_S };
}

function waitingBackM({ frontM, rearM }: PhantomRun): number {
  return frontM - rearM + WAITING_GAP_M;
}

/** How long a moment is before it arrives, or after it starts. */
export function secondsAway({ run, atRestS }: Phantom, timeS: number): number {
  return (timeS - atRestS) * run.way;
}

/** Whether there is track for it to stand on. */
export function hasTrack({ kind, run }: Phantom): boolean {
  return kind !== "waiting" || run.lengthM >= waitingBackM(run);
}

export function spanAt(phantom: Phantom, timeS: number): PhantomSpan {
  const { kind, run } = phantom;
  const { path, frontM, rearM, way } = run;
  const { awayM, speedMps, accelerationMps2 } = kind === "waiting"
    ? { awayM: waitingBackM(run), speedMps: 0, accelerationMps2: 0 }
    : motionAfter(run, secondsAway(phantom, timeS));
  return {
    path,
    frontM: frontM + way * awayM,
    rearM: rearM + way * awayM,
    speedMps,
    accelerationMps2: way * accelerationMps2,
  };
}

/** The forces that would give it its motion, for its motors and brakes to be heard by. */
function exert({ units, serviceBrakeN, inertiaKg }: Formation, train: OperatedTrain): void {
  const { speedMps, accelerationMps2, controls } = train;
  const brakingMps2 = speedMps === 0 ? serviceBrakeN / inertiaKg : Math.max(0, -accelerationMps2);
  const poweredKg = units.reduce((sum, unit) => sum + (unit.vehicle.traction ? unit.massKg : 0), 0);
  controls.master = Math.sign(accelerationMps2);
  controls.parked = speedMps === 0;
  units.forEach(({ vehicle: { traction, brake }, massKg }, index) => {
    const unit = train.units[index]!;
    const pullN = traction ? (Math.max(0, accelerationMps2) * inertiaKg * massKg) / poweredKg : 0;
    unit.effortN = unit.pullN = pullN;
    unit.stopN = brakingMps2 * massKg;
    unit.electricN = brake?.electric && speedMps > brake.electric.fadeFromMps ? unit.stopN : 0;
    unit.airN = unit.stopN - unit.electricN;
  });
}

/** Brings its train to the present moment. */
export function movePhantom({ railway, state: { tick } }: PhantomScene, phantom: Phantom): void {
  const { train } = phantom;
  const formation = formationOf(railway, train);
  Object.assign(train, spanAt(phantom, tick * TICK_S));
  // From the warning to closing, and from there to shut.
  for (let turn = 0; formation.doors && turn < 2; turn++) moveDoors(train, formation.doors, tick);
  feelTrack(railway, formation, train);
  exert(formation, train);
}
