/** Chooses the road that a train goes home to. */
import { type Depot, hasError, type Problems } from "../../packs/mod.ts";
import { admits, type FleetTrain, isAtCall, isOpenTo, type RoadUse } from "./depot_roads.ts";
import type { Duty } from "./list_duties.ts";
import { reportNoRoad, reportNoWay } from "./report_shortage.ts";
import type { WayFinder } from "./way_finder.ts";

export interface HomingContext {
  readonly ways: WayFinder;
  readonly depots: readonly Depot[];
  readonly roads: readonly RoadUse[];
}

/** A train leaves its own road for another only to save this much. */
const WORTH_MOVING_M = 500;
/** A road that no train has been in is better kept for one that has yet to be found. */
const FRESH_ROAD_M = 250;

/** `Infinity` if the train of a duty cannot go into that road. */
function costHomeM({ ways, depots }: HomingContext, { pattern }: Duty, use: RoadUse): number {
  const { depot, road } = use;
  const last = pattern.calls.at(-1)!;
  const endsInDepot = depots.some(({ name }) => name === last.station);
  const costM = !endsInDepot
    ? ways.costToRoadM(pattern.end, depot, road)
    : isAtCall(use, last)
    ? 0
    : Infinity;
  const isLetIn = costM < Infinity && admits(depot, pattern.end.kind) &&
    ways.inRoad(depot, road, pattern.end.kind);
  return isLetIn ? costM : Infinity;
}

/** How much further the keeper of a road would go, if it had a train's own in exchange. */
function exchangeM(context: HomingContext, train: FleetTrain, use: RoadUse): number {
  const { state } = use.keeper!;
  if (state.kind !== "out" || train.home?.keeper !== train) return Infinity;
  const beforeM = costHomeM(context, state.until, use);
  const afterM = costHomeM(context, state.until, train.home);
  return beforeM === Infinity && afterM < Infinity
    ? 0
    : afterM === Infinity
    ? Infinity
    : afterM - beforeM;
}

/**
 * Its own or, if it `mayMove` or that will not do, the nearest: one that is free, or that of a train
 * which is out and can have its own instead.
 */
export function takeRoadHome(
  context: HomingContext,
  train: FleetTrain,
  duty: Duty,
  mayMove: boolean,
): RoadUse | undefined {
  const own = train.home;
  const ownM = own ? costHomeM(context, duty, own) : Infinity;
  if (ownM < Infinity && (!mayMove || own!.keeper !== train)) return own;

  let best = { use: ownM < Infinity ? own : undefined, costM: ownM - WORTH_MOVING_M };
  for (const use of context.roads) {
    const isNoNearer = ownM < Infinity && use.depot === own!.depot;
    if (use === own || isNoNearer || use.freeS > duty.endS) continue;
    if (!isOpenTo(use, duty.pattern.calls.at(-1)!)) continue;
    let costM = costHomeM(context, duty, use) + (use.isFresh ? FRESH_ROAD_M : 0);
    if (use.keeper && costM < best.costM) costM += exchangeM(context, train, use);
    if (costM < best.costM) best = { use, costM };
  }
  const { use } = best;
  if (!use || use === own) return use;
  if (use.keeper) use.keeper.home = own;
  if (own?.keeper === train) own.keeper = use.keeper;
  use.keeper = train;
  use.isFresh = false;
  train.home = use;
  return use;
}

export function reportHomeless(context: HomingContext, duty: Duty, problems: Problems): void {
  const usable = context.roads.find((use) => costHomeM(context, duty, use) < Infinity);
  const depots = context.depots.filter((depot) => admits(depot, duty.pattern.end.kind));
  if (!usable) reportNoWay(duty, "home", depots, problems);
  else if (!hasError(problems.list())) reportNoRoad(duty, usable.depot, problems);
}
