/** An *encounter* is a stretch over which one strand is near another, on one spine or on two. */
import type { PlanTrack } from "../../layout/layout.ts";
import type { TrackFinder } from "../../layout/track_finder.ts";
import { aheadOfM, apartM, movedBy, type PlanPose } from "../../maths/polyline.ts";
import type { Strand, TrackLane } from "../lanes/lane.ts";
import { abreastOf, type LaneOrder } from "../lanes/order_lanes.ts";
import { PointGrid } from "../trace/point_grid.ts";
import { asideM, type Post, POST_M } from "../trace/spines.ts";

export interface LaneMeeting {
  readonly lane: TrackLane;
  /** Absent for a track that is laid already, and cannot move. */
  readonly other: TrackLane | undefined;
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

export function poseOf({ step, offsetM }: TrackLane): PlanPose {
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

function isAfter(lane: TrackLane, other: TrackLane): boolean {
  if (lane.strand !== other.strand) return lane.strand!.id > other.strand!.id;
  return lane.index >= other.index + LEAST_LOOP_POSTS;
}

/** With the strands before it, with itself, and with any track that is laid already. */
export function encountersOf(
  strand: Strand,
  order: LaneOrder,
  beside: ReadonlyMap<Post, readonly Post[]>,
  laid: TrackFinder | undefined,
): LaneMeeting[][] {
  const encounters: LaneMeeting[][] = [];
  let open: { track: Strand | PlanTrack; post: number; meetings: LaneMeeting[] }[] = [];
  const add = (meeting: LaneMeeting, track: Strand | PlanTrack, post: number): void => {
    let going = open.find((it) =>
      it.track === track && Math.abs(it.post - post) <= 2 * LONGEST_BREAK_POSTS
    );
    if (!going) {
      going = { track, post, meetings: [] };
      open.push(going);
      encounters.push(going.meetings);
    }
    going.post = post;
    going.meetings.push(meeting);
  };
  for (const lane of strand.lanes) {
    open = open.filter((it) => lane.index - it.meetings.at(-1)!.lane.index <= LONGEST_BREAK_POSTS);
    const row = abreastOf(lane, order);
    const own = row.indexOf(lane);
    for (const [index, other] of row.entries()) {
      if (!isAfter(lane, other)) continue;
      const along = other.step === lane.step ? 1 : -1;
      const rightM = along * other.offsetM - lane.offsetM;
      add({ lane, other, rightM, along, side: Math.sign(index - own) }, other.strand!, other.index);
    }
    for (const post of beside.get(lane.step.post) ?? []) {
      for (const other of order.get(post)!) {
        if (!isAfter(lane, other)) continue;
        const along = Math.cos(other.step.headingRad - lane.step.headingRad);
        const rightM = asideM(poseOf(lane), poseOf(other));
        add({ lane, other, rightM, along, side: 0 }, other.strand!, other.index);
      }
    }
    for (const { track, atM } of laid?.near(poseOf(lane), NEAR_M) ?? []) {
      const { x, z } = track.line.at(atM);
      const pose = { x, z, headingRad: track.line.headingAt(atM, POST_M) };
      const along = Math.cos(pose.headingRad - lane.step.headingRad);
      if (Math.abs(along) < LEAST_ALONG) continue;
      const rightM = asideM(poseOf(lane), pose);
      add({ lane, other: undefined, rightM, along, side: 0 }, track, atM / POST_M);
    }
  }
  return encounters;
}
