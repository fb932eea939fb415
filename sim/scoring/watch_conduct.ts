import {
  type MarkRules,
  measuredRule,
  type RoughnessRule,
  type SpeedingRule,
  STANDARD_MARKS,
} from "../../packs/mod.ts";
import { RIGID_TICKS, TICK_S } from "../core/tick.ts";
import { playersAboard } from "../operation/crew.ts";
import type { TrainEvent } from "../operation/events.ts";
import {
  isSelfDriving,
  type OperatedTrain,
  type ServiceTrain,
} from "../operation/operated_train.ts";
import { type OperatedRailway, timeS } from "../operation/operation.ts";
import { courseLengthM } from "../operation/planning/plan.ts";
import type { PlayerId } from "../operation/player.ts";
import type { Working } from "../operation/working.ts";
import { LimitSurvey } from "../track/speed_limits.ts";
import { tellJoinedRuns } from "./joined_runs.ts";
import type { Formation } from "../train/formation.ts";
import { formationOf } from "../train/stock.ts";
import type { Conduct, ScoringScene } from "./conduct.ts";
import { addHindrance, watchHindrance } from "./watch_hindrance.ts";

const TRACE_POINTS = 240;
/** However weak the emergency brake, it comes on with no warning, and counts as this much too hard. */
const EMERGENCY_EXCESS_MPS2 = 0.2;
const STANDING_MPS = 0.03;

/** For a train that the player gets at `nowS`, which may be after it was due to leave. */
function newConduct({ progress, call, course }: Working, nowS: number): Conduct {
  const untraced = (): number[] => Array.from({ length: TRACE_POINTS + 1 }, () => -1);
  const conduct: Conduct = {
    fromCall: call,
    movingS: 0,
    automaticS: 0,
    speeding: 0,
    roughnessMps: 0,
    signalsPassed: 0,
    interventions: 0,
    doorFaults: 0,
    earlyStarts: 0,
    wasMoving: false,
    traceStepM: Math.max(1, courseLengthM(course)) / TRACE_POINTS,
    speedsMps: untraced(),
    limitsMps: untraced(),
  };
  const overdueS = progress.kind === "calling" ? nowS - progress.readyS : 0;
  if (overdueS > 0) addHindrance(conduct, call + 1, "detainedS", overdueS);
  return conduct;
}

/** Those of a score's rules that are watched as the train runs. */
interface Watch {
  readonly roughness: RoughnessRule;
  readonly speeding: SpeedingRule;
}

const watches = new WeakMap<readonly MarkRules[], Watch>();

function watchOf({ world: { marks = STANDARD_MARKS } }: OperatedRailway): Watch {
  if (!watches.has(marks)) {
    watches.set(marks, {
      roughness: measuredRule(marks, "roughness"),
      speeding: measuredRule(marks, "speeding"),
    });
  }
  return watches.get(marks)!;
}

const survey = new LimitSurvey();

function watchHandling(
  railway: OperatedRailway,
  formation: Formation,
  train: OperatedTrain,
  player: PlayerId,
  conduct: Conduct,
): void {
  const { roughness, speeding } = watchOf(railway);
  const speedMps = Math.abs(train.speedMps);
  const alongMps2 = Math.abs(train.accelerationMps2);
  const isMoving = speedMps > STANDING_MPS;
  if (conduct.isNudged) {
    if (isMoving && train.effortN === 0) return;
    delete conduct.isNudged;
    conduct.wasMoving = isMoving;
  }
  if (conduct.wasMoving && !isMoving) {
    conduct.roughnessMps += Math.max(0, alongMps2 - roughness.stoppingMps2);
  }
  if (isMoving && !conduct.wasMoving && train.doors.kind !== "shut") conduct.doorFaults++;
  conduct.wasMoving = isMoving;

  survey.topMps = formation.maxSpeedMps;
  survey.reachM = 0;
  survey.take(railway.limits, train);
  const point = Math.round((train.frontM - train.originM) / conduct.traceStepM);
  if (point >= 0 && point <= TRACE_POINTS && (conduct.speedsMps[point]! < 0 || !isMoving)) {
    conduct.speedsMps[point] = speedMps;
    conduct.limitsMps[point] = survey.inForceMps === Infinity ? -1 : survey.inForceMps;
  }
  if (!isMoving) return;

  conduct.movingS += TICK_S;
  if (train.driver !== player || isSelfDriving(train)) conduct.automaticS += TICK_S;
  const overMps = speedMps - survey.inForceMps - speeding.withinMps;
  if (overMps > 0) conduct.speeding += (1 + overMps / speeding.doublingMps) * TICK_S;
  const leastMps2 = train.controls.emergency ? EMERGENCY_EXCESS_MPS2 : 0;
  conduct.roughnessMps += TICK_S * (Math.max(leastMps2, alongMps2 - roughness.alongMps2) +
    Math.max(0, Math.abs(train.units[0]!.lateralMps2) - roughness.acrossMps2));
}

/** To be run after a train has moved. */
export function watchConduct(scene: ScoringScene, train: ServiceTrain): void {
  const { railway, state: { players, conducts, tick } } = scene;
  for (let index = 0; index < players.length; index++) {
    const { id, train: aboard } = players[index]!;
    const conduct = aboard === train.id && conducts[id];
    if (!conduct) continue;
    const formation = formationOf(railway, train);
    watchHandling(railway, formation, train, id, conduct);
    if (tick % RIGID_TICKS === 0) watchHindrance(scene, formation, train, conduct);
  }
}

function countFault(conduct: Conduct, { train, event }: TrainEvent): void {
  if (event.kind === "signal-passed") conduct.signalsPassed++;
  else if (event.kind === "protection") conduct.interventions++;
  else if (event.kind === "coupled" && event.planned) conduct.isNudged = true;
  else if (event.kind === "coupled") conduct.roughnessMps += event.speed;
  else if (event.kind === "departed" && event.isEarly) conduct.earlyStarts++;
  else if (event.kind === "opened-doors" && !event.isToPlatform) conduct.doorFaults++;
  else if (event.kind === "closed-doors" && train.areDoorwaysBusy) {
    conduct.closingsOnPeople = (conduct.closingsOnPeople ?? 0) + 1;
  }
}

/** A train has at most one player who is marked: the last to sign on to it. */
export function tellScoring(scene: ScoringScene, happened: TrainEvent): void {
  const { conducts } = scene.state;
  const { train, event } = happened;
  tellJoinedRuns(scene, happened);
  if (event.kind === "signed-off") return void delete conducts[event.player];
  if (train.isRigid) return;
  for (const { id } of playersAboard(scene, train)) {
    const conduct = conducts[id];
    if (event.kind !== "signed-on") {
      if (conduct) countFault(conduct, happened);
    } else if (id !== event.player) delete conducts[id];
    else if (!conduct && train.working) conducts[id] = newConduct(train.working, timeS(scene));
  }
}
