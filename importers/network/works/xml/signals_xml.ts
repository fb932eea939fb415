/** Signals for all the track that signalled trains can reach, each way that it is run. */
import { clamp } from "../../../../geometry/mod.ts";
import { mapFile, tag } from "../../../writing/xml.ts";
import type {
  PatternCourse,
  PlanBerth,
  PlanPlatform,
  Stretch,
  TrackPlan,
} from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { lengthOfM } from "../../layout/stretches.ts";
import { quantile } from "../../maths/statistics.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import { headingOf, reversedBerth, reversesAt } from "../track/berths.ts";
import { joinedTracks } from "../track/joined_tracks.ts";
import { mergedSpans, Traffic } from "../track/traffic.ts";
import type { Journey } from "../workings/journey.ts";
import { directionAttribute, type StopBook } from "./stop_book.ts";

/** Short enough that trains follow each other under green signals, at nearly the closest that they are timed. */
const BLOCK_M = { least: 200, most: 700, perSecondOfHeadway: 2.5, step: 50 };
const CLOSEST_SHARE = 0.05;
/** Signals are laid this far past the ends of a platform where trips begin or end. */
const PAST_PLATFORM_M = 40;
/** A shorter stretch lies within a junction, and is guarded from before it. */
const SHORTEST_M = 80;
const STARTER_M = 4;

/** A block reaches to the next signal, however far, so all that is joined to signalled track needs them. */
function signalledTracks({ tracks, courses }: TrackPlan, trains: LineTrains): Set<string> {
  const railways = joinedTracks(tracks.values());
  const signalled = [...courses].filter(([{ line }]) => !trains.get(line)!.isOnSight)
    .map(([, { berths }]) => railways.get(berths[0]!.platform.track)!);
  return new Set([...new Set(signalled)].flatMap((railway) => [...railway]));
}

/** For each track, the closest that trains follow each other on the courses that take it. */
function headwaysOnS(days: Iterable<readonly Journey[]>): Map<string, number> {
  const headwaysS = new Map<string, number>();
  for (const journeys of days) {
    const timesS = new Map<PlanPlatform, number[]>();
    for (const { course: { berths }, departuresS } of journeys) {
      for (let stop = 0; stop + 1 < berths.length; stop++) {
        const { platform } = berths[stop]!;
        if (!timesS.has(platform)) timesS.set(platform, []);
        timesS.get(platform)!.push(departuresS[stop]!);
      }
    }
    for (const [{ track }, here] of timesS) {
      const sortedS = Float64Array.from(here).sort();
      const gapsS = sortedS.subarray(1).map((timeS, index) => timeS - sortedS[index]!);
      const closestS = gapsS.length > 0 ? quantile(gapsS, CLOSEST_SHARE) : Infinity;
      headwaysS.set(track, Math.min(closestS, headwaysS.get(track) ?? Infinity));
    }
  }
  return headwaysS;
}

function around(berth: PlanBerth): Stretch {
  const { track, atM, direction } = headingOf(berth);
  const reachM = lengthOfM(berth.platform) / 2 + PAST_PLATFORM_M;
  return { track, fromM: atM - direction * reachM, toM: atM + direction * reachM };
}

function stretchesOf(course: PatternCourse, stops: StopBook): Stretch[] {
  const turns = course.berths.filter((_, stop) => reversesAt(course, stop));
  const stands = [course.berths[0]!, course.berths.at(-1)!, ...turns, ...turns.map(reversedBerth)];
  return [
    ...course.runs.flat(),
    ...stands.filter(({ platform }) => !stops.isSiding(platform)).map(around),
  ];
}

export function signalsXml(
  { layout, rails }: LaidRailway,
  trains: LineTrains,
  stops: StopBook,
  courses: readonly PatternCourse[],
  days: Iterable<readonly Journey[]>,
): string | undefined {
  const signalled = signalledTracks(layout, trains);
  if (signalled.size === 0) return undefined;
  const traffic = new Traffic(courses.flatMap((course) => stretchesOf(course, stops)));
  const headwaysS = headwaysOnS(days);
  const closestS = Math.min(...headwaysS.values());
  const side = layout.keeps;
  const lined = [...rails].filter(([name, { track }]) =>
    signalled.has(name) && track.use === "running"
  );
  const blocks = lined.flatMap(([rail, laid]) =>
    ([1, -1] as const).flatMap((direction) => {
      const { lengthM } = laid.track.line;
      const blockM = (headwaysS.get(rail) ?? closestS) * BLOCK_M.perSecondOfHeadway;
      const every = BLOCK_M.step *
        Math.round(clamp(blockM, BLOCK_M.least, BLOCK_M.most) / BLOCK_M.step);
      return mergedSpans(traffic.spansOn(rail, direction), SHORTEST_M)
        .filter(({ fromM, toM }) => Math.min(toM, lengthM) - Math.max(0, fromM) >= SHORTEST_M)
        .map(({ fromM, toM }) =>
          tag("signals", {
            rail,
            from: fromM > PAST_PLATFORM_M ? Math.floor(laid.railM(fromM)) : undefined,
            to: toM < lengthM - PAST_PLATFORM_M ? Math.floor(laid.railM(toM)) : undefined,
            direction: directionAttribute(direction),
            side,
            every,
          })
        );
    })
  );
  const leaving = courses.map(({ berths }) => berths[0]!).filter(({ platform }) =>
    stops.isSiding(platform) && signalled.has(platform.track)
  );
  const starters = leaving.map(({ platform: { track: rail, fromM, toM }, direction }) =>
    tag("signal", {
      rail,
      at: rails.get(rail)!.railM(direction > 0 ? toM + STARTER_M : fromM - STARTER_M),
      direction: directionAttribute(direction),
      side,
    })
  );
  return mapFile([...blocks, "", ...new Set(starters)]);
}
