/** Where two trains want the same track. */
import type { ServiceTrain } from "../operated_train.ts";
import type { Operation } from "../operation.ts";
import { stageOf } from "../working.ts";
import { type Bid, bidFrom, bidToAppear, junctionBefore, sectionsFouledBy } from "./bid.ts";

/** A rival's route is followed this far in search of a clash. */
const HORIZON_M = 6000;

/** One train's part in a clash: it begins with the leg at `first` of its route, and ends where its front is at `clearM`. */
export interface ClashSide {
  readonly bid: Bid;
  readonly first: number;
  readonly enterM: number;
  readonly clearM: number;
}

export interface Clash {
  readonly own: ClashSide;
  readonly rival: ClashSide;
  /** The rival needs nothing else first. */
  readonly isNext: boolean;
}

/** The track that a bid would keep from others, each piece with the index of the leg that needs it. */
class Taken {
  readonly sections = new Map<number, number>();
  readonly junctions = new Map<number, number>();
  readonly isSole: boolean;

  constructor(scene: Operation, { train, from, to, isSole }: Bid) {
    this.isSole = isSole;
    const { route } = stageOf(train.working);
    for (let index = to - 1; index >= from; index--) {
      const leg = route[index]!;
      for (const section of [leg >> 1, ...sectionsFouledBy(scene, leg)]) {
        this.sections.set(section, index);
      }
      this.junctions.set(junctionBefore(scene, route, index), index);
    }
    this.junctions.delete(-1);
  }
}

function sideOf(scene: Operation, bid: Bid, taken: Taken): ClashSide | undefined {
  const { working, frontM, rearM } = bid.train;
  const { route, startsM } = stageOf(working);
  let first = -1;
  let lastM = 0;
  for (let index = bid.from; index < bid.to; index++) {
    const leg = route[index]!;
    const isOnSection = taken.sections.has(leg >> 1);
    if (!isOnSection && !taken.junctions.has(junctionBefore(scene, route, index))) continue;
    if (first < 0) first = index;
    // With no signal to keep them apart, one train may follow another along a section.
    const isExclusive = scene.railway.isGuarded[leg] || bid.isSole || taken.isSole ||
      sectionsFouledBy(scene, leg).length > 0;
    lastM = isOnSection && isExclusive ? startsM[index + 1]! : startsM[index]!;
  }
  if (first < 0) return undefined;
  const enterM = startsM[first]!;
  return { bid, first, enterM, clearM: Math.max(lastM, frontM) + frontM - rearM };
}

/** Of a rival in the world: its bid for all the track up to and over the first that is taken. */
function bidUpTo(scene: Operation, rival: ServiceTrain, taken: Taken): Bid | undefined {
  const { authority, frontM } = rival;
  const { route, startsM } = stageOf(rival.working);
  for (let from = authority.lockedTo; from < route.length && startsM[from]! < frontM + HORIZON_M;) {
    const bid = bidFrom(scene, rival, from);
    if (sideOf(scene, bid, taken)) return bid;
    from = bid.to;
  }
  return undefined;
}

/** Nothing if the rival does not want the track of this bid. */
export function findClash(
  scene: Operation,
  bid: Bid,
  rival: ServiceTrain,
  isAppearing: boolean,
): Clash | undefined {
  const taken = new Taken(scene, bid);
  const { lockedTo } = rival.authority;
  const theirs = isAppearing ? bidToAppear(scene, rival) : bidUpTo(scene, rival, taken);
  const rivalSide = theirs && sideOf(scene, theirs, taken);
  const own = rivalSide && sideOf(scene, bid, new Taken(scene, theirs));
  return own && { own, rival: rivalSide, isNext: isAppearing || theirs.from === lockedTo };
}
