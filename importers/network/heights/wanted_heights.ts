/** What each peg's level means in metres, before any other track is thought of. */
import { clamp, lerp } from "../../../geometry/mod.ts";
import type { Level } from "../../../packs/mod.ts";
import { type EqualRun, runsOf } from "../maths/runs.ts";
import { OVER_GROUND_M } from "./grading.ts";
import type { Peg, PeggedTrack } from "./pegs.ts";

export interface WantedHeight {
  readonly heightM: number;
  /** How much it matters, where 1 is a track on the ground. */
  readonly weight: number;
  /** What it takes to be in a tunnel, or on a viaduct. */
  readonly mostM?: number;
  readonly leastM?: number;
}

/** Anything shorter is a road overhead or a culvert, for which the track does not leave the ground. */
const SHORTEST_M = { tunnel: 100, elevated: 40, surface: 0 };
const SHORTEST_RETURN_M = 400;
/** A tunnel this short goes straight through a hill, and a bridge straight over a valley. */
const LONGEST_STRAIGHT_M = 2500;
const WEIGHT = { street: 100, surface: 1, station: 4, hidden: 0.03, hiddenStation: 0.5 };
/** How far from the ground a structure is at its mapped end, and how fast it then leaves it. */
const AT_END_M = { tunnel: 6, elevated: 2.5 };
const LEAVING_GRADIENT = 0.025;
/** The same where a bridge meets a tunnel, which is at the side of a valley. */
const HILLSIDE_M = { tunnel: 3, elevated: -7 };
const HILLSIDE_GRADIENT = 0.06;

function shapingLevels({ pegs, stepM }: PeggedTrack): Level[] {
  const levels = pegs.map(({ level }) => level);
  for (const { first, end, value } of runsOf(levels).slice(1, -1)) {
    const isShort = (end - first) * stepM < SHORTEST_M[value];
    if (isShort && !pegs[first]!.platform) levels.fill("surface", first, end);
  }
  return levels;
}

function onGround({ groundM, isStreet, platform }: Peg, between: Level | undefined): WantedHeight {
  if (isStreet) return { heightM: groundM + OVER_GROUND_M.street, weight: WEIGHT.street };
  if (between) {
    const overM = between === "tunnel" ? OVER_GROUND_M.cutting : OVER_GROUND_M.bank;
    return { heightM: groundM + overM, weight: WEIGHT.hiddenStation };
  }
  return {
    heightM: groundM + OVER_GROUND_M.surface,
    weight: platform ? WEIGHT.station : WEIGHT.surface,
  };
}

function offGround(
  { pegs, stepM }: PeggedTrack,
  { first, end }: EqualRun<Level>,
  level: "tunnel" | "elevated",
  index: number,
): WantedHeight {
  const { groundM, layer, platform, source, isStreet } = pegs[index]!;
  const sign = level === "tunnel" ? -1 : 1;
  const layersM = OVER_GROUND_M[level];
  const fullM = Math.abs(layersM[clamp(Math.round(sign * layer) - 1, 0, layersM.length - 1)]!);
  const reachedM = Math.min(...[first - 1, end].map((outside) => {
    const insideM = (Math.abs(outside - index) - 1) * stepM;
    if (!pegs[outside]) return Infinity;
    if (source !== "data") return LEAVING_GRADIENT * insideM;
    const isHillside = pegs[outside].level !== "surface";
    const startM = isHillside ? HILLSIDE_M[level] : AT_END_M[level];
    return startM + insideM * (isHillside ? HILLSIDE_GRADIENT : LEAVING_GRADIENT);
  }));
  const endM = (outside: number): number =>
    pegs[outside]!.groundM + (pegs[outside]!.level === "tunnel" ? OVER_GROUND_M.leastTunnel : 0);

  const isStraight = first > 0 && end < pegs.length && (end - first) * stepM < LONGEST_STRAIGHT_M;
  const chordM = isStraight
    ? lerp(endM(first - 1), endM(end), (index - first + 1) / (end - first + 1))
    : groundM;
  const baseM = sign * Math.max(sign * groundM, sign * chordM);
  // The road that a tram shares is drawn on the ground, and spans only what dips under it.
  if (isStreet) return { heightM: baseM + OVER_GROUND_M.street, weight: WEIGHT.station };
  const ownM = groundM + sign * Math.min(fullM, reachedM);
  const heightM = sign * Math.max(sign * ownM, sign * baseM);
  const weight = platform ? WEIGHT.hiddenStation : WEIGHT.hidden;
  if (level === "elevated") {
    return {
      heightM,
      weight,
      leastM: groundM + Math.min(OVER_GROUND_M.leastElevated, platform ? Infinity : reachedM),
    };
  }
  const coverM = platform
    ? Math.max(OVER_GROUND_M.leastStationTunnel, Math.min(OVER_GROUND_M.leastTunnel, -reachedM))
    : Math.max(OVER_GROUND_M.leastTunnel, -reachedM);
  return { heightM, weight, mostM: groundM + coverM };
}

export function wantedHeights(pegged: PeggedTrack): WantedHeight[] {
  const runs = runsOf(shapingLevels(pegged));
  return runs.flatMap((run, order) => {
    const { first, end, value } = run;
    const before = runs[order - 1]?.value;
    const isBrief = (end - first) * pegged.stepM < SHORTEST_RETURN_M;
    const between = isBrief && before === runs[order + 1]?.value ? before : undefined;
    return pegged.pegs.slice(first, end).map((peg, step) =>
      value === "surface" ? onGround(peg, between) : offGround(pegged, run, value, first + step)
    );
  });
}
