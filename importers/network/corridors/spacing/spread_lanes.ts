/**
 * Finds each lane's offset from its spine: near where it is wanted, smooth along its strand, and
 * clear of its neighbours. It eases the strands and parts the neighbours by turns (the ADMM).
 */
import { lanesWithEnds } from "../lanes/chain_strands.ts";
import type { Strand, TrackLane } from "../lanes/lane.ts";
import { asideM, POST_M, postsIn } from "../trace/spines.ts";
import { Easer } from "./easer.ts";

/** Asks that `own` times one lane's offset, and `theirs` times another's, come to at least so much. */
export interface Clearance {
  readonly lane: TrackLane;
  readonly own: number;
  readonly other: TrackLane;
  readonly theirs: number;
  readonly leastM: number;
}

/** How hard the two halves of a round are tied together, against a lane's pull to its place. */
const TIE = 12;
const PINNED = 1e8;
/** A lead gives way to the main line. */
const LEAD_WEIGHT = 0.1;
/** The cost of slope, as a share of that which would stop a track from overshooting at all. */
const DAMPING = 0.5;
/** Clearances that cannot all be kept push no harder than this. */
const MOST_PUSH_M = 60;

/** It has not yet got clear of the switch at one end of its strand. */
export function isInTurnout({ strand, index }: TrackLane): boolean {
  const { from, to, lanes, leg } = strand!;
  const posts = postsIn(leg.standard.turnoutM) - 1;
  return (!!from && from.next.length > 1 && index < posts) ||
    (!!to && to.previous.length > 1 && lanes.length - 1 - index < posts);
}

/** How far the spine jumps to the right from one lane to the next. */
function jumpM(from: TrackLane, to: TrackLane): number {
  return from.step.post.spine === to.step.post.spine ? 0 : asideM(from.step, to.step);
}

class EasedStrand {
  readonly #strand: Strand;
  readonly #ids: Int32Array;
  /** The jumps of the spines so far, which make offsets comparable along the strand. */
  readonly #jumpsM: Float64Array;
  readonly #pulls: Float64Array;
  readonly #values: Float64Array;
  readonly #easer: Easer;

  constructor(strand: Strand) {
    const lanes = lanesWithEnds(strand);
    const last = lanes.length - 1;
    let jumpedM = 0;
    this.#strand = strand;
    this.#ids = Int32Array.from(lanes, ({ id }) => id);
    this.#jumpsM = Float64Array.from(
      lanes,
      (lane, at) => jumpedM += jumpM(lanes[at - 1] ?? lane, lane),
    );
    const weights = Float64Array.from(lanes, (lane) => {
      if (isInTurnout(lane)) return 0;
      return lane.isLead ? LEAD_WEIGHT : 1;
    });
    this.#pulls = weights.map((weight, at) => weight * (lanes[at]!.wantedM + this.#jumpsM[at]!));
    this.#values = new Float64Array(lanes.length);
    const ease = strand.leg.standard.easeM / POST_M;
    const isPinned = (at: number): boolean =>
      (!!strand.from && at < 2) || (!!strand.to && at > last - 2);
    this.#easer = new Easer(
      weights.map((weight, at) => isPinned(at) ? PINNED : weight + TIE),
      ease ** 4,
      2 * DAMPING * ease ** 2,
    );
  }

  ease(aimsM: Float64Array, offsetsM: Float64Array): void {
    const { from, to } = this.#strand;
    const ids = this.#ids;
    const jumpsM = this.#jumpsM;
    const values = this.#values;
    const pulls = this.#pulls;
    const last = ids.length - 1;
    for (let at = 0; at <= last; at++) {
      values[at] = pulls[at]! + TIE * (aimsM[ids[at]!]! + jumpsM[at]!);
    }
    if (from) this.#pin(from, 0, 1, offsetsM);
    if (to) this.#pin(to, last, -1, offsetsM);
    this.#easer.ease(values);
    for (let at = from ? 1 : 0; at <= (to ? last - 1 : last); at++) {
      offsetsM[ids[at]!] = values[at]! - jumpsM[at]!;
    }
  }

  /** An end lies on the lane that it meets, and heads the same way. */
  #pin(lane: TrackLane, at: number, inward: number, offsetsM: Float64Array): void {
    const { lanes } = lane.strand!;
    const before = lanes[lane.index - 1] ?? lane;
    const after = lanes[lane.index + 1] ?? lane;
    const riseM = offsetsM[after.id]! - offsetsM[before.id]! + jumpM(before, lane) +
      jumpM(lane, after);
    const levelM = offsetsM[lane.id]! + this.#jumpsM[at]!;
    const slopeM = riseM / Math.max(1, after.index - before.index);
    this.#values[at] = PINNED * levelM;
    this.#values[at + inward] = PINNED * (levelM + inward * slopeM);
  }
}

/** Starts from the lanes' offsets as they are. */
export function spreadLanes(
  strands: readonly Strand[],
  clearances: readonly Clearance[],
  rounds: number,
): void {
  const lanes = strands.flatMap(({ lanes }) => lanes);
  const eased = strands.filter(({ lanes }) => lanes.length > 0).map((it) => new EasedStrand(it));
  const offsetsM = new Float64Array(lanes.reduce((most, { id }) => Math.max(most, id + 1), 0));
  for (const { id, offsetM } of lanes) offsetsM[id] = offsetM;
  const pushedM = new Float64Array(offsetsM.length);
  const aimsM = new Float64Array(offsetsM.length);
  const pushesM = new Float64Array(clearances.length);
  const firsts = Int32Array.from(clearances, ({ lane }) => lane.id);
  const seconds = Int32Array.from(clearances, ({ other }) => other.id);
  const owns = Float64Array.from(clearances, ({ own }) => own);
  const theirs = Float64Array.from(clearances, ({ theirs }) => theirs);
  const leastsM = Float64Array.from(clearances, ({ leastM }) => leastM);

  for (let round = 0; round < rounds; round++) {
    aimsM.set(offsetsM);
    for (let at = 0; at < pushesM.length; at++) {
      const first = firsts[at]!;
      const second = seconds[at]!;
      const own = owns[at]!;
      const their = theirs[at]!;
      const shortM = leastsM[at]! - own * aimsM[first]! - their * aimsM[second]!;
      const pushM = Math.min(MOST_PUSH_M, Math.max(0, pushesM[at]! + shortM / 2));
      const moreM = pushM - pushesM[at]!;
      pushesM[at] = pushM;
      aimsM[first]! += own * moreM;
      aimsM[second]! += their * moreM;
      pushedM[first]! += own * moreM;
      pushedM[second]! += their * moreM;
    }
    for (let id = 0; id < aimsM.length; id++) aimsM[id]! += pushedM[id]!;
    for (const strand of eased) strand.ease(aimsM, offsetsM);
  }
  for (const lane of lanes) lane.offsetM = offsetsM[lane.id]!;
}
