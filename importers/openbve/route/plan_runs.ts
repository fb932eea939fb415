import { msg } from "../../../packs/mod.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import type { RouteStation, RouteStop } from "../line/read_stations.ts";
import type { RouteLine } from "../line/route_line.ts";
import type { RouteScript } from "../script/route_script.ts";

/** A station, with the one mark at which the imported train stops. */
export interface Halt extends Omit<RouteStation, "command" | "stops"> {
  readonly atM: number;
  readonly station?: RouteStation;
}

/** A journey without a break, from a halt where the player stops to another. */
export interface PlayerRun {
  readonly halts: readonly Halt[];
  readonly appearS: number;
  readonly departS: number;
}

/** For a route that gives no time at all. */
const NOON_S = 12 * 3600;
/** With its stops, for guessing when a later run begins. */
const USUAL_MPS = 10;
const LEAST_APART_M = 5;
/** Of the marks of a route that has too few stations: from the start, and short of the end. */
const FIRST_MARK_M = 25;
const LAST_MARK_M = 600;

/** The one for exactly so many cars; or for any; or for the fewest more; or else the first. */
function stopFor({ stops }: RouteStation, cars: number): RouteStop | undefined {
  return stops.find((stop) => stop.cars === cars) ?? stops.find((stop) => stop.cars === 0) ??
    stops.filter((stop) => stop.cars > cars).sort((a, b) => a.cars - b.cars)[0] ?? stops[0];
}

function plainHalt(name: string, atM: number): Halt {
  const stops = { playerStops: true, othersStop: true, endsRun: false, isDummy: false };
  const signals = { holdsSignal: false, hasAtc: false };
  return { name, atM, side: "none", dwellS: 5, ...stops, ...signals };
}

export function haltsOf({ stations, grid }: RouteLine, cars: number, report: ImportReport): Halt[] {
  const halts: Halt[] = [];
  for (const station of stations.filter(({ isDummy }) => !isDummy)) {
    const stop = stopFor(station, cars);
    const atM = grid.atM((stop ?? station).command.positionM);
    if (halts.length > 0 && atM < halts.at(-1)!.atM + LEAST_APART_M) {
      report.leftOut(msg("Stations at the same place as the one before"), station.command.place);
      continue;
    }
    const isPassed = !stop && { playerStops: false, othersStop: false };
    halts.push({ ...station, ...isPassed, atM, station });
  }
  const calledAt = (): Halt[] => halts.filter(({ playerStops }) => playerStops);
  const unused = (name: string): string =>
    halts.some((halt) => halt.name === name) ? unused(`${name}′`) : name;
  if (calledAt().length >= 2) return halts;
  report.approximated(msg("The route has fewer than two stops, so it is driven to its end"));
  if (calledAt().length === 0) halts.unshift(plainHalt(unused("Start"), FIRST_MARK_M));
  const endM = Math.max(grid.lengthM - LAST_MARK_M, calledAt()[0]!.atM + 100);
  halts.push(plainHalt(unused("End"), Math.min(endM, grid.lengthM)));
  const isClear = (halt: Halt): boolean =>
    halt.playerStops || calledAt().every(({ atM }) => Math.abs(atM - halt.atM) >= LEAST_APART_M);
  return halts.filter(isClear).sort((a, b) => a.atM - b.atM);
}

function timeOf({ arrivalS, departureS }: Halt): number | undefined {
  return arrivalS ?? departureS;
}

function runOf(halts: readonly Halt[], startS: number | undefined, notBeforeS: number): PlayerRun {
  const first = halts[0]!;
  const timed = halts.find((halt) => timeOf(halt) !== undefined);
  const guessS = timed ? timeOf(timed)! - (timed.atM - first.atM) / USUAL_MPS : notBeforeS;
  const arrivalS = startS ?? first.arrivalS;
  const departS = Math.max(
    0,
    first.departureS ?? (arrivalS === undefined ? guessS : arrivalS + first.dwellS),
  );
  const appearS = Math.max(0, Math.min(departS, arrivalS ?? departS - first.dwellS));
  return { halts, appearS, departS };
}

/** Where BVE would lift the train on to a later station, another run begins there. */
export function planRuns(
  halts: readonly Halt[],
  script: RouteScript,
  report: ImportReport,
): PlayerRun[] {
  const groups: Halt[][] = [[]];
  for (const halt of halts) {
    const group = groups.at(-1)!;
    if (group.length === 0 && !halt.playerStops) continue;
    group.push(halt);
    if (halt.endsRun && halt.playerStops && group.length > 1) groups.push([]);
  }
  const runs: PlayerRun[] = [];
  for (const group of groups) {
    const called = group.slice(0, group.findLastIndex(({ playerStops }) => playerStops) + 1);
    if (called.length < 2) continue;
    const before = runs.at(-1);
    if (!before) {
      runs.push(runOf(called, script.last("route.starttime")?.timeS(0), NOON_S));
      continue;
    }
    const endS = before.departS + (called[0]!.atM - before.halts[0]!.atM) / USUAL_MPS;
    runs.push(runOf(called, undefined, endS));
    report.approximated(
      msg("A jump to another station begins a service of its own"),
      called[0]!.station?.command.place,
    );
  }
  return runs;
}
