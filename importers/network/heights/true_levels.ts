/** Where each track has come to lie: under cover, on the ground, or on a structure. */
import type { Level } from "../../../packs/mod.ts";
import { commonest, runsOf } from "../maths/runs.ts";
import type { LevelSpan } from "../railway/laid_railway.ts";
import {
  heightAtM,
  type Peg,
  pegAt,
  type PeggedPlace,
  type PeggedTrack,
  pegIndex,
} from "./pegs.ts";
import { type Flyover, upperAndLower } from "./settle_encounters.ts";

/** How far from the ground a track is in a tunnel or on a viaduct: if it was meant to be, and in any case. */
const TUNNEL_M = { meant: -5, anyway: -11 };
const ELEVATED_M = { meant: 2, anyway: 8 };
/** The least length of a level, unless another track passes there. */
const SHORTEST_M = { tunnel: 60, surface: 50, elevated: 30 };
/** A bridge or a tunnel reaches this far past the track that it crosses. */
const PAST_CROSSING_M = 15;

function levelBy(overM: number, { level }: Peg): Level {
  if (overM < (level === "tunnel" ? TUNNEL_M.meant : TUNNEL_M.anyway)) return "tunnel";
  return overM > (level === "elevated" ? ELEVATED_M.meant : ELEVATED_M.anyway)
    ? "elevated"
    : "surface";
}

function steadyLevels(on: PeggedTrack, controlsM: Float64Array): Level[] {
  const levels = on.pegs.map((peg) =>
    levelBy(heightAtM({ on, atM: peg.atM }, controlsM) - peg.groundM, peg)
  );
  const runs = runsOf(levels);
  runs.forEach(({ first, end, value }, order) => {
    const before = levels[first - 1];
    const isBetweenLikes = before !== undefined && before === runs[order + 1]?.value;
    if (isBetweenLikes && (end - first) * on.stepM < SHORTEST_M[value]) {
      levels.fill(before, first, end);
    }
  });
  return levels;
}

/** For each peg. */
export function trueLevels(
  tracks: Iterable<PeggedTrack>,
  flyovers: readonly Flyover[],
  controlsM: Float64Array,
): Map<PeggedTrack, Level[]> {
  const levels = new Map([...tracks].map((on) => [on, steadyLevels(on, controlsM)]));
  const fillAround = ({ on, atM }: PeggedPlace, level: Level): void => {
    const [first, last] = [-1, 1].map((way) => pegIndex({ on, atM: atM + way * PAST_CROSSING_M }));
    levels.get(on)!.fill(level, first, last! + 1);
  };
  for (const { overlap, isOwnUpper } of flyovers) {
    for (const pairing of [...overlap.pairings, ...overlap.approaches]) {
      const [upper, lower] = upperAndLower(pairing, isOwnUpper);
      const isBuried = heightAtM(lower, controlsM) - pegAt(lower).groundM < TUNNEL_M.meant;
      if (isBuried) fillAround(lower, "tunnel");
      else fillAround(upper, "elevated");
    }
  }
  for (const [{ pegs }, own] of levels) {
    for (const { first, end, value } of runsOf(pegs.map(({ platform }) => platform))) {
      if (value) own.fill(commonest(own.slice(first, end)), first, end);
    }
  }
  return levels;
}

export function levelSpans({ stepM, track }: PeggedTrack, levels: readonly Level[]): LevelSpan[] {
  return runsOf(levels).map(({ first, end, value }) => ({
    fromM: Math.max(0, (first - 0.5) * stepM),
    toM: Math.min(track.line.lengthM, (end - 0.5) * stepM),
    level: value,
  }));
}
