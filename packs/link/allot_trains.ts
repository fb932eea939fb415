/** Finds the train of each service, and so its cars. */
import { hasError, type Problems, quoted } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import { CarFollower, GUESSED_BEARINGS, hasWorkings, type ListedService } from "./follow_cars.ts";
import { allotmentOf } from "./allotment.ts";
import { comingS } from "../world/service_times.ts";
import { timeOfDay } from "../world/time_of_day.ts";
import type { Service, StandingTrain } from "../world/world.ts";
import { checkPlacesOfNexts, checkSuccessions } from "./check_successions.ts";

/** Why a service cannot take a train that another has had, if it cannot. */
function whyNotFree(
  follower: CarFollower,
  taker: ListedService,
  holder: ListedService,
  isTaken: boolean,
): Message | undefined {
  const values = {
    train: quoted(taker.train!),
    service: quoted(taker.name),
    other: quoted(holder.name),
    time: timeOfDay(taker.departS),
  };
  const isOver = follower.endOf(holder) && holder.join === undefined && !isTaken;
  if (!isOver || taker.departS <= comingS(holder)) {
    return msg(
      "The train {train} is used by two services at once: {other} still has it when {service} leaves at {time}",
      values,
    );
  }
  return holder.isStabled ? undefined : msg(
    'The train {train} is still with the service {other}, which takes it out of the world: expected stable="true" on that one',
    values,
  );
}

/** Gives trains to the services that take them, in order of time. Returns which each stabled service is followed by. */
function takeTrains(
  follower: CarFollower,
  takers: readonly ListedService[],
  trains: readonly StandingTrain[],
  problems: Problems,
): Map<ListedService, string> {
  const standing = new Map(trains.map((train) => [train.name, train]));
  const nexts = new Map<ListedService, string>();
  for (const taker of takers.toSorted((a, b) => a.departS - b.departS)) {
    const { name, consist } = standing.get(taker.train!)!;
    const holder = follower.holders.get(name);
    const fault = holder && whyNotFree(follower, taker, holder, nexts.has(holder));
    if (fault) {
      problems.error(taker.place, fault, "train");
      break;
    }
    if (holder) {
      nexts.set(holder, taker.name);
      follower.formers.set(taker.name, holder);
    }
    follower.follow(
      taker,
      holder ? { ...follower.endOf(holder)!, isKept: true } : allotmentOf(consist, name),
    );
  }
  return nexts;
}

/** A service that another becomes may name its train too, but no other. */
function checkNamedTrain(follower: CarFollower, service: ListedService, problems: Problems): void {
  const { name, train, place } = service;
  const former = follower.formers.get(name);
  if (train === undefined || !former || follower.starts.get(name)?.names.has(train) !== false) {
    return;
  }
  const message = msg("The service {other} becomes this one, and its train is not {train}", {
    other: quoted(former.name),
    train: quoted(train),
  });
  problems.error(place, message, "train");
}

function checkAllEnd(
  follower: CarFollower,
  services: readonly ListedService[],
  problems: Problems,
): void {
  const waiting =
    services.find((service) => follower.starts.has(service.name) && !follower.endOf(service)) ??
      services.find((service) => follower.joinings.has(service.name) && !follower.endOf(service));
  const joiner = waiting && follower.joinings.get(waiting.name)!
    .find(({ joiner }) => !follower.endOf(joiner))?.joiner;
  if (!joiner) return;
  const message = msg(
    "The service {joined} would wait for this one for ever, since this one waits for it or for its cars",
    { joined: quoted(waiting.name) },
  );
  problems.error(joiner.place, message, "join");
}

/**
 * `listed` have the `consist` or the `train` that is written. If they are not `areWhole`, some are
 * missing, and what may follow from that is not reported.
 */
export function allotTrains(
  listed: readonly ListedService[],
  trains: readonly StandingTrain[],
  { areWhole, hasDepots }: { readonly areWhole: boolean; readonly hasDepots: boolean },
  problems: Problems,
): Service[] {
  checkSuccessions(listed, problems);
  const hasCars = (service: ListedService): service is Service => service.consist !== undefined;
  if (!hasWorkings({ services: listed, trains })) {
    checkPlacesOfNexts(listed, () => hasDepots, problems);
    return listed.filter(hasCars);
  }
  const follower = new CarFollower(listed, GUESSED_BEARINGS, problems);
  const firsts = listed.filter(({ name }) => !follower.formers.has(name));
  for (const service of firsts) {
    if (service.consist) follower.follow(service, allotmentOf(service.consist));
    else if (service.train === undefined && areWhole) {
      const message = msg(
        "The service {service} has no cars: expected a consist or a train, or another service that becomes it",
        { service: quoted(service.name) },
      );
      problems.error(service.place, message);
    }
  }
  const takers = areWhole ? firsts.filter(({ train }) => train !== undefined) : [];
  const nexts = takeTrains(follower, takers, trains, problems);
  for (const service of listed) checkNamedTrain(follower, service, problems);
  if (areWhole && !hasError(problems.list())) checkAllEnd(follower, listed, problems);
  checkPlacesOfNexts(
    listed,
    (name) => hasDepots || (follower.starts.get(name)?.isKept ?? true),
    problems,
  );
  return listed.flatMap((service) => {
    const { train, ...rest } = service;
    const start = follower.starts.get(service.name);
    return !start ? [] : {
      ...rest,
      consist: start.consist,
      next: nexts.get(service) ?? service.next,
      ...train !== undefined && !follower.formers.has(service.name) && { train },
    };
  });
}
