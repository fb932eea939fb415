/** Who has each road of each depot, as the day's diagrams are drawn. */
import type { Call, Depot, DepotFleet, Road, StandingTrain } from "../../packs/mod.ts";
import type { Duty } from "./list_duties.ts";
import type { TrainKind, TrainKinds } from "./train_kinds.ts";

export interface RoadUse {
  readonly depot: Depot;
  readonly road: Road;
  /** The train that is in it, or that will come home to it. */
  keeper?: FleetTrain;
  /** No train has been in it so far, so one can stand in it from the start of the day. */
  isFresh: boolean;
  /** When the last train to leave is well clear of it. */
  freeS: number;
  /** A service of the pack's own goes there, so it is given only to those that name it. */
  isNamed: boolean;
}

export interface FleetTrain {
  kind: TrainKind;
  /** Absent for cars that have been detached. A train for which there is no room names a road that it does not keep. */
  home?: RoadUse;
  /** In its road since this service, and free to leave from this time; or out until the end of a duty. */
  state:
    | { readonly kind: "in"; readonly service?: string; readonly readyS: number }
    | { readonly kind: "out"; readonly until: Duty };
}

export function isInRoad(
  { rail, fromM, toM }: Road,
  train: StandingTrain,
  lengthM: number,
): boolean {
  const rearM = train.atM + (train.direction === "forward" ? -lengthM : lengthM);
  return train.rail === rail && Math.max(train.atM, rearM) > fromM &&
    Math.min(train.atM, rearM) < toM;
}

export function isAtCall({ depot, road }: RoadUse, { station, stops }: Call): boolean {
  return station === depot.name && stops.some(({ name }) => name === road.name);
}

/** One that is set aside is only for a call that names it, and so has just its two stops. */
export function isOpenTo(use: RoadUse, call: Call): boolean {
  return !use.isNamed || (isAtCall(use, call) && call.stops.length <= 2);
}

/** The `<fleet>` that trains of a kind belong to, if the depot lists it. */
export function fleetOf(depot: Depot, kind: TrainKind, kinds: TrainKinds): DepotFleet | undefined {
  return depot.fleets.find(({ consist }) => kinds.of(consist) === kind);
}

/** Whether a depot lets a train in: any of its own cars, however they have been coupled. */
export function admits({ fleets }: Depot, { consist }: TrainKind): boolean {
  return fleets.length === 0 ||
    consist.cars.every(({ vehicle }) =>
      fleets.some((fleet) => fleet.consist.cars.some((car) => car.vehicle === vehicle))
    );
}

/** A road that a duty names is set aside, as is one that it would take to in the middle of a train's day. */
export function listRoads(
  depots: readonly Depot[],
  duties: readonly Duty[],
  loose: { readonly starts: ReadonlySet<Duty>; readonly ends: ReadonlySet<Duty> },
): RoadUse[] {
  const byDepot = new Map(depots.map((depot) => [
    depot.name,
    depot.roads.map((road): RoadUse => (
      { depot, road, isFresh: true, freeS: -Infinity, isNamed: false }
    )),
  ]));
  for (const duty of duties) {
    const { calls, course } = duty.pattern;
    calls.forEach(({ station, stops }, index) => {
      const uses = byDepot.get(station);
      if (!uses) return;
      const isLoose = index === 0
        ? loose.starts.has(duty) || duty.service.train !== undefined
        : index === calls.length - 1 && loose.ends.has(duty);
      if (isLoose && stops.length === 2 * uses.length) return;
      const { name } = stops[course.calls[index]!.stop]!;
      uses.find(({ road }) => road.name === name)!.isNamed = true;
    });
  }
  return [...byDepot.values()].flat();
}
