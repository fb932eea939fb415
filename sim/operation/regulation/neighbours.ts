/** Which services the timetable has before and after each other, from one station towards the next. */
import type { OperatedRailway } from "../operation.ts";
import type { Plan } from "../planning/plan.ts";
import { bookedCallsOf } from "./booked_times.ts";

export interface BookedDeparture {
  readonly plan: number;
  readonly departS: number;
  leader?: BookedDeparture;
  follower?: BookedDeparture;
}

/** By plan and by call. A call that takes no passengers on has none. */
type Departures = readonly (readonly (BookedDeparture | undefined)[])[];

const known = new WeakMap<readonly Plan[], Departures>();

function listDepartures(railway: OperatedRailway): Departures {
  const lines = new Map<string, BookedDeparture[]>();
  const departures = railway.plans.map((each, plan) => {
    const { calls, isEmpty } = each.service;
    return calls.map(({ station, pass, stops }, call) => {
      const onward = calls[call + 1]?.station;
      if (isEmpty || pass || onward === undefined || stops[0]!.side === "none") return undefined;
      const departure = { plan, departS: bookedCallsOf(railway, each)[call]!.departS };
      const name = `${station}\0${onward}`;
      if (!lines.has(name)) lines.set(name, []);
      lines.get(name)!.push(departure);
      return departure;
    });
  });
  for (const line of lines.values()) {
    line.sort((a, b) => a.departS - b.departS).forEach((departure, index) => {
      departure.leader = line[index - 1];
      departure.follower = line[index + 1];
    });
  }
  return departures;
}

export function departureOf(
  railway: OperatedRailway,
  plan: number,
  call: number,
): BookedDeparture | undefined {
  const departures = known.get(railway.plans) ?? listDepartures(railway);
  known.set(railway.plans, departures);
  return departures[plan]![call];
}
