import { median } from "../maths/statistics.ts";
import type { Mode, Trip, TripPattern } from "../survey/survey.ts";
import type { Walk } from "./trace/halts.ts";
import { type Post, POST_M } from "./trace/spines.ts";

/** Stops further apart than this have a line of their own between them. */
const LONGEST_STREET_M: Readonly<Partial<Record<Mode, number>>> = {
  "tram": 1000,
  "light-rail": 550,
};
/** So have those that are timed faster than this, even with half a minute added for rounding. */
const FASTEST_STREET_MPS = 6.5;
const ROUNDING_S = 30;

/** Where trams and light rail are taken to run in a street. */
export function streetPosts(
  walks: readonly Walk[],
  trips: ReadonlyMap<TripPattern, readonly Trip[]>,
): Set<Post> {
  const posts = new Set<Post>();
  for (const { leg, footsteps, calls } of walks) {
    for (const [hop, to] of calls.slice(1).entries()) {
      const from = calls[hop]!;
      const stop = leg.firstStop + hop;
      const lengthM = (to.index - from.index) * POST_M;
      if (lengthM > (LONGEST_STREET_M[leg.line.mode] ?? 0)) continue;
      const timesS = trips.get(leg.pattern)?.map((it) =>
        it.arrivalsS[stop + 1]! - it.arrivalsS[stop]!
      );
      if (timesS && lengthM > FASTEST_STREET_MPS * (median(timesS) + ROUNDING_S)) continue;
      const beyond = Math.ceil(leg.platformM / POST_M);
      const first = hop === 0 ? 0 : Math.max(0, from.index - beyond);
      const end = to === calls.at(-1) ? footsteps.length : to.index + beyond;
      for (const { step } of footsteps.slice(first, end)) posts.add(step.post);
    }
  }
  return posts;
}
