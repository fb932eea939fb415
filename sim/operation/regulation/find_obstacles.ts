/** What stands between a train and the track that it bids for, and when that will be gone. */
import { type LegId, oppositeLeg } from "../../../packs/mod.ts";
import { isHeldAt } from "../../signalling/interlocking.ts";
import { mayShareLeg } from "../../signalling/moving_block.ts";
import { PathSweep } from "../../track/path_sweep.ts";
import type { OperatedTrain } from "../operated_train.ts";
import { type Operation, timeS } from "../operation.ts";
import { stageOf } from "../working.ts";
import { type Bid, bidFrom, junctionBefore, legsBefore, sectionsFouledBy } from "./bid.ts";
import { expectedAtS, isUnderWay } from "./expected_time.ts";

/** A claim is followed back over this many legs to the train that has it. */
const MOST_LEGS = 200;
/** What holds up a train that holds up another is followed through this many. */
const MOST_QUEUED = 2;

/** The trains on a leg's section, or else the one that has claimed the leg. */
function holdersOf(scene: Operation, leg: LegId): readonly OperatedTrain[] {
  const { occupancy, bookings: { claims } } = scene;
  const isClaimed = (each: LegId): boolean => claims[each]! > 0;
  let at: LegId | undefined = leg;
  for (let count = 0; at !== undefined && count < MOST_LEGS; count++) {
    const trains = occupancy.trainsOn(at >> 1);
    if (trains.length > 0 || !isClaimed(at)) return trains as readonly OperatedTrain[];
    at = legsBefore(scene, at).find(isClaimed);
  }
  return [];
}

class Obstacles {
  readonly trains = new Set<OperatedTrain>();
  /** Those that the trains must leave. */
  readonly sections = new Set<number>();

  addSection(scene: Operation, section: number): void {
    this.sections.add(section);
    for (const leg of [2 * section, 2 * section + 1] as LegId[]) {
      for (const train of holdersOf(scene, leg)) this.trains.add(train);
    }
  }

  addJunction(scene: Operation, junction: number): void {
    const { railway, occupancy, bookings } = scene;
    for (const arm of railway.junctions[junction] ?? []) {
      const foul = occupancy.trainNearEnd(arm, railway.clearancesM[arm]!);
      if (foul) this.trains.add(foul as OperatedTrain);
      if (bookings.junctionLocks[junction] === 0 || bookings.locks[arm] === 0) continue;
      for (const train of holdersOf(scene, arm)) {
        if (!hasLockedBeyond(scene, train, arm)) continue;
        this.trains.add(train);
        this.sections.add(arm >> 1);
      }
    }
  }
}

function hasLockedBeyond({ bookings }: Operation, train: OperatedTrain, leg: LegId): boolean {
  const { releasedTo, lockedTo } = train.authority;
  return bookings.itineraries.get(train.id)?.route.slice(releasedTo, lockedTo - 1).includes(leg) ??
    false;
}

function findObstacles(scene: Operation, bid: Bid): Obstacles {
  const { train, isAppearing, isSole, to } = bid;
  const { railway, bookings, occupancy } = scene;
  const { authority, frontM, rearM } = train;
  const { route, startsM } = stageOf(train.working);
  const from = isAppearing ? authority.releasedTo : authority.lockedTo;
  const obstacles = new Obstacles();

  const near = new PathSweep();
  near.fromM = isAppearing ? rearM : frontM;
  near.toM = isAppearing ? frontM : startsM[from]!;
  const ahead = occupancy.firstTrain(train, near);
  if (ahead) obstacles.trains.add(ahead as OperatedTrain);

  for (let index = from; index < to; index++) {
    const leg = route[index]!;
    const isBlock = railway.isGuarded[leg] && !mayShareLeg(scene, leg, train);
    const isSingle = (isSole && index >= Math.max(bid.from, authority.lockedTo)) ||
      bookings.claims[oppositeLeg(leg)]! > 0;
    if (isBlock || isSingle) obstacles.addSection(scene, leg >> 1);
    for (const section of sectionsFouledBy(scene, leg)) obstacles.addSection(scene, section);
    obstacles.addJunction(scene, junctionBefore(scene, route, index));
  }
  obstacles.trains.delete(train);
  return obstacles;
}

/** Who asks, and how many more trains in a queue are looked behind. */
interface Inquiry {
  readonly waiting: OperatedTrain;
  readonly depth: number;
}

/** When a train will have left the last of some sections that it holds. */
function goneAtS(
  scene: Operation,
  train: OperatedTrain,
  sections: ReadonlySet<number>,
  { waiting, depth }: Inquiry,
): number {
  if (train === waiting || !isUnderWay(scene, train)) return Infinity;
  const { authority, frontM, rearM, auto } = train;
  const { route, startsM } = stageOf(train.working);
  let lastM = frontM;
  for (let index = authority.releasedTo; index < authority.claimedTo; index++) {
    if (sections.has(route[index]! >> 1)) lastM = startsM[index + 1]!;
  }
  const goneS = expectedAtS(scene, train, lastM + frontM - rearM);
  if (!auto.isBlocked) return goneS;
  if (depth === 0) return Infinity;
  const freeS = freeAtS(scene, bidFrom(scene, train, authority.lockedTo), waiting, depth - 1);
  // One that nothing is seen to hold up has either just been freed, or is refused for another reason.
  return freeS === undefined ? Infinity : goneS + freeS - timeS(scene);
}

/**
 * When a bid's track will be free; nothing if it is now. It is `Infinity` if that waits on the train
 * `waiting`, on one that is going nowhere, or on a signal that is kept at danger.
 */
export function freeAtS(
  scene: Operation,
  bid: Bid,
  waiting: OperatedTrain,
  depth = MOST_QUEUED,
): number | undefined {
  const { route } = stageOf(bid.train.working);
  for (let index = bid.train.authority.lockedTo; index < bid.to; index++) {
    if (isHeldAt(scene, route[index - 1]!)) return Infinity;
  }
  const { trains, sections } = findObstacles(scene, bid);
  let freeS: number | undefined;
  for (const train of trains) {
    freeS = Math.max(freeS ?? -Infinity, goneAtS(scene, train, sections, { waiting, depth }));
    if (freeS === Infinity) break;
  }
  return freeS;
}
