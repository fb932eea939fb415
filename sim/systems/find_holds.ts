/** Answers "why will it not move?". */
import { msg } from "../../packs/mod.ts";
import { isSelfDriving, type OperatedTrain } from "../operation/operated_train.ts";
import type { Formation } from "../train/formation.ts";
import { formationOf } from "../train/stock.ts";
import { hasTwinHandles, powerPosition } from "../train/twin_handles.ts";
import { type Hold, plainHold } from "./hold.ts";
import { holdsOfEquipment } from "./holds_of_equipment.ts";
import { holdsOfSystems } from "./holds_of_systems.ts";
import type { VariableScene } from "./read_variable.ts";
import { awaitsPortion } from "../operation/working.ts";

function* holdsOfCab({ controls, forcedLevel }: OperatedTrain): Generator<Hold> {
  if (controls.isKeyOff) yield plainHold("no-power", msg("the key is off"), "key");
  if (controls.emergency) {
    yield plainHold("emergency", msg("the driver has applied it"), "emergency");
  }
  if (forcedLevel > 0) yield plainHold("emergency", msg("protection has tripped"), "acknowledge");
}

function* holdsOfHandles(
  formation: Formation,
  { controls, speedMps }: OperatedTrain,
): Generator<Hold> {
  if (controls.reverser === 0) {
    yield plainHold("no-power", msg("the reverser is in neutral"), "reverser");
  }
  if (speedMps !== 0) return;
  const isTwin = hasTwinHandles(formation);
  if (isTwin && (controls.master < 0 || controls.parked)) {
    yield plainHold("brake", msg("the brake handle is on"), "train-brake");
  }
  if ((isTwin ? powerPosition(formation, controls) : controls.master) <= 0) {
    yield plainHold("no-power", msg("the handle is not in power"), powerHandleOf(formation));
  }
}

function powerHandleOf(formation: Formation): string {
  return hasTwinHandles(formation) ? "power" : "master";
}

/** For a train that stands although its motors give all that they are asked for. */
function* holdsOfForces(formation: Formation, train: OperatedTrain): Generator<Hold> {
  const { controls, speedMps, effortN, gravityN, resistanceN, brakeN } = train;
  if (speedMps !== 0 || controls.master <= 0 || effortN === 0 || train.isBuilding) return;
  const spareN = Math.abs(effortN) + gravityN * controls.reverser - resistanceN;
  if (spareN <= 0) {
    const reason = msg("the effort is too little for the gradient");
    yield plainHold("no-power", reason, powerHandleOf(formation));
  } else if (brakeN > spareN) {
    yield { ...plainHold("brake", msg("it has yet to release")), isBrief: true };
  }
}

function* waitsOfAutomaticDriver(
  { state: { tick } }: VariableScene,
  { working, speedMps, auto }: OperatedTrain,
): Generator<Hold> {
  const isEarly = working?.progress.kind === "calling" && tick < working.progress.readyTick;
  if (awaitsPortion(working)) yield plainHold("waiting", msg("it has yet to be joined or divided"));
  else if (isEarly && speedMps === 0) {
    yield plainHold("waiting", msg("it is not yet time to leave"));
  }
  if (!isEarly && auto.isBlocked) yield plainHold("waiting", msg("the way ahead is not clear"));
}

/** In the order to put them right. The handles come late, since they are no use until the rest has been. */
export function findHolds(scene: VariableScene, train: OperatedTrain): Hold[] {
  const formation = formationOf(scene.railway, train);
  const isByHand = !isSelfDriving(train);
  return [
    ...holdsOfCab(train),
    ...holdsOfSystems(scene, train),
    ...holdsOfEquipment(formation, train),
    ...isByHand ? holdsOfHandles(formation, train) : [],
    ...holdsOfForces(formation, train),
    ...isByHand ? [] : waitsOfAutomaticDriver(scene, train),
  ];
}
