import { countAtOrBelow, lerp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import type { RouteSection } from "../line/read_sections.ts";
import type { RouteLine } from "../line/route_line.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { Run } from "./plan_runs.ts";
import { otherTrainsS } from "./timetable_xml.ts";

/** A station lets its signal go this long before the train is due to leave. */
const STARTER_LEAD_S = 15;

/** The train ahead that `Track.PreTrain` describes is never seen: it only holds each section until it has left. */
function holdsOfTrainAhead({ sections }: RouteLine, script: RouteScript): [RouteSection, number][] {
  const points: { positionM: number; timeS: number }[] = [];
  for (const command of script.named("track.pretrain")) {
    const timeS = command.timeS(0);
    const before = points.at(-1);
    if (timeS === undefined || (before && timeS < before.timeS)) continue;
    points.push({ positionM: command.positionM, timeS });
  }
  const positionsM = points.map(({ positionM }) => positionM);
  return sections.all.flatMap((section, index): [RouteSection, number][] => {
    const endM = sections.all[index + 1]?.command.positionM ?? Infinity;
    const passed = countAtOrBelow(positionsM, endM);
    const from = points[passed - 1];
    if (!from || section.command.positionM > positionsM.at(-1)!) return [];
    const to = points[passed];
    const share = to ? (endM - from.positionM) / (to.positionM - from.positionM) : 0;
    return [[section, lerp(from.timeS, to?.timeS ?? from.timeS, share)]];
  });
}

/** Until when each section is held at danger. Beyond the terminus that may be for ever. */
export function signalHolds(
  line: RouteLine,
  script: RouteScript,
  runs: readonly Run[],
  report: ImportReport,
): Map<RouteSection, number> {
  const holds = new Map(holdsOfTrainAhead(line, script));
  report.converted(msg("Signals held by the unseen train ahead"), holds.size);
  const terminus = runs.at(-1)!.halts.at(-1)!.station;
  const hasTrainAhead = otherTrainsS(script).some((laterS) => laterS < 0);
  for (const station of line.stations.filter(({ holdsSignal }) => holdsSignal)) {
    const stop = station.stops.at(-1);
    const section = stop && line.sections.ahead(stop.command, 1);
    if (!section) continue;
    if (station === terminus && station.departureS === undefined) holds.set(section, Infinity);
    else if (station.departureS !== undefined && !hasTrainAhead) {
      holds.set(section, Math.max(holds.get(section) ?? 0, station.departureS - STARTER_LEAD_S));
    } else {
      report.approximated(
        msg("Starting signals clear without waiting for the train to call"),
        station.command.place,
      );
    }
  }
  return holds;
}
