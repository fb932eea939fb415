/** Keeps tracks apart, with room for their platforms, wherever they do not part or cross. */
import type { TrackFinder } from "../../layout/track_finder.ts";
import { apartM, turnRad } from "../../maths/polyline.ts";
import { minBy, sum } from "../../maths/statistics.ts";
import type { Strand, TrackLane } from "../lanes/lane.ts";
import type { LaneOrder } from "../lanes/order_lanes.ts";
import { type Post, postsIn } from "../trace/spines.ts";
import { encountersOf, type LaneMeeting, postsBeside } from "./encounters.ts";
import { openCurves } from "./open_curves.ts";
import { type Clearance, isInTurnout, spreadLanes } from "./spread_lanes.ts";

const TRAM_SPACING_M = 3.6;
/** From a track to the next, across a platform that only one of them has. */
const PAST_PLATFORM_M = 8.4;
/** Tracks at a greater angle than this cosine's part quickly enough by themselves. */
const PARALLEL = 0.93;
/** Where tracks cross they may be close for this share of a turnout each way. */
const CROSSING_SHARE = 0.8;
/** Tracks that are this far apart show which side each is on. */
const TELLING_M = 3;
/** What this leaves too tight is opened afterwards. */
const CURVE_MARGIN = 0.9;
/** No lane lies further than this from its spine. */
const WIDEST_M = 60;
/** A crossing is kept this far from a platform, unless a track would move sideways by more than this. */
const CLEAR_POSTS = 5;
const MOST_PUT_OFF_M = 15;
const ROUNDS = { first: 40, last: 160 };

function gapM({ lane, other, along }: LaneMeeting, side: number, spacingM: number): number {
  if (!other) return PAST_PLATFORM_M;
  const faces = ({ edge }: TrackLane, way: number): boolean =>
    edge?.side === (way > 0 ? "right" : "left");
  const isFacing = faces(lane, side);
  const isFaced = faces(other, -side * along);
  if (isFacing && isFaced) return Math.max(lane.edge!.islandM, other.edge!.islandM);
  if (isFacing || isFaced) return PAST_PLATFORM_M;
  const isTramway = lane.leg.line.mode === "tram" && other.leg.line.mode === "tram";
  return isTramway ? Math.min(spacingM, TRAM_SPACING_M) : spacingM;
}

function spinesApartM({ lane, other, along, rightM }: LaneMeeting): number {
  return rightM + lane.offsetM - along * (other?.offsetM ?? 0);
}

function hasBuffer({ lane, other }: LaneMeeting): boolean {
  return [lane, other].some((it) => it && (it.next.length === 0 || it.previous.length === 0));
}

/**
 * Corridors that only pass each other go by their spines, so that their tracks are not interleaved,
 * and one that ends beside another does not cross it. Where tracks are too close to tell, they stay as
 * they were, or change over where they are nearest.
 */
function sidesOf(encounter: readonly LaneMeeting[]): number[] {
  const isJoined = encounter.some(({ side }) => side !== 0);
  const asidesM = encounter.map((it) => isJoined ? it.rightM : spinesApartM(it));
  const sides = encounter.map(({ side }, index) =>
    side || (Math.abs(asidesM[index]!) > TELLING_M ? Math.sign(asidesM[index]!) : 0)
  );
  const isNear = (index: number): boolean => Math.abs(asidesM.at(index)!) < PAST_PLATFORM_M * 2;
  if (
    !isJoined &&
    ((isNear(0) && hasBuffer(encounter[0]!)) || (isNear(-1) && hasBuffer(encounter.at(-1)!)))
  ) {
    return sides.fill(Math.sign(sum(asidesM)) || 1);
  }
  for (let first = sides.indexOf(0); first >= 0; first = sides.indexOf(0, first)) {
    let end = first;
    while (sides[end] === 0) end++;
    const before = sides[first - 1] ?? sides[end] ?? 1;
    const unknown = Array.from({ length: end - first }, (_, index) => first + index);
    const change = minBy(unknown, (index) => Math.abs(asidesM[index]!))!;
    sides.fill(before, first, change).fill(sides[end] ?? before, change, end);
  }
  return sides;
}

/** Puts off a crossing along a platform until beyond it, if the tracks are still near each other there. */
function crossClearOfPlatforms(encounter: readonly LaneMeeting[], sides: number[]): void {
  const isAtPlatform = (index: number): boolean =>
    encounter.slice(Math.max(0, index - CLEAR_POSTS), index + CLEAR_POSTS)
      .some(({ lane, other }) => lane.halt || other?.halt);
  const clearIndex = (from: number, way: number): number | undefined => {
    for (let index = from; encounter[index]?.side === 0; index += way) {
      if (Math.abs(encounter[index]!.rightM) > MOST_PUT_OFF_M) break;
      if (!isAtPlatform(index)) return index;
    }
    return undefined;
  };
  for (let index = 1; index < sides.length; index++) {
    if (sides[index] === sides[index - 1] || !isAtPlatform(index)) continue;
    const later = clearIndex(index, 1);
    const sooner = later === undefined ? clearIndex(index - 1, -1) : undefined;
    if (later !== undefined) sides.fill(sides[index - 1]!, index, later);
    if (sooner !== undefined) sides.fill(sides[index]!, sooner, index);
  }
}

function addClearances(
  encounter: readonly LaneMeeting[],
  spacingM: number,
  all: Clearance[],
): void {
  const sides = sidesOf(encounter);
  if (encounter.some(({ side }) => side !== 0)) crossClearOfPlatforms(encounter, sides);
  const crossings = encounter.filter((_, index) => index > 0 && sides[index] !== sides[index - 1]);
  for (const [index, meeting] of encounter.entries()) {
    const { lane, other, along } = meeting;
    const reach = postsIn(CROSSING_SHARE * lane.leg.standard.turnoutM);
    if (Math.abs(along) < PARALLEL || isInTurnout(lane) || (other && isInTurnout(other))) continue;
    if (crossings.some((it) => Math.abs(it.lane.index - 0.5 - lane.index) < reach)) continue;
    const side = sides[index]!;
    const leastM = gapM(meeting, side, spacingM) - side * spinesApartM(meeting);
    all.push({ lane, own: -side, other: other ?? lane, theirs: other ? side * along : 0, leastM });
  }
}

/** On the inside of a tight curve a lane can lie only so far from its spine. */
function addCurveBounds({ lanes, leg }: Strand, all: Clearance[]): void {
  for (const [index, lane] of lanes.slice(1, -1).entries()) {
    const before = lanes[index]!.step;
    const after = lanes[index + 2]!.step;
    const bendRad = turnRad(before.headingRad, after.headingRad);
    const roomM = apartM(before, after) / Math.abs(bendRad) - CURVE_MARGIN * leg.leastRadiusM;
    if (roomM > WIDEST_M) continue;
    all.push({
      lane,
      own: -Math.sign(bendRad),
      other: lane,
      theirs: 0,
      leastM: -Math.max(0, roomM),
    });
  }
}

/** First each corridor is spaced by itself, which shows on which side its neighbours lie. */
export function spaceLanes(
  strands: readonly Strand[],
  order: LaneOrder,
  spacingM: number,
  laid: TrackFinder | undefined,
): void {
  const clearances = (
    beside: ReadonlyMap<Post, readonly Post[]>,
    fixed?: TrackFinder,
  ): Clearance[] => {
    const all: Clearance[] = [];
    for (const strand of strands) {
      addCurveBounds(strand, all);
      for (const encounter of encountersOf(strand, order, beside, fixed)) {
        addClearances(encounter, spacingM, all);
      }
    }
    return all;
  };
  spreadLanes(strands, clearances(new Map()), ROUNDS.first);
  spreadLanes(strands, clearances(postsBeside(order), laid), ROUNDS.last);
  strands.forEach(openCurves);
}
