import { changeAuthority, itineraryOf } from "./hold_authority.ts";
import { type Interlocking, isHeldAt, type SignalledTrain } from "./interlocking.ts";
import { leadingM } from "./setting_back.ts";

/** A train that could not stop at this rate keeps the route that it was given. */
const SURE_BRAKING_MPS2 = 0.8;

/** The index of the first leg of a train's locked route that it can stop short of, and whose leg before is chosen; or nothing. */
function firstToWithdraw(
  scene: Interlocking,
  train: SignalledTrain,
  isChosen: (index: number) => boolean,
): number | undefined {
  const { startsM } = itineraryOf(scene, train);
  const { authority, speedMps } = train;
  const stopM = leadingM(train) + (speedMps * speedMps) / (2 * SURE_BRAKING_MPS2);
  for (let to = authority.releasedTo + 1; to < authority.lockedTo; to++) {
    if (startsM[to]! >= stopM && isChosen(to - 1)) return to;
  }
  return undefined;
}

/** Takes back each route that runs past a held signal. */
export function withdrawRoutes(scene: Interlocking): void {
  for (const train of scene.state.trains.filter(({ authority }) => !authority.isLost)) {
    const { route } = itineraryOf(scene, train);
    const to = firstToWithdraw(scene, train, (index) => isHeldAt(scene, route[index]!));
    if (to === undefined) continue;
    const clearedTo = Math.min(to, train.authority.clearedTo);
    changeAuthority(scene, train, { lockedTo: to, clearedTo });
  }
}

/** Takes back a train's route from the first signal that it can stop at. Approach locking holds the rest. */
export function withdrawRouteAhead(scene: Interlocking, train: SignalledTrain): void {
  const { route } = itineraryOf(scene, train);
  const { signalAtEnd } = scene.railway;
  const to = firstToWithdraw(scene, train, (index) => signalAtEnd[route[index]!]! >= 0);
  if (to === undefined) return;
  const clearedTo = Math.min(to, train.authority.clearedTo);
  changeAuthority(scene, train, { claimedTo: to, lockedTo: to, clearedTo });
}
