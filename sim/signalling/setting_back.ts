/**
 * A train that has a route to set back along is led by its rear. That route runs against its path,
 * with every distance negated.
 */
import type { Path } from "../track/path.ts";
import { itineraryOf } from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";

/** Where the end that leads is, on the train's route. */
export function leadingM({ authority, frontM, rearM }: SignalledTrain): number {
  return authority.isSettingBack ? 0 - rearM : frontM;
}

/** Turns a train end for end on `path`, in thought, for as long as something is done with it. That must not move it. */
export function whileTurned<Result>(train: SignalledTrain, path: Path, act: () => Result): Result {
  const { path: own, frontM, rearM, speedMps } = train;
  Object.assign(train, { path, frontM: 0 - rearM, rearM: 0 - frontM, speedMps: 0 - speedMps });
  const result = act();
  Object.assign(train, { path: own, frontM, rearM, speedMps });
  return result;
}

/** Does something with a train as if the end that leads were its front. */
export function alongRoute<Result>(
  scene: Interlocking,
  train: SignalledTrain,
  act: () => Result,
): Result {
  const { authority, guidance } = train;
  if (!authority.isSettingBack) return act();
  const { route, startsM } = itineraryOf(scene, train);
  authority.isSettingBack = false;
  // What the line tells the train is about the way that its cab faces.
  if (guidance) train.guidance = undefined;
  const result = whileTurned(
    train,
    { firstIndex: 0, legs: [...route], startsM: [...startsM] },
    act,
  );
  if (guidance) train.guidance = guidance;
  authority.isSettingBack = true;
  return result;
}
