import { leastRadiusM } from "../../layout/speed_limits.ts";
import type { Brief } from "../../survey/brief.ts";
import type { Trip, TripPattern } from "../../survey/survey.ts";
import { PathGuesser } from "./guess_path.ts";
import { placeHalts, type Walk } from "./halts.ts";
import { type Leg, legsOf } from "./legs.ts";
import { platformLengthsM } from "./platform_lengths.ts";
import { type Footstep, Spines } from "./spines.ts";
import { traceLeg } from "./trace_leg.ts";

/** Gathers the patterns' paths into corridors. Gives each leg's way along them, the busiest first. */
export function tracePatterns(
  brief: Brief,
  patterns: readonly TripPattern[],
  trips: ReadonlyMap<TripPattern, readonly Trip[]>,
): Walk[] {
  const callsOf = ({ pattern, stops }: Leg): number =>
    stops.length * (trips.get(pattern)?.length ?? 1);
  // Shapes come before guesses, stopping trains before those that can follow them past stations,
  // and railways before the trams that can take their curves.
  const legs = patterns.flatMap((pattern) =>
    legsOf(pattern, leastRadiusM(pattern.line.mode, brief.choices))
  ).sort((a, b) =>
    Number(a.pattern.isGuessed) - Number(b.pattern.isGuessed) ||
    b.standard.branchRadiusM - a.standard.branchRadiusM ||
    (a.pattern.isGuessed ? b.stops.length - a.stops.length : 0) ||
    callsOf(b) - callsOf(a)
  );
  const platformsM = platformLengthsM(brief, patterns);
  const guesser = legs.some(({ pattern }) => pattern.isGuessed) ? new PathGuesser(legs) : undefined;
  const spines = new Spines();
  const traced = new Map<Leg, Footstep[]>();
  for (const given of legs) {
    const platformM = platformsM.get(given.line)!;
    const leg = given.pattern.isGuessed ? guesser!.guess(given, platformM) : given;
    guesser?.learn(leg);
    traced.set(leg, traceLeg(leg, { spines, platformM }));
  }
  return placeHalts(traced, platformsM).sort((a, b) => callsOf(b.leg) - callsOf(a.leg));
}
