/** The end of a service. Its train goes on to its next, leaves the world, or stays in it with none. */
import { hashText } from "../core/hash_text.ts";
import { giveUpAuthority, takeAuthority } from "../signalling/hold_authority.ts";
import { conditionOf, removeUnfitted, setCondition } from "../train/auxiliaries.ts";
import { otherSide, setDoors } from "../train/doors.ts";
import type { Formation } from "../train/formation.ts";
import { reformTrain } from "../train/reform_train.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import { nameSystems, restoreSystems, type SystemsState } from "../train/systems_state.ts";
import { avoidingRivals } from "./avoiding_rivals.ts";
import { mayTakeCourse } from "./foresee.ts";
import { itineraryFor, rebase } from "./change_course.ts";
import { listDetailed } from "./change_driver.ts";
import { playerInCharge, playersAboard } from "./crew.ts";
import { applySetup, enterWorld, prepareTrain } from "./enter_service.ts";
import { hasFinished } from "./follow_calls.ts";
import { distanceRunM, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { emit, type Operation, type OperationState, planOf, timeS } from "./operation.ts";
import { findSuccession, type Succession } from "./succession.ts";
import { systemsOf } from "./work_systems.ts";
import type { ServiceResult } from "./working.ts";

export function resultOf(scene: Operation, train: ServiceTrain): ServiceResult {
  const { working, failure, energyJ, drawnJ, regeneratedJ } = train;
  const { stops } = working;
  const plan = planOf(scene, working);
  const finished = hasFinished(plan, working);
  const endS = finished ? stops.at(-1)!.arrivalS : failure?.atS ?? timeS(scene);
  return {
    name: plan.service.name,
    finished,
    timeS: Math.max(0, endS - (stops[0]!.departureS ?? plan.service.departS)),
    distanceM: distanceRunM(train),
    energyJ,
    drawnJ,
    regeneratedJ,
    stops,
  };
}

export function recordResult(state: OperationState, result: ServiceResult): void {
  state.gone.push(result);
  state.goneHash = hashText(state.goneHash + JSON.stringify(result));
}

/** How a train would go on as its next service from where it stands, keeping clear of trains that come the other way. */
export function successionOf(scene: Operation, train: ServiceTrain): Succession | undefined {
  const found = findSuccession(scene.railway, train.working.plan, train);
  if (!found) return undefined;
  const { next } = planOf(scene, train.working);
  const other = avoidingRivals(scene, next, found.course, { start: found.start });
  if (other === found.course || !mayTakeCourse(scene, train, next, other, found.course)) {
    return found;
  }
  const { stages, calls } = other;
  return { ...found, course: { stages, calls: calls.with(0, found.course.calls[0]!) } };
}

export function endWorking(scene: Operation, train: OperatedTrain, result: ServiceResult): void {
  recordResult(scene.state, result);
  train.working = null;
  for (const { id } of playersAboard(scene, train)) {
    emit(scene, train, { kind: "signed-off", player: id });
  }
}

/** A train that goes on as another service is taken off the track too, to be put down at that one's start. */
export function takeOffTrack(scene: Operation, train: OperatedTrain): void {
  const { state, occupancy } = scene;
  occupancy.remove(train);
  state.trains = state.trains.filter((other) => other !== train);
  for (const player of playersAboard(scene, train)) player.train = null;
  if (!train.isRigid) listDetailed(scene);
}

/** A train's systems go on as they were. If its next service names another consist, they do so by name. */
function carriedSystems(
  scene: Operation,
  train: OperatedTrain,
  { systems }: Formation,
): SystemsState | undefined {
  const old = systemsOf(scene, train);
  if (systems === old) return train.systems;
  return systems && restoreSystems(systems, old && nameSystems(old, train.systems!));
}

/** If a player is in charge of it, all who are aboard go on with it. Otherwise their ride ends with its service. */
function succeed(
  scene: Operation,
  old: OperatedTrain,
  planIndex: number,
  { course, isReversing }: Succession,
): void {
  const { service } = scene.railway.plans[planIndex]!;
  const { id, turned, passengers, portions, doors, driver } = old;
  const { formation } = stockOf(scene.railway, { stock: planIndex, portions });
  const inCharge = playerInCharge(scene, old);
  for (const player of inCharge ? playersAboard(scene, old) : []) player.service = service.name;
  const systems = carriedSystems(scene, old, formation);
  const condition = conditionOf(old);
  takeOffTrack(scene, old);
  removeUnfitted(formation, old);
  const train = Object.assign(
    old,
    prepareTrain(scene, planIndex, course, {
      id,
      turned: turned !== isReversing,
      passengers,
      portions,
    }),
    systems && { systems },
  );
  setCondition(formation, train, condition);
  if (formation.doors && doors.kind !== "shut") {
    const side = isReversing ? otherSide(doors.side) : doors.side;
    setDoors(train, formation.doors, { ...doors, side });
    train.working.stops[0]!.isServed = true;
  }
  takeAuthority(scene, train, itineraryFor(scene, train.working));
  enterWorld(scene, train);
  emit(scene, train, { kind: "began-service" });
  if (!inCharge) return applySetup(scene, train);
  train.driver = driver;
  train.worksDoors = true;
  emit(scene, train, { kind: "signed-on", player: inCharge.id });
}

/** If the train cannot become its next service where it stands, that one appears by itself. */
export function finishService(scene: Operation, train: ServiceTrain): void {
  const { next } = planOf(scene, train.working);
  train.working.stops.at(-1)!.departureS = timeS(scene);
  giveUpAuthority(scene, train);
  const succession = successionOf(scene, train);
  endWorking(scene, train, resultOf(scene, train));
  if (succession) return succeed(scene, train, next, succession);
  takeOffTrack(scene, train);
  emit(scene, train, { kind: "left-world" });
  if (next >= 0) scene.state.held.push(next);
}

/** Whether the automatic driver has brought a train to the end of its service, and nobody keeps it there. */
export function isReadyToFinish(scene: Operation, train: ServiceTrain): boolean {
  const { working, driver, doors } = train;
  const { progress } = working;
  if (progress.kind !== "calling" || scene.state.tick < progress.readyTick) return false;
  const plan = planOf(scene, working);
  return driver === "automatic" && hasFinished(plan, working) && !playerInCharge(scene, train) &&
    (plan.next >= 0 || doors.kind === "shut");
}

/**
 * The train puts its passengers off, gives up its route and stays in the world. Its next service gets
 * another. One that is moving, or has come to its last call, goes on.
 */
export function cancelService(scene: Operation, train: ServiceTrain): void {
  const plan = planOf(scene, train.working);
  if (train.speedMps !== 0 || train.failure || hasFinished(plan, train.working)) return;
  giveUpAuthority(scene, train);
  endWorking(scene, train, resultOf(scene, train));
  const loaded = formationOf(scene.railway, train);
  rebase(scene, train, () => {
    train.passengers = 0;
    reformTrain(scene.railway, train, loaded);
  });
  emit(scene, train, { kind: "cancelled" });
  if (plan.next >= 0) scene.state.held.push(plan.next);
}
