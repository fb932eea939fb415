/**
 * A *spine* is the smooth centre line of a corridor, which any number of tracks follow. It is marked
 * with *posts*, and a *step* is a post as it is passed in one direction.
 */
import {
  type PlanPoint,
  type PlanPose,
  type Polyline,
  rightOfM,
  turnRad,
} from "../../maths/polyline.ts";
import type { TrackPoint } from "../../survey/survey.ts";
import type { PatternLeg } from "./legs.ts";
import { PointGrid } from "./point_grid.ts";

export const POST_M = 10;

export interface Spine {
  /** The leg whose path it was made of. */
  readonly founder: PatternLeg;
}

export interface Post {
  readonly spine: Spine;
  readonly index: number;
  readonly point: TrackPoint;
  /** The place on the founder's path that it stands for. Other paths are compared with this. */
  readonly rough: PlanPoint;
  /** With the spine, and against it. */
  readonly steps: Step[];
}

export interface Step extends PlanPose {
  readonly post: Post;
  readonly roughHeadingRad: number;
  /** Its own spine's comes first. */
  readonly onward: Step[];
}

/** A step, and the place on a leg's path that it stands for. */
export interface Footstep {
  readonly step: Step;
  readonly atM: number;
}

/** The line that a spine would take, along a part of its founder's path. */
export interface SpineDraft {
  readonly line: Polyline<TrackPoint>;
  readonly fromM: number;
  readonly toM: number;
  /** The place on the line that a place on the path became. */
  fairM(pathM: number): number;
  /** Above 1, it leaves or joins a spine by too tight a curve, or by a detour. */
  readonly strain: number;
}

export function postsIn(lengthM: number): number {
  return Math.round(lengthM / POST_M);
}

export function isWithSpine(step: Step): boolean {
  return step.post.steps[0] === step;
}

export function opposite(step: Step): Step {
  return step.post.steps[isWithSpine(step) ? 1 : 0]!;
}

/** How far to the right of one pose's line another lies, where both are on about the same curve. */
export function asideM(from: PlanPose, to: PlanPose): number {
  const bendRad = turnRad(2 * from.headingRad, 2 * to.headingRad) / 2;
  return rightOfM(from, from.headingRad + bendRad / 2, to);
}

export function link(from: Step, to: Step): void {
  from.onward.push(to);
  opposite(to).onward.push(opposite(from));
}

export class Spines {
  readonly #grid = new PointGrid<Post>();

  /** Gives its steps, from end to end. An end that is on another spine has no post of its own. */
  add(
    founder: PatternLeg,
    { line, fairM, fromM, toM }: SpineDraft,
    from: Step | undefined,
    to: Step | undefined,
  ): Footstep[] {
    const spine = { founder };
    const count = Math.max(2, postsIn(line.lengthM));
    const made: Footstep[] = [];
    let pathM = fromM;
    for (let index = from ? 1 : 0; index <= (to ? count - 1 : count); index++) {
      const atM = (line.lengthM * index) / count;
      pathM = roughPlaceM(fairM, atM, pathM, toM);
      const point = line.at(atM);
      const post: Post = { spine, index, point, rough: founder.path.at(pathM), steps: [] };
      for (const turnedRad of [0, Math.PI]) {
        post.steps.push({
          post,
          x: point.x,
          z: point.z,
          headingRad: line.headingAt(atM, POST_M / 2) + turnedRad,
          roughHeadingRad: founder.path.headingAt(pathM, 1.5 * POST_M) + turnedRad,
          onward: [],
        });
      }
      this.#grid.add(post.rough, post);
      if (made.length > 0) link(made.at(-1)!.step, post.steps[0]!);
      made.push({ step: post.steps[0]!, atM: pathM });
    }
    if (from) link(from, made[0]!.step);
    if (to) link(made.at(-1)!.step, to);
    return made;
  }

  /** By their rough places. Some may be further away. */
  postsAround(point: PlanPoint, reachM: number): Post[] {
    return this.#grid.around(point, reachM);
  }
}

/** The inverse of `fairM`, which is known to be no less than `leastM`. */
function roughPlaceM(
  fairM: (roughM: number) => number,
  atM: number,
  leastM: number,
  mostM: number,
): number {
  let lowM = leastM;
  let highM = leastM;
  while (highM < mostM && fairM(highM) < atM) highM = Math.min(mostM, highM + 2 * POST_M);
  while (highM - lowM > 0.5) {
    const middleM = (lowM + highM) / 2;
    if (fairM(middleM) < atM) lowM = middleM;
    else highM = middleM;
  }
  return (lowM + highM) / 2;
}
