/** Gives trains their services, and brings them into the world. */
import { isFreeDrive } from "../../packs/mod.ts";
import { admitTrain } from "../signalling/admit_train.ts";
import { lostAuthority } from "../signalling/authority.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { restingProtection } from "../signalling/protection_state.ts";
import { startPath } from "../track/path.ts";
import { readyAuxiliaries } from "../train/auxiliaries.ts";
import { SHUT } from "../train/doors.ts";
import { expectFractions, expectFractionsIn } from "../train/expect_fractions.ts";
import { settleTrain } from "../train/place_train.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import { startSystems } from "../train/systems_state.ts";
import { atRest, type Makeup, type Train, type TrainId } from "../train/train.ts";
import { applySetup } from "./apply_setup.ts";
import { avoidingRivals } from "./avoiding_rivals.ts";
import { itineraryFor } from "./change_course.ts";
import { listDetailed } from "./change_driver.ts";
import { mayAppear } from "./foresee.ts";
import { callingAt, firstDepartureS, recordArrival } from "./follow_calls.ts";
import { wouldShutOutJoined } from "./hold_for_join.ts";
import { freshAutoDriver, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { emit, type Operation } from "./operation.ts";
import { beginsEmpty, type Course, type Stand } from "./planning/plan.ts";
import type { Working } from "./working.ts";

/** A train at rest on a route, driven automatically, with its cab and its meters as new. It is not yet in the world. */
export function newTrain<Duty extends Working | null>(
  { railway, state: { tick } }: Operation,
  { id, headcode, working }: Pick<OperatedTrain, "id" | "headcode"> & { readonly working: Duty },
  makeup: Makeup,
  { route, frontM }: Pick<Stand, "route" | "frontM">,
): OperatedTrain & { working: Duty } {
  const formation = formationOf(railway, makeup);
  const { systems } = stockOf(railway, makeup).formation;
  const train: OperatedTrain & { working: Duty } = {
    ...atRest(formation, startPath(railway.track, route), frontM),
    ...makeup,
    ...readyAuxiliaries(formation),
    id,
    doors: SHUT,
    areDoorwaysBusy: false,
    failure: null,
    authority: lostAuthority(),
    protection: restingProtection(),
    headcode,
    working,
    driver: "automatic",
    worksDoors: false,
    auto: freshAutoDriver(frontM, tick),
    originM: frontM,
    ...systems && { systems: startSystems(systems) },
  };
  expectFractions(train);
  if (working) expectFractionsIn(working.progress, ["readyS"]);
  settleTrain(railway, train, route);
  return train;
}

/** A new train at the start of a plan's course: at its first call, or ready to run there empty. */
export function prepareTrain(
  scene: Operation,
  planIndex: number,
  course: Course,
  { id = scene.state.trainCount as TrainId, turned = false, passengers = 0, portions }: Partial<
    Train
  > = {},
  call = 0,
): ServiceTrain {
  const { railway, state: { tick, players } } = scene;
  const plan = railway.plans[planIndex]!;
  const { name: headcode, isEmpty } = plan.service;
  const { route, startM: frontM } = course.stages[0]!;
  const runsEmpty = beginsEmpty(course);
  const hasRoom = stockOf(railway, { stock: planIndex, portions }).capacity > 0;
  const makeup: Makeup = {
    stock: planIndex,
    ...portions && { portions },
    turned,
    isRigid: !players.some((player) => player.service === headcode),
    passengers: hasRoom && !isEmpty && !runsEmpty ? passengers : 0,
  };
  const working: Working = {
    plan: planIndex,
    course,
    stage: 0,
    call,
    progress: runsEmpty ? { kind: "approaching" } : callingAt(plan, call, firstDepartureS(plan)),
    stops: [],
    topSpeedMps: 0,
    stoodTick: tick,
  };
  const train = newTrain(scene, { id, headcode, working }, makeup, { route, frontM });
  if (!runsEmpty) recordArrival(scene, train, 0);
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

/** Puts a new train at a plan's first call, unless it has to wait. One that `isUrgent` waits only for safety. */
export function enterService(scene: Operation, planIndex: number, isUrgent = false): boolean {
  const { service, course, isTurned: turned } = scene.railway.plans[planIndex]!;
  const chosen = isUrgent ? course : avoidingRivals(scene, planIndex, course);
  const train = prepareTrain(scene, planIndex, chosen, { turned });
  if (!isUrgent && wouldShutOutJoined(scene, train)) return false;
  const drivenByHand = scene.detailed.filter(({ driver }) => driver !== "automatic");
  const itinerary = itineraryFor(scene, train.working);
  if (!admitTrain(scene, train, itinerary, drivenByHand, isUrgent)) return false;
  const isAllowed = mayAppear(scene, train) &&
    (isUrgent || !scene.regulator.mustGiveWay(scene, train, train.authority, true));
  if (!isAllowed) {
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
