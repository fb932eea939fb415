/** Keeps tracks apart, with room for their platforms, wherever they do not part or cross. */
import { minBy } from "../../maths/statistics.ts";
import type { Lane, Strand } from "../lanes/lane.ts";
import type { LaneOrder } from "../lanes/order_lanes.ts";
import { type Post, postsIn } from "../trace/spines.ts";
import { encountersOf, type Meeting, postsBeside } from "./encounters.ts";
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
const ROUNDS = { first: 40, last: 160 };

function gapM({ lane, other, along }: Meeting, side: number, spacingM: number): number {
  const faces = ({ edge }: Lane, way: number): boolean =>
    edge?.side === (way > 0 ? "right" : "left");
  const isFacing = faces(lane, side);
  const isFaced = faces(other, -side * along);
  if (isFacing && isFaced) return Math.max(lane.edge!.islandM, other.edge!.islandM);
  if (isFacing || isFaced) return PAST_PLATFORM_M;
  const isTramway = lane.leg.line.mode === "tram" && other.leg.line.mode === "tram";
  return isTramway ? Math.min(spacingM, TRAM_SPACING_M) : spacingM;
}

/** Where the tracks are too close to tell, they stay as they were, or change over where they are nearest. */
function sidesOf(encounter: readonly Meeting[]): number[] {
  const sides = encounter.map(({ side, rightM }) =>
    side || (Math.abs(rightM) > TELLING_M ? Math.sign(rightM) : 0)
  );
  for (let first = sides.indexOf(0); first >= 0; first = sides.indexOf(0, first)) {
    let end = first;
    while (sides[end] === 0) end++;
    const before = sides[first - 1] ?? sides[end] ?? 1;
    const unknown = Array.from({ length: end - first }, (_, index) => first + index);
    const change = minBy(unknown, (index) => Math.abs(encounter[index]!.rightM))!;
    sides.fill(before, first, change).fill(sides[end] ?? before, change, end);
  }
  return sides;
}

function addClearances(encounter: readonly Meeting[], spacingM: number, all: Clearance[]): void {
  const sides = sidesOf(encounter);
  const crossings = encounter.filter((_, index) => index > 0 && sides[index] !== sides[index - 1]);
  for (const [index, meeting] of encounter.entries()) {
    const { lane, other, along, rightM } = meeting;
    const reach = postsIn(CROSSING_SHARE * lane.leg.standard.turnoutM);
    if (Math.abs(along) < PARALLEL || isInTurnout(lane) || isInTurnout(other)) continue;
    if (crossings.some((it) => Math.abs(it.lane.index - 0.5 - lane.index) < reach)) continue;
    const side = sides[index]!;
    const spinesApartM = rightM + lane.offsetM - along * other.offsetM;
    const leastM = gapM(meeting, side, spacingM) - side * spinesApartM;
    all.push({ lane, own: -side, other, theirs: side * along, leastM });
  }
}

/** First each corridor is spaced by itself, which shows on which side its neighbours lie. */
export function spaceLanes(strands: readonly Strand[], order: LaneOrder, spacingM: number): void {
  const spread = (beside: ReadonlyMap<Post, readonly Post[]>, rounds: number): void => {
    const clearances: Clearance[] = [];
    for (const strand of strands) {
      for (const encounter of encountersOf(strand, order, beside)) {
        addClearances(encounter, spacingM, clearances);
      }
    }
    spreadLanes(strands, clearances, rounds);
  };
  spread(new Map(), ROUNDS.first);
  spread(postsBeside(order), ROUNDS.last);
}
