import { msg, timeOfDay } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { MAIN_RAIL } from "../line/route_line.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { Halt, PlayerRun } from "./plan_runs.ts";

/** A train at rest this near the mark has made its call. */
const CALL_WINDOW_M = 15;
const MOST_OTHER_TRAINS = 100;
const HALF_DAY_S = 12 * 3600;
const LATEST_S = 48 * 3600 - 1;

export function stationXml({ name, atM: at, side }: Halt): string {
  return tag("station", { name }, [tag("stop", { rail: MAIN_RAIL, at, side })]);
}

/** By how much each other train runs later than the player's. */
export function otherTrainsS(script: RouteScript): number[] {
  const command = script.last("train.interval");
  const intervalsS = command?.args.map((_, index) => command.number(index) ?? 0) ?? [];
  return [...new Set(intervalsS.map((intervalS) => -Math.round(intervalS)).filter(Boolean))]
    .slice(0, MOST_OTHER_TRAINS).sort((a, b) => a - b);
}

function serviceXml(name: string, run: PlayerRun, consist: string, laterS: number): string {
  const { halts, appearS, departS } = run;
  let lastS = departS;
  // A time before the one before it would be taken for the next day's, or be refused.
  const written = (givenS: number | undefined): string | undefined => {
    if (givenS === undefined) return undefined;
    const timeS = givenS < lastS - HALF_DAY_S ? givenS + 2 * HALF_DAY_S : givenS;
    if (timeS < lastS || timeS + laterS > LATEST_S) return undefined;
    return timeOfDay((lastS = timeS) + laterS);
  };
  const calls = halts.map((halt, index) => {
    const isLast = index === halts.length - 1;
    if (index === 0) return tag("call", { station: halt.name });
    if (!isLast && !(laterS === 0 ? halt.playerStops : halt.othersStop)) {
      return tag("call", { station: halt.name, pass: true });
    }
    const arrive = written(halt.arrivalS);
    const depart = isLast ? undefined : written(halt.departureS);
    return tag("call", { station: halt.name, arrive, depart, dwell: halt.dwellS });
  });
  const appear = appearS < departS ? timeOfDay(Math.max(0, appearS + laterS)) : undefined;
  const depart = timeOfDay(Math.min(LATEST_S, departS + laterS));
  return tag("service", { name, consist, appear, depart }, calls);
}

/** The player's runs come first. The trains ahead and behind are of the same kind, as in BVE. */
export function servicesXml(
  runs: readonly PlayerRun[],
  script: RouteScript,
  consist: string,
  report: ImportReport,
): string[] {
  const first = runs[0]!;
  const others = otherTrainsS(script).filter((laterS) =>
    first.departS + laterS >= 0 && first.departS + laterS <= LATEST_S
  );
  report.converted(msg("Other trains"), others.length);
  for (const { station } of runs.flatMap(({ halts }) => halts)) {
    const wide = station?.stops.find(({ toleranceM }) => toleranceM > CALL_WINDOW_M);
    if (wide) report.approximated(msg("Stops must be made within 15 m"), wide.command.place);
  }
  return [
    ...runs.map((run, index) => serviceXml(`${index + 1}`, run, consist, 0)),
    ...others.map((laterS, index) =>
      serviceXml(`${runs.length + index + 1}`, first, consist, laterS)
    ),
  ];
}
