import { countAtOrBelow, lerp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import type { RouteSection } from "../line/read_sections.ts";
import type { RouteLine } from "../line/route_line.ts";
import type { RouteScript } from "../script/route_script.ts";
import { otherTrainsS } from "./timetable_xml.ts";

/** A station lets its signal go this long before the train is due to leave. */
const STARTER_LEAD_S = 15;
/** ATC cuts the power this near a signal at danger, so a nearer mark could not be reached. */
const ATC_ROOM_M = 5;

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

export interface SignalHolds {
  /** Until when each is at danger. */
  readonly untilS: ReadonlyMap<RouteSection, number>;
  /** Those that wait for a train to make its call, each with the least `at` that leaves it room to. */
  readonly starters: ReadonlyMap<RouteSection, number>;
}

export function signalHolds(
  line: RouteLine,
  script: RouteScript,
  report: ImportReport,
): SignalHolds {
  const untilS = new Map(holdsOfTrainAhead(line, script));
  const starters = new Map<RouteSection, number>();
  const roomM = line.stations.some(({ hasAtc }) => hasAtc) ? ATC_ROOM_M : 0;
  report.converted(msg("Signals held by the unseen train ahead"), untilS.size);
  const hasTrainAhead = otherTrainsS(script).some((laterS) => laterS < 0);
  for (const station of line.stations.filter(({ holdsSignal }) => holdsSignal)) {
    const stop = station.stops.at(-1);
    const section = stop && line.sections.ahead(stop.command, 1);
    if (!section) continue;
    // One that is red while the next is would keep the train from the call that clears them both.
    const before = line.sections.ahead(stop.command, 0);
    const wouldBar = before && !before.followsNext && before.aspects[1] === 0;
    if (station.playerStops && !wouldBar) {
      starters.set(section, line.grid.atM(stop.command.positionM) + roomM);
    } else if (station.departureS !== undefined && !hasTrainAhead) {
      untilS.set(section, Math.max(untilS.get(section) ?? 0, station.departureS - STARTER_LEAD_S));
    } else {
      report.approximated(
        msg("Signals that wait for the train to come near clear at once"),
        station.command.place,
      );
    }
  }
  return { untilS, starters };
}
