import { consistLengthM, type Service, type StandingTrain, type World } from "../../packs/mod.ts";
import { isInRoad } from "./depot_roads.ts";

export interface RoadName {
  readonly depot: string;
  readonly road: string;
}

/** One train's day. */
export interface TrainDiagram {
  /** Absent for cars that start as the rear of another train. */
  readonly train?: StandingTrain;
  /** The roads in which it starts and ends, where it does so in one. */
  readonly from?: RoadName;
  readonly to?: RoadName;
  /** None for a spare. The last may join another train. */
  readonly services: readonly Service[];
}

function roadUnder({ depots = [] }: World, train: StandingTrain): RoadName | undefined {
  const lengthM = consistLengthM(train.consist);
  return depots.flatMap(({ name, roads }) =>
    roads.filter((road) => isInRoad(road, train, lengthM))
      .map((road) => ({ depot: name, road: road.name }))
  )[0];
}

function roadAfter({ depots = [] }: World, { calls }: Service): RoadName | undefined {
  const { station, stops } = calls.at(-1)!;
  const isDepot = depots.some(({ name }) => name === station);
  return isDepot ? { depot: station, road: stops[0]!.name! } : undefined;
}

/** Those of the trains that stand in the world from the start, and then of the cars that are detached from them. */
export function listDiagrams(world: World): TrainDiagram[] {
  const byName = new Map(world.services.map((service) => [service.name, service]));
  const firsts = new Map(world.services.map((service) => [service.train, service]));
  const from = (first: Service | undefined): Service[] => {
    const services: Service[] = [];
    for (let at = first; at; at = byName.get(at.next ?? "")) services.push(at);
    return services;
  };
  const standing = world.trains.map((train): TrainDiagram => {
    const services = from(firsts.get(train.name));
    const road = roadUnder(world, train);
    const last = services.at(-1);
    return { train, from: road, to: last ? roadAfter(world, last) : road, services };
  });
  const portions = world.services.flatMap(({ calls }) =>
    calls.flatMap(({ detach }) => detach ?? [])
  )
    .map(({ becomes }): TrainDiagram => {
      const services = from(byName.get(becomes));
      return { to: roadAfter(world, services.at(-1)!), services };
    });
  return [...standing, ...portions];
}
