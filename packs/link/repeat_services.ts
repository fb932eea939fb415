/** Spells out a timetable that is given by headway. */
import type { Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { timeOfDay } from "../world/time_of_day.ts";
import type { ListedService } from "./follow_cars.ts";

/** `8:05` is `0805`, and `8:05:30` is `080530`. */
export function timeTag(timeS: number): string {
  return timeOfDay(timeS).replace(/:00$/, "").replace(/^\d:/, "0$&").replaceAll(":", "");
}

export function departingAt(pattern: ListedService, departS: number): ListedService {
  const later = (timeS: number | undefined): number | undefined =>
    timeS === undefined ? undefined : timeS + departS - pattern.departS;
  return {
    ...pattern,
    name: `${pattern.name}-${timeTag(departS)}`,
    pattern: pattern.name,
    appearS: later(pattern.appearS)!,
    departS,
    calls: pattern.calls.map((call) => ({
      ...call,
      arriveS: later(call.arriveS),
      departS: later(call.departS),
    })),
  };
}

/** Each run of a service that has `<headway>`s, or else the service itself. No more than `room` are made. */
export function repeatService(
  pattern: ListedService,
  headways: readonly Element<"headway">[],
  room: number,
  problems: Problems,
): ListedService[] {
  if (headways.length === 0) return [pattern];
  const departuresS = [pattern.departS];
  let earliestS = pattern.departS;
  for (const headway of headways) {
    const { until, every } = headway;
    if (until <= earliestS) {
      return problems.error(
        headway,
        msg(
          "This <headway> ends before it begins: expected a time after {earliest}, found {until}. Times after midnight go on from 24:00",
          { earliest: timeOfDay(earliestS), until: timeOfDay(until) },
        ),
        "until",
      ) ?? [];
    }
    earliestS = until;
    while (departuresS.at(-1)! + every <= until) {
      if (departuresS.push(departuresS.at(-1)! + every) <= room) continue;
      return problems.error(
        headway,
        msg("With this the world passes the limit of {limit:,} services", {
          limit: LIMITS.services,
        }),
        "every",
      ) ?? [];
    }
  }
  return departuresS.map((departS) => departingAt(pattern, departS));
}
