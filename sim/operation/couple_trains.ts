/** Makes one train of two that touch. */
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { type EndsMet, findMeeting, joinPaths } from "../track/join_paths.ts";
import { SHUT } from "../train/doors.ts";
import { equipmentOf, poolEquipment } from "../train/pool_equipment.ts";
import { joinRakes, type Rake, rakeOf, takeRake, turnRake } from "../train/rake.ts";
import { formationOf } from "../train/stock.ts";
import { isCold } from "../train/systems_state.ts";
import { type Deadness, setSpeed } from "../train/train.ts";
import { rebase } from "./change_course.ts";
import { listDetailed } from "./change_driver.ts";
import { playerInCharge, playersAboard } from "./crew.ts";
import { endWorking, letAppear, resultOf } from "./finish_service.ts";
import { endShunt } from "./follow_shunt.ts";
import { isJoining } from "./is_joining.ts";
import { isInService, type OperatedTrain } from "./operated_train.ts";
import { emit, type Operation, planOf } from "./operation.ts";
import type { Player } from "./player.ts";
import { settleCars, settleCourse } from "./settle_cars.ts";
import { takeOffTrack } from "./take_off_track.ts";
import { reopenDoors } from "./work_doors.ts";
import { systemsOf } from "./work_systems.ts";

/** Whatever is left between two trains that are coupled is closed, by moving the one that does not survive. */
const WIDEST_GAP_M = 1;

/** Why a train could not move by itself. One that only lacks the line's power works again where it has that. */
function deadnessOf(scene: Operation, train: OperatedTrain): Deadness | undefined {
  if (train.faults?.motors === 1) return "failed";
  if (train.failure) return "stalled";
  return train.systems && isCold(systemsOf(scene, train)!, train.systems) ? "cold" : undefined;
}

function marked(rake: Rake, marks: { headcode?: string; dead?: Deadness }): Rake {
  return { ...rake, portions: rake.portions.map((portion) => ({ ...marks, ...portion })) };
}

/** Its service ends where it is, and any that was to follow gets another train. */
function withdraw(scene: Operation, train: OperatedTrain): void {
  endShunt(scene, train);
  giveUpAuthority(scene, train);
  if (isInService(train)) {
    const { next } = planOf(scene, train.working);
    const isOver = train.failure !== null;
    endWorking(scene, train, resultOf(scene, train));
    if (!isOver) letAppear(scene, next);
  }
  takeOffTrack(scene, train);
  delete train.nextPlan;
  // A round of steps that has begun may still come to it.
  Object.assign(train, { driver: "automatic", doors: SHUT });
  setSpeed(train, 0);
}

/** One who was in charge stays so, unless the train has someone else. The handle stays with whoever has it. */
function moveAboard(scene: Operation, train: OperatedTrain, player: Player): void {
  player.isInCharge &&= train.driver === "automatic" && !playerInCharge(scene, train);
  player.train = train.id;
  player.service = train.headcode;
  if (!player.isInCharge) return;
  train.worksDoors = true;
  emit(scene, train, { kind: "signed-on", player: player.id });
}

function takeCars(
  scene: Operation,
  train: OperatedTrain,
  other: OperatedTrain,
  meeting: EndsMet,
  isRigid: boolean,
): void {
  const { railway } = scene;
  const isSameWay = meeting.ownEnd !== meeting.otherEnd;
  const own = formationOf(railway, train);
  const theirs = formationOf(railway, other);
  const theirMps = isSameWay ? other.speedMps : 0 - other.speedMps;
  const speedMps = (own.inertiaKg * train.speedMps + theirs.inertiaKg * theirMps) /
    (own.inertiaKg + theirs.inertiaKg);

  // Some cars must have the systems, so of two dead trains only the other is marked.
  const theirDead = deadnessOf(scene, other);
  const ownDead = theirDead ? undefined : deadnessOf(scene, train);
  const ownRake = marked(rakeOf(railway, train), ownDead ? { dead: ownDead } : {});
  const theirRake = marked(rakeOf(railway, other), {
    headcode: other.headcode,
    ...theirDead && { dead: theirDead },
  });
  const added = isSameWay ? theirRake : turnRake(theirRake);
  const sources = [
    ...ownDead ? [] : [equipmentOf(own, train)],
    ...theirDead ? [] : [equipmentOf(theirs, other)],
  ];

  train.path = joinPaths(train, other, meeting);
  if (meeting.ownEnd > 0) train.frontM += other.frontM - other.rearM;
  train.passengers += other.passengers;
  train.isRigid = isRigid;
  if (ownDead) Object.assign(train, { failure: null, faults: null });
  const rake = meeting.ownEnd > 0 ? joinRakes(added, ownRake) : joinRakes(ownRake, added);
  takeRake(railway, train, rake);
  poolEquipment(formationOf(railway, train), train, sources);
  settleCars(scene, train, speedMps);
}

/**
 * `survivor`, which is one of the two, takes the other's cars and all who are aboard it, and keeps
 * its own id, headcode, working, driver and direction. The other leaves the world's list of trains,
 * and its service ends if it has not already. `whyNotCouple` must have nothing against it.
 */
export function coupleTrains(
  scene: Operation,
  moving: OperatedTrain,
  other: OperatedTrain,
  survivor: OperatedTrain,
): void {
  const taken = survivor === moving ? other : moving;
  const meeting = findMeeting(survivor, taken);
  if (!meeting || Math.abs(meeting.gapM) > WIDEST_GAP_M) {
    throw new Error(`Trains ${moving.headcode} and ${other.headcode} do not touch`);
  }
  const { ownEnd, otherEnd } = meeting;
  const speed = Math.abs(survivor.speedMps * ownEnd + taken.speedMps * otherEnd);
  const planned = isJoining(scene, taken, survivor) || isJoining(scene, survivor, taken);
  const players = playersAboard(scene, taken);
  const isRigid = survivor.isRigid && players.length === 0;
  const { frontM } = survivor;

  rebase(scene, survivor, () => takeCars(scene, survivor, taken, meeting, isRigid));
  withdraw(scene, taken);
  for (const player of players) moveAboard(scene, survivor, player);
  listDetailed(scene);
  settleCourse(scene, survivor, survivor.frontM - frontM);
  if (planned) reopenDoors(scene, survivor);

  const cars = formationOf(scene.railway, survivor).cars.length;
  emit(scene, survivor, { kind: "took-cars", other: taken });
  emit(scene, survivor, { kind: "coupled", other: taken.headcode, cars, speed, planned });
}
