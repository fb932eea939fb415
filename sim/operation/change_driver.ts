/** Trains change hands here, and their level of detail follows. It never follows a camera. */
import { releaseTrip } from "../signalling/protect_train.ts";
import { restingProtection } from "../signalling/protection_state.ts";
import { workSwitch } from "../train/cab_switches.ts";
import { notchOf, setNotch } from "../train/move_handle.ts";
import { reformTrain } from "../train/reform_train.ts";
import { formationOf } from "../train/stock.ts";
import { rebase } from "./change_course.ts";
import { isCabTaken, playersAboard, trainOf } from "./crew.ts";
import type { Driver, OperatedTrain } from "./operated_train.ts";
import { emit, type Operation } from "./operation.ts";
import type { Player, PlayerId } from "./player.ts";
import { letGo } from "./work_systems.ts";
import { isShutDown, leaveCold } from "./shut_down.ts";

export function listDetailed(scene: Operation): void {
  scene.detailed = scene.state.trains.filter(({ isRigid }) => !isRigid);
}

/** A train that has failed stays as it lies. */
function matchDetail(scene: Operation, train: OperatedTrain): void {
  const isRigid = train.driver !== "script" && playersAboard(scene, train).length === 0;
  if (train.isRigid === isRigid || train.failure) return;
  const from = formationOf(scene.railway, train);
  rebase(scene, train, () => {
    train.isRigid = isRigid;
    reformTrain(scene.railway, train, from);
  });
  listDetailed(scene);
}

export function takeHandle(scene: Operation, train: OperatedTrain, driver: Driver): void {
  const formation = formationOf(scene.railway, train);
  const { controls } = train;
  if (train.driver === "automatic") {
    setNotch(formation, controls, notchOf(formation, controls.master));
    letGo(scene, train);
  }
  train.driver = driver;
  train.auto.isBlocked = false;
  matchDetail(scene, train);
}

export function handToAutomatic(scene: Operation, train: OperatedTrain): void {
  const { controls } = train;
  train.driver = "automatic";
  controls.emergency = false;
  workSwitch(controls, { control: "horn", value: 0 });
  // One that is shut down stays so as people come and go, until it has somewhere to go.
  if (train.working || train.shunt) {
    workSwitch(controls, { control: "key", value: 1 });
    workSwitch(controls, { control: "lights", value: 1 });
  }
  releaseTrip(train);
  letGo(scene, train);
  matchDetail(scene, train);
}

function isAnothersTrain(scene: Operation, train: OperatedTrain, { id }: Player): boolean {
  return train.driver === "script" || isCabTaken(scene, train, id);
}

/** Leaves the cab as a train that has never had a driver has it, unless someone else is in it. */
function vacateCab(scene: Operation, train: OperatedTrain, player: Player): void {
  if (isAnothersTrain(scene, train, player)) return;
  handToAutomatic(scene, train);
  train.protection = restingProtection();
  train.worksDoors = false;
}

/** The train goes on without them. */
function alight(scene: Operation, player: Player): void {
  const train = trainOf(scene, player.id);
  if (!train) return;
  vacateCab(scene, train, player);
  player.train = null;
  player.isInCharge = false;
  matchDetail(scene, train);
  emit(scene, train, { kind: "signed-off", player: player.id });
}

function board(scene: Operation, player: Player, train: OperatedTrain): void {
  if (player.train !== train.id) alight(scene, player);
  player.service = train.headcode;
  player.train = train.id;
  matchDetail(scene, train);
}

/** Puts a player in charge of a train, with its automatic driver still at the handle. */
export function takeOver(scene: Operation, player: Player, train: OperatedTrain): void {
  const { id } = player;
  if (isCabTaken(scene, train, id)) {
    return emit(scene, train, { kind: "refused", control: "take-over", reason: "cab-taken" });
  }
  board(scene, player, train);
  if (!player.isInCharge && isShutDown(train)) leaveCold(scene, train);
  player.isInCharge = true;
  if (train.driver === "script") handToAutomatic(scene, train);
  train.worksDoors = true;
  emit(scene, train, { kind: "signed-on", player: id });
}

/** Makes a player a passenger. One who `staysOnDuty` has only stepped out of the cab, and leaves it as it is. */
export function ride(
  scene: Operation,
  player: Player,
  train: OperatedTrain,
  staysOnDuty: boolean,
): void {
  board(scene, player, train);
  player.isInCharge = false;
  if (staysOnDuty && !isAnothersTrain(scene, train, player)) return handToAutomatic(scene, train);
  vacateCab(scene, train, player);
  emit(scene, train, { kind: "signed-off", player: player.id });
}

/** They are in the world, and with no train yet. */
export function join({ state }: Operation, id: PlayerId): Player {
  const player = { id, service: null, train: null, isInCharge: false };
  state.players.push(player);
  return player;
}

export function leave(scene: Operation, player: Player): void {
  alight(scene, player);
  scene.state.players = scene.state.players.filter((other) => other !== player);
}
