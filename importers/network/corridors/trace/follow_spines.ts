/** Finds where a leg's path follows the spines that are there already, by Viterbi's method. */
import { apartM, type PlanPose, rightOfM, turnRad } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { PatternLeg } from "./legs.ts";
import { type Footstep, POST_M, type Spine, type Spines, type Step } from "./spines.ts";

/** One way of explaining the path so far. Its cost is in metres of new spine. */
interface Trail {
  readonly step: Step | undefined;
  readonly atM: number;
  readonly before: Trail | undefined;
  cost: number;
}

/** Another railway is taken into a corridor only where there would be no room for both. */
const STRANGER_REACH_M = 9;
/** Two rough shapes of one railway may be this many times their roughness apart, up to a limit. */
const ROUGH_REACH = 12;
const FURTHEST_REACH_M = 90;
/** Heading this far from a spine is as bad as being at the edge of its reach. */
const ASKEW_RAD = 0.6;
const WORST_MISFIT = 4;
/** While a trail fits as well as this, no other is looked for. */
const CLOSE_M = 1;
const MOST_STEPS_AT_ONCE = 8;

function reachOf(leg: PatternLeg, { founder }: Spine): number {
  const { standard, line } = leg;
  if (founder.standard.branchRadiusM < standard.branchRadiusM) return 0;
  if (founder.line.mode !== line.mode) return STRANGER_REACH_M;
  if (standard.isTramway) return standard.reachM;
  const sites = new Set(founder.stops.map(({ site }) => site));
  const shared = leg.stops.filter(({ site }) => sites.has(site));
  if (founder.line !== line && shared.length < 2) return STRANGER_REACH_M;
  const isShaped = !leg.isGuessed && !founder.isGuessed;
  const roughM = isShaped ? ROUGH_REACH * Math.max(leg.roughnessM, founder.roughnessM) : 0;
  return Math.max(standard.reachM, Math.min(FURTHEST_REACH_M, roughM));
}

function strayM(step: Step, place: PlanPose): number {
  const { rough } = step.post;
  return Math.max(
    Math.abs(rightOfM(rough, step.roughHeadingRad, place)),
    apartM(rough, place) - POST_M,
  );
}

/** Adds each trail that leads from this one to a step as near as may be to the place. */
function advance(trail: Trail, place: PlanPose, atM: number, left: number, ends: Trail[]): void {
  const { onward, post } = trail.step!;
  const awayM = apartM(post.rough, place);
  let isEnd = onward.length === 0;
  for (const step of onward) {
    if (left === 0 || apartM(step.post.rough, place) > awayM) isEnd = true;
    else advance({ step, atM, before: trail, cost: trail.cost }, place, atM, left - 1, ends);
  }
  if (isEnd) ends.push(trail);
}

function stretchesOf(last: Trail): Footstep[][] {
  const stretches: Footstep[][] = [[]];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) {
    if (trail.step) stretches.at(-1)!.push({ step: trail.step, atM: trail.atM });
    else stretches.push([]);
  }
  return stretches.map((stretch) => stretch.reverse()).reverse();
}

/**
 * The stretches of spine that it follows from its first stop to its last, with a gap between each
 * two. If it begins or ends off the spines, the first or the last is empty.
 */
export function followSpines(leg: PatternLeg, spines: Spines): Footstep[][] {
  const reaches = new Map<Spine, number>();
  const reachM = ({ post: { spine } }: Step): number => {
    if (!reaches.has(spine)) reaches.set(spine, reachOf(leg, spine));
    return reaches.get(spine)!;
  };
  const fromM = leg.stops[0]!.atM;
  const lengthM = leg.endM - fromM;
  const { followM, isTramway } = leg.standard;
  const count = Math.max(1, Math.round(lengthM / (isTramway ? POST_M : 2 * POST_M)));
  const sampleM = Math.max(1, lengthM / count);
  let trails: Trail[] = [];
  let off: Trail = { step: undefined, atM: fromM, before: undefined, cost: 0 };
  let isClose = false;
  for (let sample = 0; sample <= count; sample++) {
    const atM = fromM + (lengthM * sample) / count;
    const { x, z } = leg.path.at(atM);
    const place = { x, z, headingRad: leg.path.headingAt(atM, 1.5 * POST_M) };
    const askewOf = (step: Step): number =>
      Math.abs(turnRad(step.roughHeadingRad, place.headingRad)) / ASKEW_RAD;

    const ends: Trail[] = [];
    for (const trail of trails) advance(trail, place, atM, MOST_STEPS_AT_ONCE, ends);
    for (const post of isClose ? [] : spines.postsAround(place, FURTHEST_REACH_M)) {
      const step = post.steps.find((step) => askewOf(step) < 1);
      if (!step || strayM(step, place) >= reachM(step)) continue;
      const awayM = apartM(post.rough, place);
      const isNearest = post.steps.every(({ onward }) =>
        onward[0]?.post.spine !== post.spine || apartM(onward[0].post.rough, place) >= awayM
      );
      if (!isNearest) continue;
      if (sample === 0) ends.push({ step, atM, before: undefined, cost: 0 });
      else ends.push({ step, atM, before: off, cost: off.cost + followM });
    }

    const best = minBy(trails, ({ cost }) => cost);
    if (best && best.cost + followM < off.cost) {
      off = { step: undefined, atM, before: best, cost: best.cost + followM };
    }
    off.cost += sampleM;

    trails = [];
    for (const end of ends.sort((a, b) => a.cost - b.cost)) {
      const step = end.step!;
      const awayM = strayM(step, place);
      if (awayM > 2 * reachM(step) + POST_M || trails.some((it) => it.step === step)) continue;
      const misfit = Math.min(WORST_MISFIT, (awayM / reachM(step)) ** 2 + askewOf(step) ** 2);
      trails.push({ step, atM: end.atM, before: end.before, cost: end.cost + misfit * sampleM });
    }
    const leader = minBy(trails, ({ cost }) => cost);
    isClose = !!leader && leader.cost < off.cost && strayM(leader.step!, place) < CLOSE_M;
  }
  return stretchesOf(minBy([...trails, off], ({ cost }) => cost)!);
}
