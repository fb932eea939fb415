import { leastRadiusM } from "../../layout/speed_limits.ts";
import type { Brief } from "../../survey/brief.ts";
import type { Trip, TripPattern } from "../../survey/survey.ts";
import { PathGuesser } from "./guess_path.ts";
import { placeHalts, type Walk } from "./halts.ts";
import { endJoiner } from "./join_ends.ts";
import { legsOf, type PatternLeg } from "./legs.ts";
import { platformLengthsM } from "./platform_lengths.ts";
import { Spines } from "./spines.ts";
import { traceLeg } from "./trace_leg.ts";

function withGuesses(legs: readonly PatternLeg[]): readonly PatternLeg[] {
  if (!legs.some(({ isGuessed }) => isGuessed)) return legs;
  const guesser = new PathGuesser(legs);
  return legs.map((given) => {
    const leg = given.isGuessed ? guesser.guess(given) : given;
    guesser.learn(leg);
    return leg;
  });
}

/** Gathers the patterns' paths into corridors. Gives each leg's way along them, the busiest first. */
export function tracePatterns(
  brief: Brief,
  patterns: readonly TripPattern[],
  trips: ReadonlyMap<TripPattern, readonly Trip[]>,
): Walk[] {
  const callsOf = ({ pattern, stops }: PatternLeg): number =>
    stops.length * (trips.get(pattern)?.length ?? 1);
  const platformsM = platformLengthsM(brief, patterns);
  const given = patterns.flatMap((pattern) =>
    legsOf(pattern, leastRadiusM(pattern.line.mode, brief.choices), platformsM.get(pattern.line)!)
  );
  // Shapes come before guesses, railways before the trams that can take their curves, and stopping
  // trains before those whose way past stations is guessed.
  const legs = withGuesses(
    given.sort((a, b) =>
      Number(a.isGuessed) - Number(b.isGuessed) ||
      b.standard.branchRadiusM - a.standard.branchRadiusM ||
      (a.isGuessed ? b.stops.length - a.stops.length : 0) ||
      callsOf(b) - callsOf(a)
    ),
  );
  const spines = new Spines();
  const traced = legs.map(endJoiner(legs)).map((leg) => ({
    leg,
    footsteps: traceLeg(leg, spines),
  }));
  return placeHalts(traced).sort((a, b) => callsOf(b.leg) - callsOf(a.leg));
}
