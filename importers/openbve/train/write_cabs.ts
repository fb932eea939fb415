import { tag } from "../../writing/xml.ts";
import type { CarLayout } from "./cars/lay_out_cars.ts";
import type { TrainDat } from "./dat/train_dat.ts";

/** OpenBVE has only the one cab, but a train that is alike at both ends surely has another. */
function isDoubleEnded(cars: readonly CarLayout[]): boolean {
  const first = cars[0]!;
  const last = cars.at(-1)!;
  return first.isMotor === last.isMotor && first.lengthM === last.lengthM;
}

/** For each car, its `<cab>` if it has one. `contents` are the panel and the sounds. */
export function writeCabs(
  { driver }: TrainDat,
  cars: readonly CarLayout[],
  contents: readonly string[],
): string[][] {
  const eye = tag("eye", { x: driver.rightM, y: driver.upM, z: -driver.aheadM });
  return cars.map((_, place) => {
    const isRear = place === cars.length - 1 && isDoubleEnded(cars);
    if (place > 0 && !isRear) return [];
    return [tag("cab", { ends: isRear ? "both" : undefined }, [eye, ...contents])];
  });
}
