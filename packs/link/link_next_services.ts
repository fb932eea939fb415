/** Resolves `next`, `join` and `becomes`, each to the very run that it means. */
import type { NameTable } from "../diagnostics/name_table.ts";
import { type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { ListedService } from "./follow_cars.ts";
import { comingS, joinCallOf, leavingS } from "../world/service_times.ts";
import type { TimetableDay } from "../world/timetable_day.ts";
import type { Call } from "../world/world.ts";
import { pairEachRun, pairRuns } from "./pair_runs.ts";

type Written = Element<"service">;

/** What is written of the service that a train becomes. With no name, it becomes none. */
export interface NextWish {
  readonly name?: string;
  readonly place: SourceLocation;
  readonly attribute: string;
}

/** The services of one day. */
export interface Timetable {
  readonly day?: TimetableDay;
  readonly runsOf: ReadonlyMap<Written, readonly ListedService[]>;
  readonly names: NameTable<Written>;
  /** Of each service, and of each run that has its own. */
  readonly nexts: ReadonlyMap<Written | ListedService, NextWish | undefined>;
  /** The names that belong to other days. */
  readonly resting: ReadonlySet<string>;
  readonly problems: Problems;
}

function isRepeated({ headways, runs }: Written): boolean {
  return headways.length > 0 || runs.length > 0;
}

function findService(
  { day, names, resting, problems }: Timetable,
  { name = "", place, attribute }: NextWish,
): Written | undefined {
  if (!day || !resting.has(name) || names.has(name)) return names.find(name, place, attribute);
  const message = msg("The service {service} does not run on {day}, and this one does", {
    service: quoted(name),
    day: quoted(day.name),
  });
  return problems.error(place, message, attribute);
}

function departureS({ departS }: ListedService): number {
  return departS;
}

function pairNexts(timetable: Timetable): Map<ListedService, ListedService> {
  const { runsOf, nexts } = timetable;
  const byName = new Map(runsOf.values().flatMap((runs) => runs).map((run) => [run.name, run]));
  const successors = new Map<ListedService, ListedService>();
  const feeders = new Map<Written, { arrivals: ListedService[]; isByTime: boolean }>();
  for (const [written, runs] of runsOf) {
    const usual = nexts.get(written);
    const usualNext = usual && findService(timetable, usual);
    for (const run of runs) {
      const own = nexts.get(run);
      const next = own ? findService(timetable, own) : usualNext;
      if (!next) continue;
      const named = byName.get((own ?? usual)!.name!);
      if (named && (own || (!isRepeated(written) && next.runs.length > 0))) {
        successors.set(run, named);
        continue;
      }
      const feeder = feeders.get(next) ?? { arrivals: [], isByTime: isRepeated(next) };
      feeder.arrivals.push(run);
      feeder.isByTime ||= isRepeated(written);
      feeders.set(next, feeder);
    }
  }

  const taken = new Set(successors.values());
  const endS = (run: ListedService): number => Math.max(run.departS + 1, leavingS(run));
  for (const [next, { arrivals, isByTime }] of feeders) {
    const runs = runsOf.get(next)!;
    if (isByTime) {
      pairRuns(arrivals, endS, runs.filter((run) => !taken.has(run)), departureS)
        .forEach((run, each) => successors.set(each, run));
    } else if (runs[0]) arrivals.forEach((arrival) => successors.set(arrival, runs[0]!));
  }
  return successors;
}

/** The runs that a name stands for: one, if it is a run's own. */
function runsNamed(
  { runsOf }: Timetable,
  written: Written,
  name: string,
): readonly ListedService[] {
  const runs = runsOf.get(written)!;
  return name === written.name ? runs : runs.filter((run) => run.name === name);
}

/** The run of another service that each run of one joins. */
function pairJoins(timetable: Timetable, written: Written): Map<ListedService, ListedService> {
  const { runsOf, problems } = timetable;
  const joined = findService(timetable, { name: written.join, place: written, attribute: "join" });
  const joiners = runsOf.get(written)!;
  const runs = joined ? runsNamed(timetable, joined, written.join!) : [];
  if (!joiners[0] || !runs[0]) return new Map();
  const call = joinCallOf(joiners[0], runs[0]);
  if (joined === written || call < 0) {
    const message = joined === written ? msg("A service cannot join itself") : msg(
      "This service ends at {station}, and the service {joined} that it joins does not stop there",
      { station: quoted(joiners[0].calls.at(-1)!.station), joined: quoted(written.join!) },
    );
    return problems.error(written, message, "join") ?? new Map();
  }
  if (joiners.length === 1 && runs.length === 1) return new Map([[joiners[0], runs[0]]]);
  // Where the timetable does not say when a run is there, it is joined by one that sets off about when it does.
  const { arriveS, departS } = runs[0].calls[call]!;
  const isTimed = call === 0 || (departS ?? arriveS) !== undefined;
  const slackS = isTimed || !runs[1] ? 0 : (runs[1].departS - runs[0].departS) / 2;
  const pairs = pairEachRun(
    joiners,
    isTimed ? (joiner) => comingS(joiner) : departureS,
    runs,
    (run) => isTimed ? leavingS(run, call) : run.departS + slackS,
  );
  const lone = joiners.find((joiner) => !pairs.has(joiner));
  if (lone) {
    const message = msg("No run of {joined} is left for {service} to join", {
      joined: quoted(written.join!),
      service: quoted(lone.name),
    });
    if (pairs.size > 0) problems.warn(written, message, "join");
    else problems.error(written, message, "join");
  }
  return pairs;
}

/** The run that the cars left at one call by each run of a service become. */
function pairDetaches(
  timetable: Timetable,
  written: Written,
  call: number,
): Map<ListedService, ListedService> {
  const { runsOf, problems } = timetable;
  const place = written.calls[call]!;
  const becomes = findService(timetable, { name: place.becomes, place, attribute: "becomes" });
  const wholes = runsOf.get(written)!;
  const runs = becomes ? runsNamed(timetable, becomes, place.becomes!) : [];
  if (!wholes[0] || !runs[0]) return new Map();
  if (wholes.length === 1 && runs.length === 1) return new Map([[wholes[0], runs[0]]]);
  const pairs = pairEachRun(wholes, (whole) => comingS(whole, call), runs, departureS);
  const lone = wholes.find((whole) => !pairs.has(whole));
  if (lone) {
    const message = msg("No run of {becomes} is left for the cars of {service} to become", {
      becomes: quoted(place.becomes!),
      service: quoted(lone.name),
    });
    problems.error(place, message, "becomes");
  }
  return pairs;
}

/** One that joins a service where that ends by joining a third, joins the third. */
function withFinalJoins(services: readonly ListedService[]): ListedService[] {
  const byName = new Map(services.map((service) => [service.name, service]));
  return services.map((service) => {
    if (service.join === undefined) return service;
    const passed = new Set([service]);
    let joined = byName.get(service.join)!;
    while (
      joined.join !== undefined && !passed.has(joined) &&
      joinCallOf(service, joined) === joined.calls.length - 1
    ) {
      passed.add(joined);
      joined = byName.get(joined.join)!;
    }
    return passed.has(joined) ? service : { ...service, join: joined.name };
  });
}

/** Every run of every service, each with the very runs that its cars go on to. */
export function linkNextServices(timetable: Timetable): ListedService[] {
  const successors = pairNexts(timetable);
  const services = [...timetable.runsOf].flatMap(([written, runs]) => {
    const joins = pairJoins(timetable, written);
    const detaches = written.calls.some(({ becomes }) => becomes !== undefined) &&
      written.calls.map((_, call) => pairDetaches(timetable, written, call));
    return runs.map((run): ListedService => {
      const dividing = (call: Call, index: number): Call => {
        const becomes = detaches && detaches[index]!.get(run)?.name;
        const cars = written.calls[index]!.detach;
        return becomes && cars ? { ...call, detach: { cars, becomes } } : call;
      };
      return {
        ...run,
        next: successors.get(run)?.name,
        ...joins.has(run) && { join: joins.get(run)!.name },
        ...detaches && { calls: run.calls.map(dividing) },
      };
    });
  });
  return services.some(({ join }) => join !== undefined) ? withFinalJoins(services) : services;
}
