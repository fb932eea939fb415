import type { Railway } from "../railway.ts";
import { type Scene, timeS } from "../state.ts";
import { TICK_S, ticksIn } from "../tick.ts";
import { Sweep } from "../track/sweep.ts";
import { feelTrack } from "../train/feel_track.ts";
import { hasOverturned } from "../train/lean_cars.ts";
import { isOffTrack, keepPathAround, placeTrain } from "../train/place_train.ts";
import { stepTrain } from "../train/step_train.ts";
import { setSpeed } from "../train/train.ts";
import { driveTrain, Orders } from "./auto_driver.ts";
import { followCalls, nextStopIndex, OVERRUN_M } from "./follow_calls.ts";
import {
  type Accident,
  formationOf,
  type Happening,
  type Journey,
  type Progress,
  type SimEvent,
} from "./journey.ts";
import { Ends, type Impact, sweepMove } from "./move_train.ts";
import type { Plan } from "./plan.ts";

/** With no headway for this long, the automatic driver gives up. */
const STALL_S = 120;
const HEADWAY_M = 0.5;
/** The automatic driver stops this far short of a train ahead. */
const FOLLOWING_M = 10;

export function beginJourney(
  railway: Railway,
  planIndex: number,
  driver: Journey["driver"],
  nowS: number,
): Journey {
  const { stages, calls, service, formations } = railway.plans[planIndex]!;
  const { route, startM } = stages[0]!;
  const unused = { errorM: 0, distanceM: 0, drawnJ: 0, regeneratedJ: 0, topSpeedMps: 0 };
  return {
    plan: planIndex,
    driver,
    train: placeTrain(railway, route, formations[0], startM),
    turned: false,
    originM: startM,
    topSpeedMps: 0,
    stage: 0,
    call: 0,
    progress: {
      kind: "calling",
      readyS: Math.max(service.departS, calls[0]!.call.departS ?? -Infinity),
    },
    stops: [{ call: 0, station: calls[0]!.call.station, arrivalS: nowS, ...unused }],
    movedOffS: nowS,
    furthestM: startM,
    furthestAtS: nowS,
  };
}

export function endJourney(scene: Scene, journey: Journey, progress: Progress): void {
  const { train } = journey;
  journey.progress = progress;
  journey.endedS = timeS(scene);
  setSpeed(train, 0);
  train.effortN = 0;
}

function report(scene: Scene, journey: Journey, happening: Happening, events: SimEvent[]): void {
  const service = scene.railway.plans[journey.plan]!.service.name;
  events.push({ t: timeS(scene), service, ...happening });
}

function wreck(scene: Scene, journey: Journey, cause: Accident, events: SimEvent[]): void {
  report(scene, journey, cause, events);
  endJourney(scene, journey, { kind: "wrecked", cause, speedMps: journey.train.speedMps });
}

function collide(scene: Scene, journey: Journey, impact: Impact, events: SimEvent[]): void {
  const struck = scene.state.running.find(({ train }) => train === impact.other);
  const hitting = (other: Journey | undefined): Accident => ({
    kind: "collision",
    with: other ? "train" : "buffer",
    other: other && scene.railway.plans[other.plan]!.service.name,
    speed: impact.closingMps,
  });
  wreck(scene, journey, hitting(struck), events);
  if (struck && struck.progress.kind !== "wrecked") wreck(scene, struck, hitting(journey), events);
}

const orders = new Orders();
const ahead = new Sweep();
const before = new Ends();

function drive({ railway, state, occupancy }: Scene, plan: Plan, journey: Journey): void {
  const { progress, train } = journey;
  const formation = formationOf(plan, journey);
  const tick = state.tick - 1;
  const target = plan.calls.at(nextStopIndex(plan, journey, tick))!;
  const isWaiting = progress.kind === "calling" &&
    (tick < ticksIn(progress.readyS) || journey.call === plan.calls.length - 1);
  orders.setRates(formation, train, target.braking, journey);
  orders.callAtM = isWaiting || target.stage !== journey.stage
    ? train.frontM
    : target.call.pass
    ? Infinity
    : target.atM;
  keepPathAround(railway.track, plan.stages[journey.stage]!.route, train, Math.ceil(orders.reachM));
  ahead.fromM = train.frontM;
  ahead.toM = train.frontM + orders.reachM + FOLLOWING_M;
  orders.dangerAtM = occupancy.firstTrain(train, ahead) ? ahead.toM - FOLLOWING_M : Infinity;
  driveTrain(orders.isFlatOut ? railway.limits : railway.carefulLimits, formation, train, orders);
}

/** Running on far past its call, with brakes that cannot stop it, is no headway either. */
function hasStalled(scene: Scene, plan: Plan, journey: Journey): boolean {
  const { progress, train } = journey;
  const nowS = timeS(scene);
  const isFreeToGo = orders.dangerAtM > train.frontM + 1 && (progress.kind === "approaching" ||
    (progress.kind === "calling" && nowS >= progress.readyS &&
      journey.call < plan.calls.length - 1));
  const isGaining = train.frontM > journey.furthestM + HEADWAY_M &&
    train.frontM < plan.calls[journey.call]!.atM + OVERRUN_M;
  if (journey.driver !== "auto" || !isFreeToGo || isGaining) {
    journey.furthestM = train.frontM;
    journey.furthestAtS = nowS;
  }
  return nowS - journey.furthestAtS > STALL_S;
}

/** Runs one journey up to the scene's tick, from the one before. */
export function stepJourney(scene: Scene, journey: Journey, events: SimEvent[]): void {
  const { railway, occupancy } = scene;
  const plan = railway.plans[journey.plan]!;
  const formation = formationOf(plan, journey);
  const { train } = journey;

  if (journey.driver === "auto") drive(scene, plan, journey);
  if (train.speedMps === 0) journey.movedOffS = timeS(scene) - TICK_S;
  before.frontM = train.frontM;
  before.rearM = train.rearM;
  stepTrain(railway, formation, train);
  journey.topSpeedMps = Math.max(journey.topSpeedMps, train.speedMps);

  if (train.frontM !== before.frontM || train.rearM !== before.rearM) {
    keepPathAround(railway.track, plan.stages[journey.stage]!.route, train);
    const impact = sweepMove(railway, occupancy, train, before);
    occupancy.update(train);
    feelTrack(railway, formation, train);
    if (impact) return collide(scene, journey, impact, events);
  }
  if (isOffTrack(train, formation)) {
    return wreck(scene, journey, { kind: "derailment", reason: "end-of-track" }, events);
  }
  if (hasOverturned(train)) {
    return wreck(scene, journey, { kind: "derailment", reason: "overturn" }, events);
  }

  const happening = followCalls(scene, plan, journey);
  if (happening) report(scene, journey, happening, events);
  if (!hasStalled(scene, plan, journey)) return;
  report(scene, journey, { kind: "stalled" }, events);
  endJourney(scene, journey, { kind: "stalled" });
}
