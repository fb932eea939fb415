/** Finds the trains that may want the same track as another, by following each way in to it backwards. */
import { type LegId, oppositeLeg } from "../../../packs/mod.ts";
import { legLengthM } from "../../track/path.ts";
import { heldQueuesOf } from "../held_queues.ts";
import type { OperatedTrain } from "../operated_train.ts";
import type { Operation } from "../operation.ts";
import { stageOf } from "../working.ts";
import { type Bid, junctionBefore, legsBefore, sectionsFouledBy } from "./bid.ts";

/** No train is waited for that is further off than this, or than so many legs. */
const HORIZON_M = 4000;
const MOST_LEGS = 200;

export interface Rivals {
  readonly trains: Set<OperatedTrain>;
  /** Plans whose trains wait to appear. */
  readonly held: Set<number>;
}

/** The legs on which another train would come to a bid's track. */
function waysIn(scene: Operation, { train, isAppearing, from, to }: Bid): LegId[] {
  const { route } = stageOf(train.working);
  const legs = isAppearing ? legsBefore(scene, route[from]!) : [];
  for (let index = from; index < to; index++) {
    const leg = route[index]!;
    const arms = scene.railway.junctions[junctionBefore(scene, route, index)] ?? [];
    legs.push(oppositeLeg(leg), ...arms.filter((arm) => arm !== route[index - 1]));
    for (const section of sectionsFouledBy(scene, leg)) {
      legs.push(2 * section as LegId, 2 * section + 1 as LegId);
    }
  }
  return legs;
}

export function findRivals(scene: Operation, bid: Bid): Rivals {
  const { railway: { track }, bookings: { demand }, occupancy } = scene;
  const queues = heldQueuesOf(scene);
  const rivals: Rivals = { trains: new Set(), held: new Set() };
  const distancesM = new Map(waysIn(scene, bid).map((leg) => [leg, 0]));
  for (const [leg, distanceM] of distancesM) {
    for (const plan of queues.firstOn(leg >> 1)) rivals.held.add(plan);
    // A train that has yet to appear has made no demand for its track.
    if (demand[leg] === 0 && scene.state.held.length === 0) continue;
    const trains = occupancy.trainsOn(leg >> 1) as readonly OperatedTrain[];
    for (const train of trains) if (train !== bid.train) rivals.trains.add(train);
    const behindM = distanceM + legLengthM(track, leg);
    const isBarred = trains.some((train) => train === bid.train || train.auto.isBlocked);
    if (isBarred || behindM > HORIZON_M || distancesM.size > MOST_LEGS) continue;
    for (const before of legsBefore(scene, leg)) {
      if (!distancesM.has(before)) distancesM.set(before, behindM);
    }
  }
  rivals.held.delete(bid.train.working.plan);
  return rivals;
}
