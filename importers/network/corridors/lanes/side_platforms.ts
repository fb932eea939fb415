/** Chooses the side of each platform: outside where it can be, and an island between two that call. */
import type { Side } from "../../survey/choices.ts";
import { isWithSpine, POST_M } from "../trace/spines.ts";
import type { Kinship, Run, TrackLane } from "./lane.ts";
import type { LaneOrder } from "./order_lanes.ts";

/** Tracks that the shapes put this far apart have an island between them. */
const LEAST_ISLAND_M = 8.4;

/** A side of the spine, as the lane's trains see it. */
function sideOf(lane: TrackLane, side: Side): Side {
  if (isWithSpine(lane.step)) return side;
  return side === "left" ? "right" : "left";
}

function sideRow(row: readonly TrackLane[], keeps: Side, islandM: number, isKin: Kinship): void {
  const share = (left: TrackLane, right: TrackLane, widthM: number): void => {
    left.edge = { side: sideOf(left, "right"), islandM: widthM };
    right.edge = { side: sideOf(right, "left"), islandM: widthM };
  };
  const pairs = row.slice(1).map((right, index) => ({ left: row[index]!, right }))
    .filter(({ left, right }) => left.halt && left.halt === right.halt);
  for (const { left, right } of pairs) {
    if (!left.edge && !right.edge && left.step === right.step) share(left, right, islandM);
  }
  for (const { left, right } of pairs) {
    if (left.edge || right.edge || !isKin(left.leg.line, right.leg.line)) continue;
    const isApart = Math.abs(left.wantedM + right.wantedM) >= LEAST_ISLAND_M;
    if (isApart && !left.leg.standard.isTramway) share(left, right, LEAST_ISLAND_M);
  }
  for (const [index, lane] of row.entries()) {
    if (!lane.halt || lane.edge) continue;
    const isOutermost = row.length > 1 && (index === 0 || index === row.length - 1);
    const side = sideOf(lane, index === 0 ? "left" : "right");
    lane.edge = { side: isOutermost ? side : keeps, islandM };
  }
}

export function sidePlatforms(
  runs: readonly Run[],
  order: LaneOrder,
  keeps: Side,
  islandM: number,
  isKin: Kinship,
): void {
  for (const { lanes, calls } of runs) {
    for (const { halt, index } of calls) {
      const middle = lanes[index]!;
      if (!middle.edge) sideRow(order.get(halt.post)!, keeps, islandM, isKin);
      const half = Math.ceil(halt.lengthM / 2 / POST_M);
      for (const lane of lanes.slice(Math.max(0, index - half), index + half + 1)) {
        lane.edge ??= middle.edge;
      }
    }
  }
}
