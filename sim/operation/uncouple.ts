/** What a driver does with the cars of a coupled train. */
import type { Car } from "../../packs/mod.ts";
import { carsOf, couplingsOf } from "../train/couplings_of.ts";
import { equipmentOf, poolEquipment } from "../train/pool_equipment.ts";
import { revived } from "../train/portions.ts";
import { rakeOf, takeRake } from "../train/rake.ts";
import { formationOf } from "../train/stock.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import { rebase } from "./change_course.ts";
import { divideTrain } from "./divide_train.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { settleCars } from "./settle_cars.ts";

/** `wanted` is how many cars are ahead of a coupling, or 0 for the usual one. */
function carsAhead(scene: Operation, train: OperatedTrain, wanted: number): number | undefined {
  return couplingsOf(scene.railway, train)
    .find(({ cars, isDefault }) => wanted === 0 ? isDefault : cars === wanted)?.cars;
}

export function refusalToUncouple(
  scene: Operation,
  train: OperatedTrain,
  wanted: number,
): CabRefusal | undefined {
  if (carsAhead(scene, train, wanted) === undefined) return "no-coupling";
  return train.speedMps === 0 ? undefined : "uncouple-moving";
}

function isPowered({ vehicle, isDead }: Car): boolean {
  return vehicle.traction !== undefined && !isDead;
}

/** The driver and the service stay with the front part, unless only the rear one has power. */
export function uncouple(scene: Operation, train: OperatedTrain, wanted: number): void {
  const ahead = carsAhead(scene, train, wanted)!;
  const cars = carsOf(scene.railway, train);
  if (cars.findIndex(isPowered) >= ahead) divideTrain(scene, train, ahead, "front");
  else divideTrain(scene, train, cars.length - ahead);
}

/** Cars that were cold when they were coupled work with the rest from now on. */
export function wakeColdCars(scene: Operation, train: OperatedTrain): void {
  if (!train.portions?.some(({ dead }) => dead === "cold")) return;
  const { railway } = scene;
  const live = equipmentOf(formationOf(railway, train), train);
  const rake = rakeOf(railway, train);
  const portions = rake.portions.map((each) => each.dead === "cold" ? revived(each) : each);
  rebase(scene, train, () => {
    takeRake(railway, train, { ...rake, portions });
    poolEquipment(formationOf(railway, train), train, [live]);
    settleCars(scene, train, train.speedMps);
  });
}
