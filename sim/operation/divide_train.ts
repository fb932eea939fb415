/** Makes two trains of one. */
import { lostAuthority } from "../signalling/authority.ts";
import { restingProtection } from "../signalling/protection_state.ts";
import { letAirLeak } from "../train/auxiliaries.ts";
import { mirroredPath } from "../train/place_train.ts";
import { equipmentOf, type EquipmentState, poolEquipment } from "../train/pool_equipment.ts";
import { revived } from "../train/portions.ts";
import { heldPortions, type Rake, rakeOf, sliceRake, takeRake } from "../train/rake.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import { makeCold, releaseSprungControls } from "../train/systems_state.ts";
import { atRest, type Portion, type TrainId } from "../train/train.ts";
import { recallService } from "./await_service.ts";
import { rebase } from "./change_course.ts";
import { enterWorld } from "./enter_service.ts";
import { freshAutoDriver, type OperatedTrain } from "./operated_train.ts";
import { emit, type Operation, trainNamed } from "./operation.ts";
import { settleCars, settleCourse } from "./settle_cars.ts";
import { shutDown } from "./shut_down.ts";

/** What some of its cars were last called, or else the whole train's name with a number. */
function headcodeFor(scene: Operation, whole: OperatedTrain, { portions }: Rake): string {
  const isFree = (headcode: string): boolean => !trainNamed(scene, headcode);
  const former = portions.flatMap(({ headcode }) => headcode ?? []).find(isFree);
  if (former !== undefined) return former;
  // A free drive has no name.
  const stem = whole.headcode.replace(/\/\d+$/, "") || "0";
  const remembered = new Set(
    scene.state.trains.flatMap((train) => train.portions ?? []).map(({ headcode }) => headcode),
  );
  for (let number = 2;; number++) {
    const headcode = `${stem}/${number}`;
    const isUsed = remembered.has(headcode) || scene.railway.planIndexes.has(headcode);
    if (isFree(headcode) && !isUsed) return headcode;
  }
}

/** Cars are hauled dead only behind live ones. By themselves they are a train again, as cold as it was. */
function takePart(
  scene: Operation,
  train: OperatedTrain,
  part: Rake,
  whole: EquipmentState,
  speedMps: number,
): void {
  const { railway } = scene;
  const isAllDead = part.portions.every(({ dead }) => dead);
  const portions = part.portions.map((portion): Portion => {
    const { headcode, ...own } = isAllDead ? revived(portion) : portion;
    return headcode === undefined || headcode === train.headcode ? own : { ...own, headcode };
  });
  takeRake(railway, train, { ...part, portions });
  const formation = formationOf(railway, train);
  poolEquipment(formation, train, isAllDead ? [] : [whole]);
  if (part.portions.every(({ dead }) => dead === "cold") && train.systems) {
    makeCold(formation.systems!, train.systems);
    letAirLeak(formation, train);
  }
  settleCars(scene, train, speedMps);
}

/** It has yet to be given its cars. */
function trainLeftBy(scene: Operation, whole: OperatedTrain, part: Rake): OperatedTrain {
  const { railway, state: { trainCount, tick } } = scene;
  const { stock, turned, frontM, doors, path } = whole;
  return {
    // Its path belongs to no route.
    ...atRest(formationOf(railway, whole), mirroredPath(mirroredPath(path)), frontM),
    stock,
    turned,
    isRigid: true,
    passengers: 0,
    id: trainCount as TrainId,
    doors,
    areDoorwaysBusy: false,
    failure: null,
    authority: lostAuthority(),
    protection: restingProtection(),
    headcode: headcodeFor(scene, whole, part),
    working: null,
    driver: "automatic",
    worksDoors: false,
    auto: freshAutoDriver(frontM, tick),
    originM: frontM,
  };
}

function capacityOf({ railway }: Operation, { stock, turned }: OperatedTrain, part: Rake): number {
  return stockOf(railway, { stock, portions: heldPortions(part, turned) }).capacity;
}

/**
 * Leaves `count` cars off one end of a train, as a new train that faces the same way, is braked and
 * has no working. Passengers are shared by the room in each part, and players stay with the old one.
 * Each part must have a car, and `canPart` must hold of the two that are parted.
 */
export function divideTrain(
  scene: Operation,
  train: OperatedTrain,
  count: number,
  end: "front" | "rear" = "rear",
): OperatedTrain {
  const { railway } = scene;
  const { frontM, speedMps } = train;
  const formation = formationOf(railway, train);
  const rake = rakeOf(railway, train);
  const { length } = rake.cars;
  if (!Number.isInteger(count) || count < 1 || count >= length) {
    throw new RangeError(`Cannot leave ${count} cars off a train of ${length}`);
  }
  const ahead = end === "rear" ? length - count : count;
  const front = sliceRake(rake, 0, ahead);
  const rear = sliceRake(rake, ahead, length);
  const kept = end === "rear" ? front : rear;
  const left = end === "rear" ? rear : front;
  const { middleBackM, vehicle } = formation.cars[ahead]!;
  const jointM = frontM - (middleBackM - vehicle.lengthM / 2) - rear.cars[0]!.lagM;
  const whole = equipmentOf(formation, train);

  const other = trainLeftBy(scene, train, left);
  const leftRoom = capacityOf(scene, train, left);
  const room = leftRoom + capacityOf(scene, train, kept);
  other.passengers = room > 0 ? Math.round((train.passengers * leftRoom) / room) : 0;
  other.frontM = other.originM = other.auto.furthestM = end === "rear" ? jointM : frontM;
  takePart(scene, other, left, whole, speedMps);
  shutDown(other);
  if (other.systems) {
    releaseSprungControls(formationOf(railway, other).systems!, other.systems);
    other.systems.startUp = null;
  }

  rebase(scene, train, () => {
    train.passengers = room > 0 ? train.passengers - other.passengers : 0;
    train.frontM = end === "rear" ? frontM : jointM;
    takePart(scene, train, kept, whole, speedMps);
  });
  enterWorld(scene, other);
  recallService(scene, other);
  settleCourse(scene, train, train.frontM - frontM);

  emit(scene, train, { kind: "gave-cars", other });
  emit(scene, train, { kind: "uncoupled", other: other.headcode, cars: count });
  return other;
}
