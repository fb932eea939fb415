/** An *encounter* is a stretch over which one strand is near another, on one spine or on two. */
import { aheadOfM, apartM, movedBy, type PlanPose } from "../../maths/polyline.ts";
import type { Lane, Strand } from "../lanes/lane.ts";
import { abreastOf, type LaneOrder } from "../lanes/order_lanes.ts";
import { PointGrid } from "../trace/point_grid.ts";
import { asideM, type Post, POST_M } from "../trace/spines.ts";

export interface Meeting {
  readonly lane: Lane;
  readonly other: Lane;
  /** How far to the right of the lane the other is. */
  readonly rightM: number;
  /** The cosine of the angle between them. */
  readonly along: number;
  /** 1 if the other must be to the right and -1 to the left, where both are at one post; else 0. */
  readonly side: number;
}

/** Tracks further apart than this are not brought together by making room for others. */
const NEAR_M = 24;
/** Tracks that cross more steeply than this are left alone. */
const LEAST_ALONG = 0.5;
/** Lanes of one strand that are fewer posts apart than this are not beside each other. */
const LEAST_LOOP_POSTS = 6;
const LONGEST_BREAK_POSTS = 3;

export function poseOf({ step, offsetM }: Lane): PlanPose {
  const { x, z } = movedBy(step, step.headingRad, 0, offsetM);
  return { x, z, headingRad: step.headingRad };
}

/** For each post, the one abreast of it each time that another spine passes. */
export function postsBeside(order: LaneOrder): Map<Post, Post[]> {
  const grid = new PointGrid<Post>();
  const widthsM = new Map<Post, number>();
  for (const [post, lanes] of order) {
    grid.add(post.point, post);
    widthsM.set(post, Math.max(...lanes.map(({ offsetM }) => Math.abs(offsetM))));
  }
  const beside = new Map<Post, Post[]>();
  for (const [post, widthM] of widthsM) {
    const step = post.steps[0]!;
    const near = grid.around(step, 2 * NEAR_M + widthM).filter((other) => {
      const { headingRad } = other.steps[0]!;
      const isOwn = other.spine === post.spine &&
        Math.abs(other.index - post.index) < LEAST_LOOP_POSTS;
      return !isOwn && apartM(step, other.point) < NEAR_M + widthM + widthsM.get(other)! &&
        Math.abs(aheadOfM(step, step.headingRad, other.point)) <= 0.55 * POST_M &&
        Math.abs(Math.cos(headingRad - step.headingRad)) > LEAST_ALONG;
    });
    if (near.length > 0) beside.set(post, near);
  }
  return beside;
}

function isAfter(lane: Lane, other: Lane): boolean {
  if (lane.strand !== other.strand) return lane.strand!.id > other.strand!.id;
  return lane.index >= other.index + LEAST_LOOP_POSTS;
}

/** With the strands before it, and with itself. */
export function encountersOf(
  strand: Strand,
  order: LaneOrder,
  beside: ReadonlyMap<Post, readonly Post[]>,
): Meeting[][] {
  const encounters: Meeting[][] = [];
  let open: Meeting[][] = [];
  const add = (meeting: Meeting): void => {
    const { other } = meeting;
    const going = open.find((encounter) => {
      const last = encounter.at(-1)!.other;
      return last.strand === other.strand &&
        Math.abs(last.index - other.index) <= 2 * LONGEST_BREAK_POSTS;
    });
    if (going) going.push(meeting);
    else open.push(encounters[encounters.push([meeting]) - 1]!);
  };
  for (const lane of strand.lanes) {
    open = open.filter((it) => lane.index - it.at(-1)!.lane.index <= LONGEST_BREAK_POSTS);
    const row = abreastOf(lane, order);
    const own = row.indexOf(lane);
    for (const [index, other] of row.entries()) {
      if (!isAfter(lane, other)) continue;
      const along = other.step === lane.step ? 1 : -1;
      const rightM = along * other.offsetM - lane.offsetM;
      add({ lane, other, rightM, along, side: Math.sign(index - own) });
    }
    for (const post of beside.get(lane.step.post) ?? []) {
      for (const other of order.get(post)!) {
        if (!isAfter(lane, other)) continue;
        const along = Math.cos(other.step.headingRad - lane.step.headingRad);
        add({ lane, other, rightM: asideM(poseOf(lane), poseOf(other)), along, side: 0 });
      }
    }
  }
  return encounters;
}
