/** A *halt* is where a station lies on a spine. Every track that calls there has its platform abreast. */
import { apartM, turnRad } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { StationSite } from "../../survey/survey.ts";
import type { PatternLeg } from "./legs.ts";
import { type Footstep, opposite, type Post, POST_M, postsIn, type Step } from "./spines.ts";

export interface SpineHalt {
  readonly site: StationSite;
  readonly post: Post;
  lengthM: number;
}

export interface HaltCall {
  readonly halt: SpineHalt;
  /** Among the walk's footsteps. */
  readonly index: number;
}

/** A leg on the spines, from beyond its first platform to beyond its last. */
export interface Walk {
  readonly leg: PatternLeg;
  readonly footsteps: readonly Footstep[];
  readonly calls: readonly HaltCall[];
}

/** Track beyond the last platform. */
const OVERRUN_M = 30;
const RUN_ON_POSTS = 30;
/** Between the platforms of two stations. */
const LEAST_GAP_M = 10;
/** A stop within this share of a platform's length from its station stands for the station's place. */
const OWN_SITE = 0.6;
const LEAST_LENGTH_M = 20;
/** Halts are at least this many posts apart. */
const LEAST_POSTS = 3;
/** What a platform avoids, in posts that it would slide for: a fork, and a radian of curve. */
const FORK_COST = 100;
const CURVE_COST = 12;

type Ways = Map<Step, Set<Step>>;

/** The steps that legs take after each step, whichever way they run. */
function waysOf(traced: Iterable<readonly Footstep[]>): Ways {
  const ways: Ways = new Map();
  const add = (from: Step, to: Step): void => {
    ways.set(from, (ways.get(from) ?? new Set<Step>()).add(to));
  };
  for (const footsteps of traced) {
    for (let index = 1; index < footsteps.length; index++) {
      const from = footsteps[index - 1]!.step;
      const to = footsteps[index]!.step;
      if (ways.get(from)?.has(to)) continue;
      add(from, to);
      add(opposite(to), opposite(from));
    }
  }
  return ways;
}

function stepsBeyond(last: Step, ways: Ways): Step[] {
  const steps = [last];
  while (steps.length <= RUN_ON_POSTS) {
    const [next] = ways.get(steps.at(-1)!) ?? steps.at(-1)!.onward;
    if (!next) break;
    steps.push(next);
  }
  return steps.slice(1);
}

/** From its first stop to its last, and then on along the track that other legs take. */
function withRunOns(footsteps: readonly Footstep[], ways: Ways): Footstep[] {
  const first = footsteps[0]!;
  const last = footsteps.at(-1)!;
  const before = stepsBeyond(opposite(first.step), ways)
    .map((step, index) => ({ step: opposite(step), atM: first.atM - (index + 1) * POST_M }));
  const after = stepsBeyond(last.step, ways)
    .map((step, index) => ({ step, atM: last.atM + (index + 1) * POST_M }));
  return [...before.reverse(), ...footsteps, ...after];
}

function betweenStops(
  { stops, endM }: PatternLeg,
  footsteps: readonly Footstep[],
): readonly Footstep[] {
  const fromM = stops[0]!.atM - POST_M;
  const toM = endM + POST_M;
  const first = footsteps.findIndex(({ atM }) => atM >= fromM);
  const last = footsteps.findLastIndex(({ atM }) => atM <= toM);
  return first >= 0 && last >= first ? footsteps.slice(first, last + 1) : footsteps;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

function awkwardness(footsteps: readonly Footstep[], at: number, half: number, ways: Ways): number {
  let cost = 0;
  for (const index of range(at - half, at + half)) {
    const step = footsteps[index]?.step;
    const next = footsteps[index + 1]?.step;
    if (!step || !next) cost += FORK_COST;
    else if (step.post.steps.some((way) => (ways.get(way)?.size ?? 0) > 1)) cost += FORK_COST;
    else cost += CURVE_COST * Math.abs(turnRad(step.headingRad, next.headingRad));
  }
  return cost;
}

function callsOf(
  leg: PatternLeg,
  footsteps: readonly Footstep[],
  ways: Ways,
  halts: Map<Post, SpineHalt[]>,
): HaltCall[] {
  const lengthM = leg.platformM;
  const half = postsIn(lengthM / 2) + 1;
  const calls: HaltCall[] = [];
  let passed = 0;
  for (const [stop, { site, atM }] of leg.stops.entries()) {
    while (passed < footsteps.length - 1 && footsteps[passed]!.atM < atM) passed++;
    const most = footsteps.length - 1 - (leg.stops.length - 1 - stop);
    const least = Math.min(most, (calls.at(-1)?.index ?? -LEAST_POSTS) + LEAST_POSTS);
    const around = (middle: number, reach: number): number[] => {
      const inside = Math.min(most, Math.max(least, middle));
      return range(Math.max(least, inside - reach), Math.min(most, inside + reach));
    };
    const postAt = (index: number): Post => footsteps[index]!.step.post;
    const haltAt = (index: number): SpineHalt | undefined =>
      halts.get(postAt(index))?.find((halt) => halt.site === site);
    // Some feeds put each direction's stop at one end of the platform.
    const own = leg.path.at(atM);
    const place = !leg.standard.isTramway && apartM(own, site) < lengthM * OWN_SITE ? site : own;
    const nearest = minBy(around(passed, half), (index) => apartM(postAt(index).point, place))!;
    const slide = postsIn(leg.standard.slideM);
    const index = minBy(around(nearest, 2 * half).filter(haltAt), (index) =>
      Math.abs(index - nearest)) ??
      minBy(
        around(nearest, slide),
        (index) => Math.abs(index - nearest) + awkwardness(footsteps, index, half, ways),
      )!;
    const post = postAt(index);
    if (!haltAt(index)) halts.set(post, [...halts.get(post) ?? [], { site, post, lengthM }]);
    const halt = haltAt(index)!;
    halt.lengthM = Math.max(halt.lengthM, lengthM);
    calls.push({ halt, index });
  }
  return calls;
}

/** Platforms shorten where stations are close. After a reversal, a crossover lies between them. */
function shorten({ leg, calls }: Walk): void {
  for (const [stop, to] of calls.slice(1).entries()) {
    const from = calls[stop]!;
    const crossoverM = stop === 0 && leg.firstStop > 0 ? leg.standard.turnoutM + OVERRUN_M : 0;
    const gapM = (to.index - from.index) * POST_M;
    const roomM = Math.max(LEAST_LENGTH_M, gapM - LEAST_GAP_M - crossoverM);
    for (const { halt } of [from, to]) halt.lengthM = Math.min(halt.lengthM, roomM);
  }
}

function trimmed({ leg, footsteps, calls }: Walk): Walk {
  const beyond = ({ halt }: HaltCall): number => postsIn(halt.lengthM / 2 + OVERRUN_M);
  const first = Math.max(0, calls[0]!.index - beyond(calls[0]!));
  const last = footsteps.findLastIndex(({ atM }) => atM <= leg.endM);
  return {
    leg,
    footsteps: footsteps.slice(
      first,
      Math.max(last, calls.at(-1)!.index + beyond(calls.at(-1)!)) + 1,
    ),
    calls: calls.map(({ halt, index }) => ({ halt, index: index - first })),
  };
}

export function placeHalts(traced: readonly Omit<Walk, "calls">[]): Walk[] {
  const bare = traced.map(({ leg, footsteps }) => ({ leg, steps: betweenStops(leg, footsteps) }));
  const ways = waysOf(bare.map(({ steps }) => steps));
  const halts = new Map<Post, SpineHalt[]>();
  const walks = bare.map(({ leg, steps }) => {
    const footsteps = withRunOns(steps, ways);
    const calls = callsOf(leg, footsteps, ways, halts);
    return { leg, footsteps, calls };
  });
  for (const walk of walks) shorten(walk);
  return walks.map(trimmed);
}
