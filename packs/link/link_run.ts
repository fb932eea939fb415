/** Makes a service of one `<run>`. */
import type { NameTable } from "../diagnostics/name_table.ts";
import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { StandingTrain } from "../world/world.ts";
import type { ListedService } from "./follow_cars.ts";
import { readRunTimes } from "./read_run_times.ts";
import { departingAt, timeTag } from "./repeat_services.ts";
import type { TrainLinker } from "./train_linker.ts";

export interface RunContext {
  readonly trains: TrainLinker;
  readonly standing: NameTable<StandingTrain | undefined>;
  readonly problems: Problems;
}

function timed(
  pattern: ListedService,
  run: Element<"run">,
  problems: Problems,
): ListedService | undefined {
  if ((run.times === undefined) === (run.depart === undefined)) {
    return problems.error(run, msg('A <run> needs either times="…" or depart="…"'));
  }
  if (run.times === undefined) return departingAt(pattern, run.depart!);
  const times = readRunTimes(run.times, pattern.calls.length);
  if ("fault" in times) {
    const message = msg("Bad {attribute} of <{tag}>: {reason}", {
      attribute: "times",
      tag: "run",
      reason: times.fault,
    });
    return problems.error(run, message, "times");
  }
  const departS = times[0]!.departS!;
  return {
    ...pattern,
    name: run.name ?? `${pattern.name}-${timeTag(departS)}`,
    pattern: pattern.name,
    appearS: times[0]!.arriveS ?? departS - (pattern.departS - pattern.appearS),
    departS,
    calls: pattern.calls.map(({ place, station, stops, dwellS, pass, reverse }, index) => {
      const { arriveS, departS } = index > 0 ? times[index]! : {};
      return { place, station, stops, dwellS, arriveS, departS, pass, reverse };
    }),
  };
}

/** Nothing if something is wrong with it. `pattern` is its service, as that is written. */
export function linkRun(
  pattern: ListedService,
  run: Element<"run">,
  { trains, standing, problems }: RunContext,
): ListedService | undefined {
  const service = run.broken ? undefined : timed(pattern, run, problems);
  if (!service) return undefined;
  const { isStabled, train: usualTrain, ...rest } = service;
  const { name = service.name, appear: appearS = service.appearS, destination } = run;
  if (appearS > service.departS) {
    const message = msg(
      "The service appears after it departs: expected appear at or before depart",
    );
    return problems.error(run, message, "appear");
  }
  if (run.consist !== undefined && run.train !== undefined) {
    const message = msg("A service has either a consist or a train, and this has both");
    return problems.error(run, message, "train");
  }
  const own = trains.consist.follow(run.consist ?? "", run, "consist");
  if (run.consist !== undefined && !own) return undefined;
  if (run.train !== undefined && !standing.find(run.train, run, "train")) return undefined;
  const train = own ? undefined : run.train ?? usualTrain;
  return {
    ...rest,
    name,
    runPlace: locationOf(run),
    appearS,
    consist: train === undefined ? own ?? service.consist : undefined,
    ...train !== undefined && { train },
    ...(run.stable ?? isStabled) && { isStabled: true },
    ...destination !== undefined && { destination },
  };
}
