/** Where each track has come to lie: under cover, on the ground, or on a structure. */
import type { Level } from "../../../packs/mod.ts";
import type { PlanPlatform } from "../layout/layout.ts";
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
import { type Settlement, upperAndLower } from "./settle_encounters.ts";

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

/** A short stretch of one of these levels takes that of its neighbours, if they agree. */
function fillShort({ stepM }: PeggedTrack, levels: Level[], filled: readonly Level[]): void {
  for (const { first, end, value } of runsOf(levels).slice(1, -1)) {
    const isShort = filled.includes(value) && (end - first) * stepM < SHORTEST_M[value];
    if (isShort && levels[first - 1] === levels[end]) levels.fill(levels[end]!, first, end);
  }
}

function steadyLevels(on: PeggedTrack, controlsM: Float64Array): Level[] {
  const levels = on.pegs.map((peg) =>
    levelBy(heightAtM({ on, atM: peg.atM }, controlsM) - peg.groundM, peg)
  );
  fillShort(on, levels, ["surface", "tunnel", "elevated"]);
  return levels;
}

/** A platform has one level: the one that a crossing needs, or else that of most of it. */
function levelPlatforms(
  { pegs }: PeggedTrack,
  levels: Level[],
  needed: ReadonlyMap<PlanPlatform | undefined, Level>,
): void {
  for (const { first, end, value } of runsOf(pegs.map(({ platform }) => platform))) {
    if (value) levels.fill(needed.get(value) ?? commonest(levels.slice(first, end)), first, end);
  }
}

/** For each peg. */
export function trueLevels(
  tracks: Iterable<PeggedTrack>,
  { flyovers, besides }: Settlement,
  controlsM: Float64Array,
): Map<PeggedTrack, Level[]> {
  const levels = new Map([...tracks].map((on) => [on, steadyLevels(on, controlsM)]));
  const needed = new Map<PlanPlatform | undefined, Level>();
  const fillAround = ({ on, atM }: PeggedPlace, level: Level): void => {
    const [first, last] = [-1, 1].map((way) => pegIndex({ on, atM: atM + way * PAST_CROSSING_M }));
    levels.get(on)!.fill(level, first, last! + 1);
    for (const { platform } of on.pegs.slice(first, last! + 1)) needed.set(platform, level);
  };
  for (const { overlap, isOwnUpper } of flyovers) {
    for (const pairing of [...overlap.pairings, ...overlap.approaches]) {
      const [upper, lower] = upperAndLower(pairing, isOwnUpper);
      const isBuried = heightAtM(lower, controlsM) - pegAt(lower).groundM < TUNNEL_M.meant;
      if (isBuried) fillAround(lower, "tunnel");
      else fillAround(upper, "elevated");
    }
  }
  for (const [on, own] of levels) levelPlatforms(on, own, needed);

  // A track shares the tunnel or the viaduct of one that is beside it.
  const levelAt = (place: PeggedPlace): Level => levels.get(place.on)![pegIndex(place)]!;
  const shares = besides.flatMap(({ own, other }) => [[own, other], [other, own]] as const)
    .filter(([taker, giver]) => levelAt(taker) === "surface" && levelAt(giver) !== "surface")
    .filter(([taker]) => !pegAt(taker).isStreet)
    .map(([taker, giver]) => ({ taker, level: levelAt(giver) }));
  for (const { taker, level } of shares) levels.get(taker.on)![pegIndex(taker)] = level;
  for (const [on, own] of levels) {
    levelPlatforms(on, own, needed);
    fillShort(on, own, ["surface"]);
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
