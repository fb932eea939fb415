import type { End } from "../track/join_paths.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";

/** How far a driver is told of a train ahead, and of one behind. A train's path reaches no further back. */
const AHEAD_M = 200;
const BEHIND_M = 50;

const sweep = new PathSweep();

/** The nearest train beyond one end of another, on the way that it would go. */
export function neighbourOf(
  { occupancy, state }: Operation,
  train: OperatedTrain,
  end: End,
): { readonly other: OperatedTrain; readonly distanceM: number } | undefined {
  sweep.way = end;
  sweep.fromM = end > 0 ? train.frontM : train.rearM;
  sweep.toM = sweep.fromM + (end > 0 ? AHEAD_M : -BEHIND_M);
  const found = occupancy.firstTrain(train, sweep);
  const other = found && state.trains.find((each) => each === found);
  return other && { other, distanceM: Math.abs(sweep.toM - sweep.fromM) };
}
