/**
 * Makes a railway, track by track, of patterns whose paths are only a feed's shapes. The paths are
 * gathered into corridors (trace/); each corridor gets as many tracks as its trains need, in an order
 * that seldom crosses (lanes/); and those are moved apart and eased into each other (spacing/).
 */
import type { PlanTrack, TrackPlan } from "../layout/layout.ts";
import { TrackFinder } from "../layout/track_finder.ts";
import type { Brief } from "../survey/brief.ts";
import type { TripPattern } from "../survey/survey.ts";
import { DrawnTracks } from "./draw_tracks.ts";
import { LaneChooser } from "./lanes/choose_lanes.ts";
import { kinshipOf } from "./lanes/kinship.ts";
import { LaneMaker } from "./lanes/lane.ts";
import { leadSwitches } from "./lanes/lead_switches.ts";
import { orderLanes } from "./lanes/order_lanes.ts";
import { sidePlatforms } from "./lanes/side_platforms.ts";
import { CourseMaker } from "./make_courses.ts";
import { measureFit, noteGuesses, noteSide } from "./report_corridors.ts";
import { spaceLanes } from "./spacing/space_lanes.ts";
import { streetPosts } from "./street_posts.ts";
import { sideKept } from "./trace/side_kept.ts";
import { tracePatterns } from "./trace/trace_patterns.ts";

/** It keeps clear of the `others`, and of their names, but does not hold them. */
export function layCorridors(
  brief: Brief,
  patterns: readonly TripPattern[],
  others: readonly PlanTrack[] = [],
): TrackPlan {
  const { survey, choices, kit, notes } = brief;
  const trips = Map.groupBy(survey.timetable?.trips ?? [], ({ pattern }) => pattern);
  const walks = tracePatterns(brief, patterns, trips);
  const known = choices.keep ?? sideKept(walks);
  const keeps = known ?? "right";
  if (!choices.keep) noteSide(keeps, known !== undefined, notes);

  const isKin = kinshipOf(walks);
  const maker = new LaneMaker();
  const chooser = new LaneChooser(walks, maker, isKin, survey.timetable);
  const runs = walks.map((walk) => chooser.choose(walk, trips.get(walk.leg.pattern) ?? []));
  const strands = leadSwitches(runs, keeps, maker);
  const order = orderLanes(strands, keeps, isKin);
  sidePlatforms(runs, order, keeps, kit.islandSpacing, isKin);
  spaceLanes(
    strands,
    order,
    kit.trackSpacing,
    others.length > 0 ? new TrackFinder(others) : undefined,
  );

  const streets = streetPosts(choices.level && choices.level !== "surface" ? [] : walks, trips);
  const drawn = new DrawnTracks(
    strands,
    streets,
    others.map(({ name }) => name),
    brief.fitting?.gaugeM,
  );
  const laid = new CourseMaker(drawn);
  const courses = laid.courses(runs);
  const fit = measureFit(runs, notes);
  const layout = { tracks: drawn.tracks, platforms: laid.platforms, courses, keeps, fit };
  noteGuesses(runs, chooser.reliefLanes, layout, notes);
  return layout;
}
