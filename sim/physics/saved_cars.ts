/** A save names a car by its index in its consist and a headcode, since keys do not outlive an edit to the pack. */
import type { World } from "../../packs/mod.ts";
import type { PlacedCar } from "../crowds/placed_cars.ts";

type Cars = ReadonlyMap<string, PlacedCar>;

function indexOf({ train: { turned, cars }, order }: PlacedCar): number {
  return turned ? cars.length - 1 - order : order;
}

export function withCarNamed<Placed extends { readonly car?: string }>(
  placed: Placed,
  cars: Cars,
): Placed {
  const car = cars.get(placed.car ?? "");
  return car ? { ...placed, car: `${indexOf(car)} ${car.train.service}` } : placed;
}

/** The headcode may be that of any service which the train has worked before. A car that is not found stays lost. */
export function withCarFound<Placed extends { readonly car?: string }>(
  placed: Placed,
  cars: Cars,
  { services }: World,
): Placed {
  const [, index, first] = /^(\d+) (.+)$/s.exec(placed.car ?? "") ?? [];
  if (first === undefined) return placed;
  const nexts = new Map(services.map(({ name, next }) => [name, next]));
  const headcodes = new Set([first]);
  for (const headcode of headcodes) {
    const car = cars.values().find((each) =>
      each.train.service === headcode && indexOf(each) === Number(index)
    );
    if (car) return { ...placed, car: car.key };
    headcodes.add(nexts.get(headcode) ?? first);
  }
  return placed;
}
