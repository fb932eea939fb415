/** After a train has moved, finds what it has run into on the way. */
import type { Occupancy } from "../signalling/occupancy.ts";
import { stopAtBuffer } from "../track/buffer_stops.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { setSpeed, type Train } from "../train/train.ts";
import { whyNotCouple } from "../train/why_not_couple.ts";
import type { OperatedRailway } from "./operation.ts";

/** Buffers and couplers take any closing speed under this without damage. */
const GENTLE_TOUCH_MPS = 5 / 3.6;

/**
 * Couplers latch only on a train that was closing at least this fast, or is driven against them.
 * So two that have just been parted stay parted while their slack runs out, or one starts on a hill.
 */
const LATCHING_MPS = 0.05;

export interface Impact {
  readonly closingMps: number;
  /** Absent for a buffer stop. */
  readonly other?: Train;
  /** It is no collision: the two trains are to be coupled. */
  readonly isCoupling?: true;
}

/** Where a train's ends were before its step, and how fast it was going. */
export class TrainEnds {
  frontM = NaN;
  rearM = NaN;
  speedMps = NaN;
}

const sweep = new PathSweep();

function sweepEnd(
  railway: OperatedRailway,
  occupancy: Occupancy,
  train: Train,
  before: TrainEnds,
): Impact | undefined {
  const wantedM = sweep.toM;
  const isAtBuffer = stopAtBuffer(railway.buffers, train.path, sweep);
  const other = occupancy.firstTrain(train, sweep);
  if (!isAtBuffer && !other) return undefined;

  train.frontM += sweep.toM - wantedM;
  train.rearM += sweep.toM - wantedM;
  const { way } = sweep;
  const endMps = train.bodies.at(way > 0 ? 0 : -1)!.speedMps;
  const otherMps = other ? sweep.otherMps : 0;
  const closingMps = (endMps - otherMps) * way;
  if (closingMps >= GENTLE_TOUCH_MPS) return { closingMps, other };
  const isLatching = (before.speedMps - otherMps) * way >= LATCHING_MPS || train.effortN * way > 0;
  if (other && isLatching && !whyNotCouple(railway, train, other)) {
    return { closingMps, other, isCoupling: true };
  }
  if (closingMps > 0) setSpeed(train, otherMps * way > 0 ? otherMps : 0);
  return undefined;
}

/**
 * Each end is swept over all the track that it has covered, so nothing is passed through at any speed.
 * The train is put back against what it met. A gentle touch that does not couple only stops it; any
 * other is returned.
 */
export function sweepMove(
  railway: OperatedRailway,
  occupancy: Occupancy,
  train: Train,
  before: TrainEnds,
): Impact | undefined {
  if (train.frontM > before.frontM) {
    sweep.way = 1;
    sweep.fromM = before.frontM;
    sweep.toM = train.frontM;
    const impact = sweepEnd(railway, occupancy, train, before);
    if (impact) return impact;
  }
  if (train.rearM >= before.rearM) return undefined;
  sweep.way = -1;
  sweep.fromM = before.rearM;
  sweep.toM = train.rearM;
  return sweepEnd(railway, occupancy, train, before);
}
