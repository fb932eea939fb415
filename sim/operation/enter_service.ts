/** Gives trains their services, and brings them into the world. */
import { isFreeDrive } from "../../packs/mod.ts";
import { admitTrain } from "../signalling/admit_train.ts";
import { lostAuthority } from "../signalling/authority.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { restingProtection } from "../signalling/protection_state.ts";
import { startPath } from "../track/path.ts";
import { readyAuxiliaries } from "../train/auxiliaries.ts";
import { SHUT } from "../train/doors.ts";
import { expectFractions } from "../train/expect_fractions.ts";
import { settleTrain } from "../train/place_train.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import { startSystems } from "../train/systems_state.ts";
import { atRest, type Makeup, type Train, type TrainId } from "../train/train.ts";
import { avoidingRivals } from "./avoiding_rivals.ts";
import { itineraryFor } from "./change_course.ts";
import { listDetailed } from "./change_driver.ts";
import { mayAppear } from "./foresee.ts";
import { trainOf } from "./crew.ts";
import { callingUntil, recordArrival } from "./follow_calls.ts";
import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import { emit, type Operation } from "./operation.ts";
import type { Course } from "./planning/plan.ts";
import { FIRST_PLAYER } from "./player.ts";

const FLAT_OUT_BRAKE_SHARE = 0.9;

/**
 * A train that stands at a plan's first call, driven automatically, with its cab and its meters as
 * new. It is not yet in the world.
 */
export function prepareTrain(
  scene: Operation,
  planIndex: number,
  course: Course,
  { id = scene.state.trainCount as TrainId, turned = false, passengers = 0, portions }: Partial<
    Train
  > = {},
): ServiceTrain {
  const { railway, state: { tick, players } } = scene;
  const { service } = railway.plans[planIndex]!;
  const stock = stockOf(railway, { stock: planIndex, portions });
  const { route, startM } = course.stages[0]!;
  const makeup: Makeup = {
    stock: planIndex,
    ...portions && { portions },
    turned,
    isRigid: !players.some((player) => player.service === service.name),
    passengers: stock.capacity > 0 ? passengers : 0,
  };
  const train: ServiceTrain = {
    ...atRest(formationOf(railway, makeup), startPath(railway.track, route), startM),
    ...makeup,
    ...readyAuxiliaries(formationOf(railway, makeup)),
    id,
    doors: SHUT,
    areDoorwaysBusy: false,
    failure: null,
    authority: lostAuthority(),
    protection: restingProtection(),
    headcode: service.name,
    working: {
      plan: planIndex,
      course,
      stage: 0,
      call: 0,
      progress: callingUntil(Math.max(service.departS, service.calls[0]!.departS ?? -Infinity)),
      stops: [],
      topSpeedMps: 0,
      stoodTick: tick,
    },
    driver: "automatic",
    worksDoors: false,
    auto: {
      flatOutMps2: 0,
      isCoasting: false,
      isBlocked: false,
      furthestM: startM,
      furthestTick: tick,
      rollsFromM: null,
    },
    originM: startM,
    ...stock.formation.systems && { systems: startSystems(stock.formation.systems) },
  };
  expectFractions(train);
  settleTrain(railway, train, route);
  recordArrival(scene, train, 0);
  return train;
}

/** Players who wait for its service are aboard it from now on. */
export function enterWorld(scene: Operation, train: OperatedTrain): void {
  const { state, occupancy } = scene;
  state.trains = [...state.trains, train];
  state.trainCount = Math.max(state.trainCount, train.id + 1);
  occupancy.update(train);
  for (const player of state.players) {
    if (player.service === train.headcode) player.train = train.id;
  }
  if (!train.isRigid) listDetailed(scene);
}

/** If the first player has been waiting for this train, it is driven as they asked. */
export function applySetup(scene: Operation, train: OperatedTrain): void {
  const { setup: { driver, flatOut }, railway } = scene;
  if (trainOf(scene, FIRST_PLAYER) !== train) return;
  if (driver === "manual") train.driver = FIRST_PLAYER;
  if (!flatOut) return;
  const { serviceBrakeN, inertiaKg } = stockOf(railway, train).formation;
  train.auto.flatOutMps2 = flatOut.brakingMps2 ??
    ((FLAT_OUT_BRAKE_SHARE * serviceBrakeN) / inertiaKg || 1);
}

/** Puts a new train at a plan's first call, unless it has to wait. */
export function enterService(scene: Operation, planIndex: number): boolean {
  const { service, course } = scene.railway.plans[planIndex]!;
  const train = prepareTrain(scene, planIndex, avoidingRivals(scene, planIndex, course));
  const drivenByHand = scene.detailed.filter(({ driver }) => driver !== "automatic");
  if (!admitTrain(scene, train, itineraryFor(scene, train.working), drivenByHand)) return false;
  if (!mayAppear(scene, train)) {
    giveUpAuthority(scene, train);
    return false;
  }
  if (isFreeDrive(service)) giveUpAuthority(scene, train);
  enterWorld(scene, train);
  applySetup(scene, train);
  scene.state.activeTick = scene.state.tick;
  emit(scene, train, { kind: "began-service" });
  return true;
}
