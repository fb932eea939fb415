/** What it costs a lane to lie in each place among others. The unit is a post on the wrong side. */
import type { Side } from "../../survey/choices.ts";
import { type Kinship, laneAfter, type TrackLane } from "./lane.ts";

const WRONG_SIDE = 4;
const AMONG_STRANGERS = 2;
const AGAINST_SHAPE = 0.5;
const LOCAL_INSIDE = 1;
/** Shapes that are nearer together than this do not say which is on which side. */
const TELLING_M = 2.5;
/** Tracks that are not side by side this far away, one way or the other, only pass each other. */
const TOGETHER_POSTS = 60;

/** They are tracks of one railway here, and their directions keep to their own sides of it. */
function isTogether(lane: TrackLane, other: TrackLane, isKin: Kinship): boolean {
  if (lane.leg.line === other.leg.line) return true;
  if (!isKin(lane.leg.line, other.leg.line)) return false;
  const sign = lane.step === other.step ? 1 : -1;
  return lane.leg.standard.isTramway ||
    [TOGETHER_POSTS, -TOGETHER_POSTS].some((posts) =>
      laneAfter(lane, posts).step.post === laneAfter(other, sign * posts).step.post
    );
}

/** Above 0 if the lane belongs to the right of the other. */
function leaning(lane: TrackLane, other: TrackLane, keeps: Side, isOneRailway: boolean): number {
  const outward = keeps === "right" ? 1 : -1;
  const isOpposed = other.step !== lane.step;
  const apartM = lane.wantedM - (isOpposed ? -other.wantedM : other.wantedM);
  const shown = Math.abs(apartM) > TELLING_M ? Math.sign(apartM) : 0;
  if (!isOneRailway) return AGAINST_SHAPE * shown;
  if (isOpposed) return shown && lane.leg.standard.isTramway ? shown : WRONG_SIDE * outward;
  return LOCAL_INSIDE * outward * (Number(!!lane.halt) - Number(!!other.halt));
}

/** By how many of the others are to its left. They are in order, as its trains see them. */
export function slotCosts(
  lane: TrackLane,
  others: readonly TrackLane[],
  keeps: Side,
  isKin: Kinship,
): number[] {
  const isOwn = others.map((other) => isTogether(lane, other, isKin));
  const leanings = others.map((other, index) => leaning(lane, other, keeps, isOwn[index]!));
  return [...others.keys(), others.length].map((left) => {
    let cost = 0;
    for (const [index, leaning] of leanings.entries()) {
      cost += Math.max(0, index < left ? -leaning : leaning);
    }
    const before = others[left - 1];
    const after = others[left];
    const borders = Number(isOwn[left - 1] === false) + Number(isOwn[left] === false) -
      Number(!!before && !!after && !isTogether(before, after, isKin));
    return cost + AMONG_STRANGERS * borders;
  });
}
