import { type Car, type Consist, makeConsist, receiversOf, turnedCars } from "../../packs/mod.ts";
import type { Ground } from "./feel_track.ts";
import { type Formation, formTrain } from "./formation.ts";
import { rigidFormation } from "./rigid_formation.ts";
import type { Makeup, Portion, Train } from "./train.ts";

/** Car by car, as written and turned; then the same two as one rigid body. */
type Formations = readonly [Formation, Formation, Formation, Formation];

/** A consist at one fixed load, to which passengers may add. It never changes. */
export interface Stock {
  readonly consist: Consist;
  /** For each car, the share of its payload that it carries with no passengers, unless the consist says. */
  readonly loads: readonly number[];
  /** Some station has passengers. */
  readonly isDemand: boolean;
  /** The variables of its receivers. */
  readonly receivers: ReadonlySet<string>;
  /** Car by car, as written, and full. Courses and braking are planned for this. */
  readonly formation: Formation;
  /** How many passengers it takes. */
  readonly capacity: number;
  formationsWith(passengers: number): Formations;
}

/** Where trains stand, and what they are made of. */
export interface StockedGround extends Ground {
  readonly stock: readonly Stock[];
}

const PASSENGER_KG = 75;
/** A train's load follows its passengers in this many steps from empty to full, and each is formed once. */
const LOAD_STEPS = 100;

function formationsOf(consist: Consist, loads: readonly number[], added: number): Formations {
  const cars = consist.cars.map((car, index) => ({
    ...car,
    load: car.load ?? loads[index]! + added,
  }));
  const ahead = formTrain({ ...consist, cars }, 0, false);
  const turned = formTrain({ ...consist, cars }, 0, true);
  return [ahead, turned, rigidFormation(ahead), rigidFormation(turned)];
}

function payloadOfKg(cars: readonly Car[]): number {
  return cars.reduce((sum, { vehicle }) => sum + vehicle.payloadKg, 0);
}

function loadedStock(consist: Consist, loads: readonly number[], isDemand: boolean): Stock {
  const { cars, systems } = consist;
  const payloadKg = payloadOfKg(cars);
  const spareKg = Map.groupBy(cars, (_, index) => loads[index]!).entries()
    .reduce((sum, [load, alike]) => sum + payloadOfKg(alike) * (1 - load), 0);
  const capacity = isDemand && cars.some(({ vehicle }) => vehicle.doors)
    ? Math.max(0, Math.floor(spareKg / PASSENGER_KG))
    : 0;
  const formed: Formations[] = [];
  const formationsWith = (passengers: number): Formations => {
    const step = passengers > 0
      ? Math.round((passengers * PASSENGER_KG * LOAD_STEPS) / payloadKg)
      : 0;
    return formed[step] ??= formationsOf(consist, loads, step / LOAD_STEPS);
  };
  const formation = formationsWith(capacity)[0];
  const receivers = receiversOf(systems);
  return { consist, loads, isDemand, receivers, formation, capacity, formationsWith };
}

/** It takes passengers only where there `isDemand`, and if it has doors and payload to spare. */
export function makeStock(consist: Consist, load: number, isDemand: boolean): Stock {
  return loadedStock(consist, consist.cars.map(() => load), isDemand);
}

function composeStock(written: readonly Stock[], portions: readonly Portion[]): Stock {
  const cars: Car[] = [];
  const loads: number[] = [];
  for (const { stock, from, count, isReversed, dead } of portions) {
    const { consist, loads: all } = written[stock]!;
    const own = consist.cars.slice(from, from + count)
      .map((car): Car => dead ? { ...car, isDead: true } : car);
    const ownLoads = all.slice(from, from + count);
    cars.push(...isReversed ? turnedCars(own) : own);
    loads.push(...isReversed ? ownLoads.reverse() : ownLoads);
  }
  const name = portions.map(({ stock }) => written[stock]!.consist.name).join(" + ");
  return loadedStock(makeConsist(name, cars), loads, written[portions[0]!.stock]!.isDemand);
}

/** Neither is state: what they hold follows from the railway and the portions. */
const stocksByPortions = new WeakMap<readonly Portion[], Stock>();
const stocksByCars = new WeakMap<readonly Stock[], Map<string, Stock>>();

/** Trains of the same cars share one. */
function findStock(written: readonly Stock[], portions: readonly Portion[]): Stock {
  const known = stocksByCars.get(written) ?? new Map<string, Stock>();
  const key = portions.map(({ stock, from, count, isReversed, dead }) =>
    [written.indexOf(written[stock]!), from, count, isReversed, dead !== undefined].join()
  ).join(" ");
  const stock = known.get(key) ?? composeStock(written, portions);
  stocksByCars.set(written, known.set(key, stock));
  stocksByPortions.set(portions, stock);
  return stock;
}

/** What a train is made of now, which may be what no service starts with. */
export function stockOf(
  ground: Pick<StockedGround, "stock">,
  { stock, portions }: Pick<Makeup, "stock" | "portions">,
): Stock {
  if (portions === undefined) return ground.stock[stock]!;
  return stocksByPortions.get(portions) ?? findStock(ground.stock, portions);
}

/** Its last car leads if the train is `turned`. */
export function consistOf(ground: Pick<StockedGround, "stock">, train: Makeup): Consist {
  return stockOf(ground, train).consist;
}

export function formationOf(ground: StockedGround, makeup: Makeup): Formation {
  const { turned, isRigid, passengers } = makeup;
  return stockOf(ground, makeup).formationsWith(passengers)[(isRigid ? 2 : 0) + (turned ? 1 : 0)]!;
}

/** In the order of its consist. A train as it was written is one. */
export function portionsOf(ground: Pick<StockedGround, "stock">, train: Train): readonly Portion[] {
  const { stock, portions, id: origin } = train;
  if (portions) return portions;
  return [{ stock, from: 0, count: ground.stock[stock]!.loads.length, isReversed: false, origin }];
}

export function deadCarCount({ portions }: Makeup): number {
  return portions?.reduce((sum, { dead, count }) => dead ? sum + count : sum, 0) ?? 0;
}

export function topSpeedOf({ stock }: Pick<StockedGround, "stock">): number {
  return stock.reduce((topMps, { formation }) => Math.max(topMps, formation.maxSpeedMps), 0);
}
