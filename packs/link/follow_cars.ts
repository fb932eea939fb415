/** Follows cars through a timetable: which each service starts with, gains, leaves behind and hands on. */
import type { Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg, plural } from "../messages/mod.ts";
import {
  type Allotment,
  allotmentOf,
  canDivide,
  divideCars,
  joinCars,
  turnCars,
  whyNotCoupled,
} from "./allotment.ts";
import { comingS, detachesAfterTurning, joinCallOf } from "../world/service_times.ts";
import type { Consist } from "../world/train.ts";
import type { Service, World } from "../world/world.ts";

/** A service whose cars may not be known yet. */
export type ListedService = Omit<Service, "consist"> & { readonly consist?: Consist };

/** Which way round trains go. Only the track can tell for sure. */
export interface Bearings {
  /** Whether a train changes ends before it leaves a service's first call. */
  turnsAtStart(service: ListedService, before: ListedService | undefined): boolean;
  /** Whether a service comes to the one that it joins head to head. */
  meetsHeadOn(joiner: ListedService): boolean;
  /** They are no guess, so what is wrong with the ends that meet or part is an error. */
  readonly areSure: boolean;
}

/** A train that makes for the station that it came from has changed ends. */
export const GUESSED_BEARINGS: Bearings = {
  turnsAtStart: ({ calls }, before) =>
    calls[1]!.station ===
      before?.calls[before.calls.findLastIndex(({ station }) => station === calls[0]!.station) - 1]
        ?.station,
  meetsHeadOn: () => false,
  areSure: false,
};

export interface Joining {
  readonly joiner: ListedService;
  readonly call: number;
}

/** A service's train on its way, which has yet to be made up at `call`. */
interface Journey {
  readonly service: ListedService;
  readonly train: Allotment;
  readonly call: number;
}

/** Whether any train of a world is more than the consist of one service after another. */
export function hasWorkings(
  { services, trains }: { services: readonly ListedService[] } & Pick<World, "trains">,
): boolean {
  return trains.length > 0 ||
    services.some(({ consist, isStabled, join, calls }) =>
      !consist || isStabled || join !== undefined || calls.some(({ detach }) => detach)
    );
}

/** All that it holds is by the names of services. One that no train has come to is absent. */
export class CarFollower {
  /** The train as it is ready at the first call, and as it leaves each. */
  readonly starts = new Map<string, Allotment>();
  readonly leavings = new Map<string, Allotment[]>();
  /** The service whose train, or whose rear cars, it has. */
  readonly formers = new Map<string, ListedService>();
  /** In the order that they are due. */
  readonly joinings: ReadonlyMap<string, readonly Joining[]>;
  /** The last service of each standing train so far, or the one that it is still to finish. */
  readonly holders = new Map<string, ListedService>();
  readonly bearings: Bearings;
  readonly #byName: ReadonlyMap<string, ListedService>;
  readonly #problems: Problems;
  readonly #waiting = new Map<string, Journey>();
  readonly #moving: Journey[] = [];

  constructor(services: readonly ListedService[], bearings: Bearings, problems: Problems) {
    this.#byName = new Map(services.map((service) => [service.name, service]));
    this.bearings = bearings;
    this.#problems = problems;
    for (const service of services) {
      if (service.next !== undefined) this.formers.set(service.next, service);
      for (const { detach } of service.calls) if (detach) this.formers.set(detach.becomes, service);
    }
    const joinings = services.filter(({ join }) => join !== undefined && this.#byName.has(join))
      .map((joiner) => ({ joiner, call: joinCallOf(joiner, this.#byName.get(joiner.join!)!) }))
      .sort((a, b) => comingS(a.joiner) - comingS(b.joiner));
    this.joinings = Map.groupBy(joinings, ({ joiner }) => joiner.join!);
  }

  /** The train that a service ends with, once it has been followed that far. */
  endOf({ name, calls }: ListedService): Allotment | undefined {
    return this.leavings.get(name)?.[calls.length - 1];
  }

  /** Gives a service a train, and follows its cars as far as they can go. */
  follow(service: ListedService, train: Allotment): void {
    this.#start(service, train);
    for (let journey = this.#moving.pop(); journey; journey = this.#moving.pop()) {
      this.#run(journey);
    }
  }

  #start(service: ListedService, given: Allotment): void {
    const { name } = service;
    if (this.starts.has(name)) return;
    const former = this.formers.get(name);
    const isTurning = (former || given.isKept) && this.bearings.turnsAtStart(service, former);
    const train = isTurning ? turnCars(given) : given;
    this.starts.set(name, train);
    this.leavings.set(name, []);
    this.#hold(service, train);
    this.#moving.push({ service, train, call: 0 });
  }

  #hold(service: ListedService, { names }: Allotment): void {
    for (const name of names.keys()) this.holders.set(name, service);
  }

  #run({ service, train: coming, call: from }: Journey): void {
    let train = coming;
    for (let call = from; call < service.calls.length; call++) {
      const here = this.joinings.get(service.name)?.filter((each) => each.call === call) ?? [];
      if (here.some(({ joiner }) => !this.endOf(joiner))) {
        this.#waiting.set(service.name, { service, train, call });
        return;
      }
      for (const { joiner } of here) train = this.#join(service, train, joiner);
      train = this.#leave(service, train, call);
      this.leavings.get(service.name)!.push(train);
    }
    this.#handOn(service, train);
  }

  #join(service: ListedService, train: Allotment, joiner: ListedService): Allotment {
    const coming = this.endOf(joiner)!;
    const count = train.consist.cars.length + coming.consist.cars.length;
    const [front, rear]: [Allotment, Allotment] = this.bearings.meetsHeadOn(joiner)
      ? [turnCars(coming), train]
      : [train, coming];
    const fault = count > LIMITS.cars
      ? msg("This train has {count:,} cars, and the limit is {limit:,}", {
        count,
        limit: LIMITS.cars,
      })
      : this.bearings.areSure && whyNotCoupled(front, rear);
    if (fault) this.#problems.error(joiner.place, fault, "join");
    this.#hold(service, coming);
    return count > LIMITS.cars ? train : joinCars(front, rear);
  }

  /** The train as it leaves a call, with what it detaches there set on its own way. */
  #leave(service: ListedService, train: Allotment, call: number): Allotment {
    const { detach, reverse } = service.calls[call]!;
    const turned = (each: Allotment): Allotment =>
      reverse && call < service.calls.length - 1 ? turnCars(each) : each;
    const becomes = detach && this.#byName.get(detach.becomes);
    if (!becomes) return turned(train);
    return detachesAfterTurning(service, call, becomes)
      ? this.#divide(service, turned(train), call, becomes)
      : turned(this.#divide(service, train, call, becomes));
  }

  #divide(
    service: ListedService,
    train: Allotment,
    call: number,
    becomes: ListedService,
  ): Allotment {
    const { place, detach } = service.calls[call]!;
    const { cars } = detach!;
    const count = train.consist.cars.length;
    if (cars >= count) {
      const message = msg(
        "The train has {cars} here, and one must go on: expected detach below {count}, found {found}",
        { cars: plural(count, "{count:,} car", "{count:,} cars"), count, found: cars },
      );
      this.#problems.error(place, message, "detach");
    } else if (this.bearings.areSure && !canDivide(train, cars)) {
      const message = msg(
        "The train cannot be divided between its cars {ahead} and {behind}, since they are articulated",
        { ahead: count - cars, behind: count - cars + 1 },
      );
      this.#problems.error(place, message, "detach");
    }
    const [front, rear]: [Allotment, Allotment] = cars < count
      ? divideCars(train, cars)
      : [train, train];
    this.#start(becomes, rear);
    return front;
  }

  #handOn(service: ListedService, train: Allotment): void {
    const next = service.next === undefined ? undefined : this.#byName.get(service.next);
    if (next) {
      const own = train.isKept || service.isStabled ? undefined : next.consist;
      this.#start(
        next,
        own ? { ...allotmentOf(own), turned: train.turned } : { ...train, isKept: true },
      );
    }
    const joined = service.join === undefined ? undefined : this.#waiting.get(service.join);
    if (!joined) return;
    this.#waiting.delete(service.join!);
    this.#moving.push(joined);
  }
}

/** Follows every train of a world that has been linked. */
export function followCars(
  { services, trains }: Pick<World, "services" | "trains">,
  bearings: Bearings,
  problems: Problems,
): CarFollower {
  const follower = new CarFollower(services, bearings, problems);
  const standing = new Map(trains.map((train) => [train.name, train]));
  for (const service of services) {
    if (follower.formers.has(service.name)) continue;
    const train = service.train === undefined ? undefined : standing.get(service.train);
    follower.follow(
      service,
      train ? allotmentOf(train.consist, train.name) : allotmentOf(service.consist),
    );
  }
  return follower;
}
