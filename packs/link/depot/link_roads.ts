/** Finds where trains may stand in a depot: on the roads that it lays, and on sidings laid by hand. */
import { locationOf, type Problems, quoted } from "../../diagnostics/problems.ts";
import { msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import type { TrackIndex } from "../../space/track_index.ts";
import type { Road } from "../../world/depot.ts";
import { railLabel, type RailPlace, type RailStretch } from "../../world/track.ts";
import type { RailPlaces } from "../track/rail_places.ts";
import type { Yard } from "./draw_yard.ts";
import { findFouling } from "./find_fouling.ts";

export interface RoadContext {
  readonly index: TrackIndex;
  readonly places: RailPlaces;
  /** The author's own. */
  readonly buffers: readonly RailPlace[];
  readonly problems: Problems;
}

/** Between a train and the start of its road, where its signal is; and between it and the far end. */
const BEHIND_TRAIN_M = 8;
const BEYOND_TRAIN_M = 6;
const SAMPLE_M = 2;
/** A longer siding is sampled more thinly. */
const MOST_SAMPLES = 2000;

function othersAt(index: TrackIndex, { rail, atM }: RailPlace): RailPlace[] {
  return findFouling(index, index.track.rails[rail]!, atM).filter((other) => other.rail !== rail);
}

/** Places along a stretch, none at its very ends, where it may join other rails. */
function samplesOf({ rail, fromM, toM }: RailStretch): RailPlace[] {
  const count = Math.min(MOST_SAMPLES, Math.ceil((toM - fromM) / SAMPLE_M));
  return Array.from({ length: count }, (_, index) => ({
    rail,
    atM: fromM + ((toM - fromM) * (index + 0.5)) / count,
  }));
}

/** The longest part of a stretch that is clear of other rails and has no buffer in it. */
function clearPartOf(whole: RailStretch, { index, buffers }: RoadContext): RailStretch {
  const obstaclesM = [
    ...samplesOf(whole).filter((at) => othersAt(index, at).length > 0),
    ...buffers,
  ]
    .filter(({ rail, atM }) => rail === whole.rail && atM > whole.fromM && atM < whole.toM)
    .map(({ atM }) => atM);
  const endsM = [whole.fromM, ...obstaclesM.sort((a, b) => a - b), whole.toM];
  return endsM.slice(1).map((toM, before) => ({ ...whole, fromM: endsM[before]!, toM }))
    .reduce((longest, part) =>
      part.toM - part.fromM > longest.toM - longest.fromM ? part : longest
    );
}

function roadOn(whole: RailStretch, direction: Road["direction"], number: number): Road {
  const isForward = direction === "forward";
  return {
    name: String(number),
    rail: whole.rail,
    fromM: whole.fromM + (isForward ? BEHIND_TRAIN_M : BEYOND_TRAIN_M),
    toM: whole.toM - (isForward ? BEYOND_TRAIN_M : BEHIND_TRAIN_M),
    direction,
  };
}

function laidRoads({ written, roads }: Yard, { index, places, problems }: RoadContext): Road[] {
  const stretches = roads.map(({ name }) =>
    places.stretch({ ...locationOf(written), rail: name })!
  );
  for (const [number, stretch] of stretches.entries()) {
    const [other] = samplesOf(stretch).flatMap((at) => othersAt(index, at));
    if (!other) continue;
    problems.error(
      written,
      msg(
        "Road {road} of this depot runs into the rail {rail} at {at:0} m: move the depot, or give it another side or an angle",
        { road: number + 1, rail: quoted(railLabel(index.track.rails, other.rail)), at: other.atM },
      ),
    );
    break;
  }
  return stretches.map((stretch, number) => roadOn(stretch, "forward", number + 1));
}

/** Those of its yard come first. */
export function linkRoads(
  written: Element<"depot">,
  yard: Yard | undefined,
  context: RoadContext,
): Road[] {
  const roads = yard ? laidRoads(yard, context) : [];
  for (const siding of written.sidings) {
    const stretch = context.places.stretch(siding);
    if (!stretch) continue;
    const road = roadOn(clearPartOf(stretch, context), siding.direction, roads.length + 1);
    if (road.toM > road.fromM) roads.push(road);
    else {
      const message = msg(
        "No train can stand on this <road>: too little of it is clear of other rails",
      );
      context.problems.error(siding, message, "rail");
    }
  }
  return roads;
}
