/** Says why a depot cannot find a train, or a road, for a duty. */
import {
  type Depot,
  metres,
  msg,
  plural,
  type Problems,
  quoted,
  timeOfDay,
} from "../../packs/mod.ts";
import type { Duty } from "./list_duties.ts";
import type { TrainKind } from "./train_kinds.ts";

/** How many trains of a kind the timetable needs, how many of those there are, and when the last is first out. */
export interface Shortage {
  readonly kind: TrainKind;
  readonly needed: number;
  readonly found: number;
  readonly atS: number;
  /** The `<fleet>` that is too small or, if there are too few roads, the depot. */
  readonly limit: Depot | Depot["fleets"][number];
}

export function reportShortage(
  { kind, needed, found, atS, limit }: Shortage,
  problems: Problems,
): void {
  const values = {
    trains: plural(needed, "{count:,} train", "{count:,} trains"),
    consist: quoted(kind.consist.name),
    time: timeOfDay(atS),
    found,
  };
  if ("roads" in limit) {
    const message = msg(
      "Too few roads: the timetable needs {trains} of {consist} at {time}, one to a road, and there is room for {found:,}",
      values,
    );
    problems.error(limit.place, message, "roads");
  } else {
    const message = msg(
      "Too few trains: the timetable needs {trains} of {consist} at {time}, and the fleet has {found:,}",
      values,
    );
    problems.error(limit.place, message, "count");
  }
}

function longestRoadM(depots: readonly Depot[]): number {
  return Math.max(0, ...depots.flatMap(({ roads }) => roads.map(({ fromM, toM }) => toM - fromM)));
}

/** Reports it if no road of `depots`, which are those that would have the train, is long enough. */
export function checkRoadLength(
  kind: TrainKind,
  depots: readonly Depot[],
  problems: Problems,
): boolean {
  const { lengthM } = kind.formation;
  const roadM = longestRoadM(depots);
  if (lengthM <= roadM) return true;
  const message = msg(
    "The roads are too short: the train {consist} is {length} long, and the longest holds {road}",
    {
      consist: quoted(kind.consist.name),
      length: metres(lengthM),
      road: metres(Math.floor(roadM)),
    },
  );
  problems.error(depots.find((depot) => longestRoadM([depot]) === roadM)!.place, message, "length");
  return false;
}

/** `depots` are those that would have its train. None has a road for it with a way `out` to the duty, or `home`. */
export function reportNoWay(
  { service, pattern }: Duty,
  errand: "out" | "home",
  depots: readonly Depot[],
  problems: Problems,
): void {
  const kind = errand === "out" ? pattern.kind : pattern.end.kind;
  if (depots.length === 0) {
    const message = msg("No depot keeps the train {consist}: expected a <fleet> of it in one", {
      consist: quoted(kind.consist.name),
    });
    return problems.error(service.place, message, "consist");
  }
  if (!checkRoadLength(kind, depots, problems)) return;
  const call = service.calls.at(errand === "out" ? 0 : -1)!;
  const values = {
    depots: depots.slice(0, 3).map(({ name }) => quoted(name)).join(", "),
    station: quoted(call.station),
    service: quoted(service.pattern ?? service.name),
  };
  const message = errand === "out"
    ? msg(
      "No track leads from a road of {depots} to {station}, where {service} starts, even by reversing: check the crossovers, buffers and one-way rails between",
      values,
    )
    : msg(
      "No track leads from {station}, where {service} ends, to a road of {depots}, even by reversing: check the crossovers, buffers and one-way rails between",
      values,
    );
  problems.error(call.place, message, "station");
}

export function reportNoRoad(
  { service, pattern, endS }: Duty,
  depot: Depot,
  problems: Problems,
): void {
  const message = msg(
    "Too few roads: none that holds {length} is left for the train of {service}, which ends at {time}",
    {
      length: metres(pattern.end.kind.formation.lengthM),
      service: quoted(service.name),
      time: timeOfDay(endS),
    },
  );
  problems.error(depot.place, message, "roads");
}
