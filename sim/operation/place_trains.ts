/** Puts in the world the trains that no service brings: those that stand from the start, and those that the day so far has left. */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { TrainId } from "../train/train.ts";
import { settingOffTick } from "./await_service.ts";
import { enterService, newTrain } from "./enter_service.ts";
import type { OperatedRailway, Operation } from "./operation.ts";
import { durationS, type Plan, type Stand } from "./planning/plan.ts";
import { spanOn } from "./planning/spans.ts";
import { shutDown } from "./shut_down.ts";
import { setFor } from "../signalling/switches.ts";

/** Trains that stand buffer to buffer are not in each other's place. */
const TOUCHING_M = 0.01;

/** A train that stands when a simulation starts, or is to as soon as it can. */
interface Standing extends Stand {
  readonly headcode: string;
  readonly plan: number;
}

function isLeftOut({ begunS }: Plan, fromTick: number): boolean {
  return ticksIn(begunS) < fromTick;
}

function firstStanding({ standing, plans }: OperatedRailway, fromTick: number): Standing[] {
  return standing.filter(({ plan }) => plan < 0 || !isLeftOut(plans[plan]!, fromTick))
    .map((stand) => ({ ...stand, headcode: stand.train.name }));
}

function stabledAfter({ stabling, service, next }: Plan): Standing {
  return { ...stabling!, headcode: service.name, plan: next };
}

/**
 * With all before `fromTick` left out, each train is known by one plan: the last of those if that
 * stabled it, or else the first that it is still to work.
 */
export function plansOfTrains({ plans }: OperatedRailway, fromTick: number): number[] {
  return plans.flatMap((plan, index) => {
    const next = plans[plan.next];
    const former = plans[plan.formedBy];
    const isWanted = isLeftOut(plan, fromTick)
      ? plan.stabling && !(next && isLeftOut(next, fromTick))
      : plan.takesTrain && former && isLeftOut(former, fromTick) &&
        !former.stabling;
    return isWanted ? index : [];
  });
}

/** The earliest that any train which stands must set off, in a simulation that leaves out all before `fromTick`. */
export function firstSettingOffTick(railway: OperatedRailway, fromTick: number): number {
  const { plans, track, stock } = railway;
  const stabled = plansOfTrains(railway, fromTick).map((plan) => plans[plan]!)
    .filter((plan) => isLeftOut(plan, fromTick)).map(stabledAfter);
  return [...firstStanding(railway, fromTick), ...stabled].reduce((first, stand) => {
    if (stand.plan < 0) return first;
    const { formation } = stock[stand.stock]!;
    const span = spanOn(track, stand.route, stand.frontM, formation.lengthM);
    return Math.min(first, settingOffTick(railway, stand.plan, span, formation));
  }, Infinity);
}

/** Says whether there was room. Only looking for that takes longer on a crowded rail. */
export function standTrain(scene: Operation, stand: Standing, isRoomSure = false): boolean {
  const { state, occupancy } = scene;
  const { headcode, stock, turned, plan, route } = stand;
  const identity = { id: state.trainCount as TrainId, headcode, working: null };
  const train = newTrain(scene, identity, { stock, turned, isRigid: true, passengers: 0 }, stand);
  const under = { fromM: train.rearM + TOUCHING_M, toM: train.frontM - TOUCHING_M };
  if (!isRoomSure && occupancy.firstTrain(train, Object.assign(new PathSweep(), under))) {
    return false;
  }
  for (let index = 1; index < route.length; index++) {
    setFor(scene, route[index - 1]!, route[index]!, true);
  }
  shutDown(train);
  if (plan >= 0) train.nextPlan = plan;
  state.trains = [...state.trains, train];
  state.trainCount++;
  occupancy.update(train);
  return true;
}

/** About when the service that was left out would have left the train there. */
function placingTick({ railway: { plans }, state }: Operation, index: number): number {
  const plan = plans[index]!;
  const isStabled = isLeftOut(plan, state.fromTick);
  const former = isStabled ? plan : plans[plan.formedBy]!;
  const dueS = (isStabled ? plans[plan.next] : plan)?.service.appearS ?? Infinity;
  return ticksIn(Math.min(dueS, former.service.appearS + durationS(former)));
}

/** Puts those of the state's `unplaced` whose time has come in the world. One whose place is taken waits. */
export function placeLeftTrains(scene: Operation): void {
  const { state, railway: { plans }, bookings: { claims } } = scene;
  const isClaimed = (leg: LegId): boolean => claims[leg]! + claims[oppositeLeg(leg)]! > 0;
  const place = (index: number): boolean => {
    const plan = plans[index]!;
    if (!isLeftOut(plan, state.fromTick)) return enterService(scene, index);
    return !plan.stabling!.route.some(isClaimed) && standTrain(scene, stabledAfter(plan));
  };
  const unplaced = state.unplaced!.filter((plan) =>
    placingTick(scene, plan) > state.tick || !place(plan)
  );
  if (unplaced.length > 0) state.unplaced = unplaced;
  else delete state.unplaced;
}

/** The next tick at which one of the state's `unplaced` is due, or `Infinity`. They are tried on whole seconds. */
export function nextPlacingTick(scene: Operation): number {
  const { unplaced = [], tick, activeTick } = scene.state;
  const nextS = Math.floor(tick / TICKS_PER_SECOND) + 1;
  return unplaced.reduce((first, plan) => {
    const dueS = Math.ceil(placingTick(scene, plan) / TICKS_PER_SECOND);
    // One that is kept out gets one more try after the last train has stopped moving.
    const isTried = dueS >= nextS || tick - activeTick <= TICKS_PER_SECOND;
    return isTried ? Math.min(first, Math.max(dueS, nextS) * TICKS_PER_SECOND) : first;
  }, Infinity);
}

/** For a simulation that is starting. */
export function placeFirstTrains(scene: Operation): void {
  const { railway, state } = scene;
  // Planning has found them clear of each other.
  const isRoomSure = state.trains.length === 0;
  for (const stand of firstStanding(railway, state.fromTick)) standTrain(scene, stand, isRoomSure);
  state.unplaced = plansOfTrains(railway, state.fromTick);
  placeLeftTrains(scene);
}
