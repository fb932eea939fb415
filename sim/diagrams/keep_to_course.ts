/** A service takes the shortest way through its calls. One that is to take another needs calls to pass on it. */
import { type Call, railLabel } from "../../packs/mod.ts";
import type { Berth } from "../operation/planning/choose_stops.ts";
import { markAt } from "../operation/planning/find_start.ts";
import type { Course } from "../operation/planning/plan.ts";
import type { Formation } from "../train/formation.ts";
import type { Network } from "./network.ts";

const MOST_PASSES = 50;

/** The first leg of one course that another does not take. */
function firstParting(wanted: Course, found: Course): { stage: number; index: number } | undefined {
  return wanted.stages.flatMap(({ route }, stage) => {
    const index = route.findIndex((leg, at) => leg !== found.stages[stage]!.route[at]);
    return index < 0 ? [] : { stage, index };
  })[0];
}

/** The calls of the `wanted` course, with more to pass between them until it is the shortest. */
export function keepToCourse(
  { planner, layout: { track } }: Network,
  stands: readonly Call[],
  formation: Formation,
  start: Berth,
  wanted: Course,
): Call[] {
  const placed = wanted.calls.map(({ stage, atM }, index) => ({
    call: stands[index]!,
    stage,
    atM,
  }));
  for (let count = 0; count < MOST_PASSES; count++) {
    const found = planner.plan(placed.map(({ call }) => call), formation, { start });
    const parting = typeof found !== "number" && firstParting(wanted, found);
    if (!parting) break;
    const { stage, index } = parting;
    const { route, startsM } = wanted.stages[stage]!;
    const endM = Math.min(
      startsM[index + 1]!,
      wanted.calls.findLast((at) => at.stage === stage)!.atM,
    );
    const alongM = (endM - startsM[index]!) / 2;
    const stop = markAt(track, { leg: route[index]!, alongM });
    const station = railLabel(track.rails, stop.rail);
    const call = { ...stands[0]!, station, stops: [stop], dwellS: 0, pass: true, reverse: false };
    placed.push({ call, stage, atM: startsM[index]! + alongM });
    placed.sort((a, b) => a.stage - b.stage || a.atM - b.atM);
  }
  return placed.map(({ call }) => call);
}
