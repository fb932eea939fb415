/** What follows from a call-on, for signals and for the train. */
import type { LegId } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import { itineraryOf, NOSE_M } from "./hold_authority.ts";
import { type Interlocking, isHeldAt, type SignalledTrain } from "./interlocking.ts";
import { leadingM } from "./setting_back.ts";
import { legOnward } from "./switches.ts";

/** Whether a train has come to where it drives on sight. */
export function isOnSight(train: SignalledTrain): boolean {
  const { callOn, isSettingBack = false } = train.authority;
  return isSettingBack || (callOn !== undefined && train.frontM >= callOn.fromM);
}

/** Whether a train is called on past the signal at the end of a leg. The train `own` has not yet passed it. */
export function isCalledPast(scene: Interlocking, signalLeg: LegId, own?: Train): boolean {
  const first = legOnward(scene, signalLeg);
  if (first === undefined || scene.bookings.callOns[first] === 0) return false;
  return !isHeldAt(scene, signalLeg) && scene.state.trains.some((train) => {
    const { callOn, releasedTo, clearedTo } = train.authority;
    if (!callOn) return false;
    const { route, startsM } = itineraryOf(scene, train);
    const index = route.indexOf(signalLeg, releasedTo) + 1;
    return index > 0 && index < clearedTo && startsM[index]! >= callOn.fromM &&
      (train === own || startsM[index]! > leadingM(train) - NOSE_M);
  });
}
