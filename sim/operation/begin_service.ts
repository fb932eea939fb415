/** A train that is in the world becomes a service. */
import type { LegId } from "../../packs/mod.ts";
import { takeAuthority } from "../signalling/hold_authority.ts";
import { conditionOf, removeUnfitted, setCondition } from "../train/auxiliaries.ts";
import { otherSide, setDoors } from "../train/doors.ts";
import type { Formation } from "../train/formation.ts";
import { consistOf, portionsOf, stockOf } from "../train/stock.ts";
import { nameSystems, restoreSystems, type SystemsState } from "../train/systems_state.ts";
import type { Train } from "../train/train.ts";
import { avoidingRivals } from "./avoiding_rivals.ts";
import { itineraryFor } from "./change_course.ts";
import { playerInCharge, playersAboard } from "./crew.ts";
import { applySetup } from "./apply_setup.ts";
import { enterWorld, prepareTrain } from "./enter_service.ts";
import { takeOffTrack } from "./take_off_track.ts";
import { mayTakeCourse } from "./foresee.ts";
import { isStabledOn, STABLED_WEIGHT } from "./obstructions.ts";
import type { OperatedTrain } from "./operated_train.ts";
import { emit, type Operation } from "./operation.ts";
import { beginsEmpty } from "./planning/plan.ts";
import { isCutShort, takeUpShort } from "./planning/take_up_short.ts";
import { findSuccession, type Succession } from "./succession.ts";
import { systemsOf } from "./work_systems.ts";

/** The cars that a train would work a plan with, unless they are the plan's own. */
function keptPortions(
  { railway }: Operation,
  train: OperatedTrain,
  planIndex: number,
): Train["portions"] {
  const { takesTrain, stock } = railway.plans[planIndex]!;
  const isOther = takesTrain && consistOf(railway, train) !== stock.consist;
  return isOther ? portionsOf(railway, train) : train.portions;
}

/**
 * How a train would go on as a plan from where it stands, keeping clear of trains that come the other
 * way, or are stabled in its own. One that `isAway` has not just ended the service before.
 */
export function successionFor(
  scene: Operation,
  train: OperatedTrain,
  planIndex: number,
  isAway = false,
): Succession | undefined {
  const { railway } = scene;
  if (planIndex < 0) return undefined;
  const { working } = train;
  if (working && isCutShort(railway.plans[working.plan]!, working.course)) {
    return takeUpShort(railway, railway.plans[working.plan]!, working.course, train);
  }
  const formation = keptPortions(scene, train, planIndex) && stockOf(railway, train).formation;
  const found = findSuccession(railway, planIndex, train, { formation, isAway });
  if (!found) return undefined;
  if (beginsEmpty(found.course)) {
    const weightOf = (leg: LegId): number => isStabledOn(scene, leg, train) ? STABLED_WEIGHT : 1;
    const isClear = found.course.stages.slice(0, found.course.calls[0]!.stage + 1)
      .every(({ route }) => route.every((leg) => weightOf(leg) === 1));
    return isClear
      ? found
      : findSuccession(railway, planIndex, train, { formation, isAway, weightOf });
  }
  if (formation) return found;
  const other = avoidingRivals(scene, planIndex, found.course, { start: found.start }, train);
  if (other === found.course || !mayTakeCourse(scene, train, planIndex, other, found.course)) {
    return found;
  }
  const { stages, calls } = other;
  return { ...found, course: { stages, calls: calls.with(0, found.course.calls[0]!) } };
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
export function beginService(
  scene: Operation,
  old: OperatedTrain,
  planIndex: number,
  { course, isReversing, call }: Succession,
): void {
  const { service } = scene.railway.plans[planIndex]!;
  const { id, turned, passengers, doors, driver } = old;
  const portions = keptPortions(scene, old, planIndex);
  const { formation } = stockOf(scene.railway, { stock: planIndex, portions });
  const inCharge = playerInCharge(scene, old);
  for (const player of inCharge ? playersAboard(scene, old) : []) player.service = service.name;
  const systems = carriedSystems(scene, old, formation);
  const condition = conditionOf(old);
  takeOffTrack(scene, old);
  removeUnfitted(formation, old);
  delete old.nextPlan;
  delete old.nextTick;
  const train = Object.assign(
    old,
    prepareTrain(scene, planIndex, course, {
      id,
      turned: turned !== isReversing,
      passengers,
      portions,
    }, call),
    systems && { systems },
  );
  setCondition(formation, train, condition);
  if (formation.doors && doors.kind !== "shut") {
    const side = isReversing ? otherSide(doors.side) : doors.side;
    setDoors(train, formation.doors, { ...doors, side });
    for (const stop of train.working.stops) stop.isServed = true;
  }
  takeAuthority(scene, train, itineraryFor(scene, train.working));
  enterWorld(scene, train);
  emit(scene, train, { kind: "began-service" });
  if (!inCharge) return applySetup(scene, train);
  train.driver = driver;
  train.worksDoors = true;
  emit(scene, train, { kind: "signed-on", player: inCharge.id });
}
