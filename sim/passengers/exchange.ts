/** People getting off a train and on to it, as counts. */
import type { Stop } from "../../packs/mod.ts";
import { RIGID_TICKS, TICK_S } from "../core/tick.ts";
import { rebase } from "../operation/change_course.ts";
import { isInService, type OperatedTrain, type ServiceTrain } from "../operation/operated_train.ts";
import { planOf, timeS } from "../operation/operation.ts";
import { isCutShort } from "../operation/planning/take_up_short.ts";
import { carsOffPlatform, isOpenToPlatform, stopUnder } from "../operation/platform_of.ts";
import type { Working } from "../operation/working.ts";
import { doorwayCount, isInUse, isWorked, orderOf } from "../train/door_faults.ts";
import type { Formation } from "../train/formation.ts";
import { reformTrain } from "../train/reform_train.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import type { Train } from "../train/train.ts";
import { comeBy, type Destinations } from "./demand.ts";
import { dueAt, type PassengerScene, type Riders, ridersOf } from "./riders.ts";

/** How many pass each second through each metre of doorway. */
const FLOW_PER_M_S = 0.9;
/** For a car that has doors and no saloon. */
const USUAL_DOORWAYS_M = 2.6;
/** Nobody passes through less. */
const NARROWEST_M = 0.1;
/** Multiples of this fall evenly between 0 and 1, however few are taken. */
const GOLDEN = 0.6180339887498949;

/** Of those who have come to a platform, how many have boarded or given up. */
function goneFrom(scene: Pick<PassengerScene, "railway" | "state">, index: number): number {
  const platform = scene.railway.platforms!.all[index]!;
  const taken = scene.state.people!.taken[index]!;
  const patienceS = platform.station.demand?.patienceS;
  if (patienceS === undefined) return taken;
  return Math.max(taken, Math.floor(comeBy(platform, timeS(scene) - patienceS)));
}

export function waitingAt(
  scene: Pick<PassengerScene, "railway" | "state">,
  platform: number,
): number {
  const come = Math.floor(comeBy(scene.railway.platforms!.all[platform]!, timeS(scene)));
  return Math.max(0, come - goneFrom(scene, platform));
}

export function platformAt(
  { railway }: Pick<PassengerScene, "railway">,
  stop: Stop | undefined,
): number | undefined {
  return stop && railway.platforms?.indexes.get(stop);
}

function doorwaysM({ cars }: Formation, carsOff: number): number {
  return cars.slice(0, cars.length - carsOff).reduce((sum, { vehicle: { doors, saloon } }) => {
    const ownM = saloon?.doorways.reduce((all, { widthM }) => all + widthM, 0);
    return sum + (doors ? ownM || USUAL_DOORWAYS_M : 0);
  }, 0);
}

/** The width of those on the open side that stay shut. */
function lostDoorwaysM(formation: Formation, train: Train, carsOff: number): number {
  const { cars } = formation;
  const lost = train.doorFaults?.filter((fault) =>
    !isInUse(fault) && isWorked(formation, train, fault)
  );
  return lost?.reduce((sum, { car, doorway }) => {
    const order = orderOf(formation, car);
    const { vehicle } = cars[order]!;
    const widthM = vehicle.saloon?.doorways[doorway]?.widthM ??
      USUAL_DOORWAYS_M / doorwayCount(vehicle);
    return order < cars.length - carsOff ? sum + widthM : sum;
  }, 0) ?? 0;
}

function destinationsFrom(scene: PassengerScene, working: Working): Destinations {
  return scene.railway.platforms!.destinations.get(planOf(scene, working).course)![working.call]!;
}

/** Whether a train stands where it is turned short, at the platform for those who are going the way that it came. */
function isTurningShort(scene: PassengerScene, working: Working): boolean {
  const { course, call, stops } = working;
  const hasBegunHere = call > 0 && stops.length === 1 && course.calls[call]!.stage < 0;
  return hasBegunHere ||
    (call === course.calls.length - 1 && isCutShort(planOf(scene, working), course));
}

/** Those who were going further get off with the rest, and wait at the platform for the next train. */
function putOff(
  scene: PassengerScene,
  { working }: ServiceTrain,
  riders: Riders,
  platform: number,
): void {
  const people = scene.state.people!;
  for (let index = working.call + 1; index < riders.bound.length; index++) {
    const count = riders.bound[index]!;
    riders.bound[working.call]! += count;
    riders.bound[index] = 0;
    people.taken[platform]! -= count;
    // They are counted as having ended their journeys when they get off.
    people.left -= count;
  }
}

/** How many more would board a train that takes passengers at this call, given the time. */
export function wouldBoard(scene: PassengerScene, train: ServiceTrain, platform: number): number {
  const { working, passengers } = train;
  if (destinationsFrom(scene, working).length === 0 || isTurningShort(scene, working)) return 0;
  const room = stockOf(scene.railway, train).capacity - passengers;
  return Math.min(waitingAt(scene, platform), room + dueAt(ridersOf(scene, train)!, working.call));
}

function alight(scene: PassengerScene, train: ServiceTrain, riders: Riders, most: number): number {
  let count = 0;
  for (let index = 0; index <= train.working.call; index++) {
    const leaving = Math.min(most - count, riders.bound[index]!);
    riders.bound[index]! -= leaving;
    count += leaving;
  }
  train.passengers -= count;
  riders.alighted += count;
  scene.state.people!.left += count;
  return count;
}

function board(
  scene: PassengerScene,
  train: ServiceTrain,
  riders: Riders,
  platform: number,
  count: number,
): void {
  const { taken } = scene.state.people!;
  const destinations = destinationsFrom(scene, train.working);
  taken[platform] = goneFrom(scene, platform);
  for (let person = 0; person < count; person++) {
    const draw = (Math.abs(taken[platform]!++) * GOLDEN) % 1;
    const [call] = destinations.find(([, share]) => draw < share) ?? destinations.at(-1)!;
    riders.bound[call]!++;
  }
  train.passengers += count;
  riders.boarded += count;
}

/** To be run at each step of the rigid trains. Those aboard get off first. */
export function exchangePassengers(scene: PassengerScene, train: OperatedTrain): void {
  const riders = ridersOf(scene, train);
  train.areDoorwaysBusy = false;
  if (!riders || !isInService(train)) return;
  const { working: { call }, doors } = train;
  if (riders.call !== call) Object.assign(riders, { call, alighted: 0, boarded: 0 });
  const platform = doors.kind === "shut" ? undefined : platformAt(scene, stopUnder(scene, train));
  if (platform === undefined || train.speedMps !== 0 || !isOpenToPlatform(scene, train)) return;

  if (isTurningShort(scene, train.working)) putOff(scene, train, riders, platform);

  const before = formationOf(scene.railway, train);
  const carsOff = carsOffPlatform(scene, train);
  const openM = doorwaysM(before, carsOff) - lostDoorwaysM(before, train, carsOff);
  const perS = openM < NARROWEST_M ? 0 : FLOW_PER_M_S * openM;
  if (doors.kind === "open") {
    riders.flow += perS * RIGID_TICKS * TICK_S;
    const most = Math.floor(riders.flow);
    const rest = most - alight(scene, train, riders, most);
    board(scene, train, riders, platform, Math.min(rest, wouldBoard(scene, train, platform)));
    riders.flow -= most;
  }
  const isWanted = dueAt(riders, call) + wouldBoard(scene, train, platform) > 0;
  train.areDoorwaysBusy = isWanted && perS > 0 &&
    (doors.kind === "open" || doors.kind === "opening");

  // Cars of a rigid train are grouped by their loads.
  if (formationOf(scene.railway, train).units.length !== before.units.length) {
    rebase(scene, train, () => reformTrain(scene.railway, train, before));
  }
}
