/** Which cars a train has, told by the names of the services and standing trains that brought them. */
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { OperatedRailway, Operation } from "../operation/operation.ts";
import type { Makeup, Portion, TrainId } from "../train/train.ts";

/** The cars of a standing train; or those that a service starts with, or is stabled with. */
export interface StockName {
  readonly of: "train" | "service" | "stabling";
  readonly name: string;
}

export interface NamedPortion extends Omit<Portion, "stock"> {
  readonly stock: StockName;
  /** It is all of them, however many they now are. */
  readonly isWhole: boolean;
}

/** A train that has just the cars of the service that is its headcode has neither. */
export interface NamedCars {
  readonly stock?: StockName;
  readonly portions?: readonly NamedPortion[];
}

function nameStock({ plans, world }: OperatedRailway, stock: number): StockName {
  const train = world.trains[stock - plans.length];
  if (train) return { of: "train", name: train.name };
  const plan = plans[stock] ?? plans.find(({ stabling }) => stabling?.stock === stock)!;
  return { of: stock < plans.length ? "service" : "stabling", name: plan.service.name };
}

function findStock(
  { plans, planIndexes, standing }: OperatedRailway,
  { of, name }: StockName,
): number | undefined {
  if (of === "train") return standing.find(({ train }) => train.name === name)?.stock;
  const plan = planIndexes.get(name);
  return of === "service" ? plan : plans[plan ?? -1]?.stabling?.stock;
}

export function nameCars(railway: OperatedRailway, train: OperatedTrain): NamedCars {
  const { stock, portions, headcode } = train;
  const namePortion = (portion: Portion): NamedPortion => ({
    ...portion,
    stock: nameStock(railway, portion.stock),
    isWhole: portion.count === railway.stock[portion.stock]!.consist.cars.length,
  });
  if (portions) return { portions: portions.map(namePortion) };
  return railway.planIndexes.get(headcode) === stock ? {} : { stock: nameStock(railway, stock) };
}

/**
 * Nothing, if the pack no longer has those cars. Trains get new ids as they are put back, so
 * `origins` gathers the one that stands for each old one.
 */
export function restoreCars(
  { railway, state }: Operation,
  named: NamedCars & { readonly headcode: string },
  origins: Map<TrainId, TrainId>,
): Pick<Makeup, "stock" | "portions"> | undefined {
  if (!named.portions) {
    const stock = findStock(railway, named.stock ?? { of: "service", name: named.headcode });
    return stock === undefined ? undefined : { stock };
  }
  const portions = named.portions.flatMap(({ isWhole, ...portion }): Portion[] => {
    const stock = findStock(railway, portion.stock);
    if (stock === undefined) return [];
    const { length } = railway.stock[stock]!.consist.cars;
    const count = isWhole ? length : Math.min(portion.count, length - portion.from);
    if (!origins.has(portion.origin)) origins.set(portion.origin, state.trainCount++ as TrainId);
    return count > 0 ? [{ ...portion, stock, count, origin: origins.get(portion.origin)! }] : [];
  });
  return portions[0] && { stock: portions[0].stock, portions };
}
