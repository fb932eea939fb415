/**
 * Makes a railway, track by track, of patterns whose paths are only a feed's shapes. The paths are
 * gathered into corridors (trace/); each corridor gets as many tracks as its trains need, in an order
 * that seldom crosses (lanes/); and those are moved apart and eased into each other (spacing/).
 */
import type { Layout } from "../layout/layout.ts";
import { leastRadiusM } from "../layout/speed_limits.ts";
import type { Brief } from "../survey/brief.ts";
import type { Line, Trip, TripPattern } from "../survey/survey.ts";
import { DrawnTracks } from "./draw_tracks.ts";
import { chainStrands } from "./lanes/chain_strands.ts";
import { LaneChooser } from "./lanes/choose_lanes.ts";
import { kinshipOf } from "./lanes/kinship.ts";
import { LaneMaker } from "./lanes/lane.ts";
import { leadSwitches } from "./lanes/lead_switches.ts";
import { orderLanes } from "./lanes/order_lanes.ts";
import { sidePlatforms } from "./lanes/side_platforms.ts";
import { CourseMaker } from "./make_courses.ts";
import { spaceLanes } from "./spacing/space_lanes.ts";
import type { Footstep } from "./trace/follow_spines.ts";
import { placeHalts, type Walk } from "./trace/halts.ts";
import { followingKnown, type Leg, legsOf } from "./trace/legs.ts";
import { platformLengthsM } from "./trace/platform_lengths.ts";
import { Spines } from "./trace/spines.ts";
import { traceLeg } from "./trace/trace_leg.ts";

type Trips = ReadonlyMap<TripPattern, readonly Trip[]>;

function traffic({ pattern, stops }: Leg, trips: Trips): number {
  return stops.length * (trips.get(pattern)?.length ?? 1);
}

/** Shapes come before guesses, and railways before the trams that can follow their curves. */
function walksOf(
  brief: Brief,
  patterns: readonly TripPattern[],
  trips: Trips,
  platformsM: ReadonlyMap<Line, number>,
): Walk[] {
  const legs = patterns.flatMap(legsOf).sort((a, b) =>
    Number(a.pattern.isGuessed) - Number(b.pattern.isGuessed) ||
    b.standard.branchRadiusM - a.standard.branchRadiusM ||
    (a.pattern.isGuessed ? b.stops.length - a.stops.length : 0) ||
    traffic(b, trips) - traffic(a, trips)
  );
  const spines = new Spines();
  const traced = new Map<Leg, Footstep[]>();
  for (const given of legs) {
    const leg = given.pattern.isGuessed ? followingKnown(given, [...traced.keys()]) : given;
    const radiusM = leastRadiusM(leg.line.mode, brief.choices);
    const platformM = platformsM.get(leg.line)!;
    traced.set(leg, traceLeg(leg, { spines, leastRadiusM: radiusM, platformM }));
  }
  return placeHalts(traced, platformsM);
}

export function layCorridors(brief: Brief, patterns: readonly TripPattern[]): Layout {
  const { survey, choices, kit } = brief;
  const trips = Map.groupBy(survey.timetable?.trips ?? [], ({ pattern }) => pattern);
  const walks = walksOf(brief, patterns, trips, platformLengthsM(brief, patterns));
  const keeps = choices.keep ?? "right";

  const isKin = kinshipOf(walks);
  const maker = new LaneMaker();
  const chooser = new LaneChooser(walks, maker, isKin, survey.timetable);
  const runs = walks.sort((a, b) => traffic(b.leg, trips) - traffic(a.leg, trips))
    .map((walk) => chooser.choose(walk, trips.get(walk.leg.pattern) ?? []));
  const strands = chainStrands(leadSwitches(runs, keeps, maker));
  const order = orderLanes(strands, keeps, isKin);
  sidePlatforms(runs, order, keeps, kit.islandSpacing, isKin);
  spaceLanes(strands, order, kit.trackSpacing);

  const drawn = new DrawnTracks(strands, []);
  const laid = new CourseMaker(drawn);
  const courses = laid.courses(runs);
  return { tracks: drawn.tracks, platforms: laid.platforms, courses, keeps };
}
