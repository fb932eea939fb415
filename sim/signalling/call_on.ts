/**
 * *Calling on* lets a train into track where another stands. The route is vetted by the usual rules
 * as if that one were not there, and ends on the leg where the two will meet.
 */
import { oppositeLeg } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import { changeAuthority, itineraryOf, recount, standingAuthority } from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { type Meeting, meetingOf, nearEndM } from "./meet_train.ts";
import { isSetFor, UNDER_TRAIN_M } from "./switches.ts";

export interface Calling extends Meeting {
  readonly onto: SignalledTrain;
}

/** Nothing, unless the other train stands on the way ahead. */
export function callingOnto(
  scene: Interlocking,
  train: SignalledTrain,
  onto: SignalledTrain | undefined,
): Calling | undefined {
  const meeting = onto?.speedMps === 0 && !train.authority.isLost && meetingOf(scene, train, onto);
  return meeting ? { ...meeting, onto } : undefined;
}

/** Whether a train would be struck from the side on the way up to `to`, or stands on a switch that must move. */
function isAcrossRoute(
  scene: Interlocking,
  train: SignalledTrain,
  other: Train,
  to: number,
): boolean {
  const { railway: { junctions, junctionAtEnd, clearancesM, fouls }, occupancy } = scene;
  const { route } = itineraryOf(scene, train);
  for (let index = train.authority.lockedTo; index < to; index++) {
    const from = route[index - 1]!;
    const leg = route[index]!;
    const isFouling = fouls.get(leg >> 1)?.some((each) => occupancy.trainsOn(each).includes(other));
    const isInWay = junctions[junctionAtEnd[from]!]?.some((arm) => {
      const offM = nearEndM(other, oppositeLeg(arm));
      return arm === oppositeLeg(leg)
        ? offM < UNDER_TRAIN_M && !isSetFor(scene, from, leg)
        : offM < clearancesM[arm]!;
    });
    if (isFouling || isInWay) return true;
  }
  return false;
}

/** Asks about the route up to `to` with the train that is called onto, and those that stand behind it, set aside. */
export function askAsIfClear<Answer>(
  scene: Interlocking,
  train: SignalledTrain,
  { onto, leg }: Calling,
  to: number,
  ask: () => Answer,
): Answer | undefined {
  const { occupancy } = scene;
  const nearM = nearEndM(onto, leg);
  // Only the state's own trains are ever recorded.
  const aside = (occupancy.trainsOn(leg >> 1) as SignalledTrain[])
    .filter((other) => other !== train && other.speedMps === 0 && nearEndM(other, leg) >= nearM);
  if (aside.some((other) => isAcrossRoute(scene, train, other, to))) return undefined;
  for (const other of aside) {
    recount(scene, other, -1);
    occupancy.remove(other);
  }
  const answer = ask();
  for (const other of aside) {
    recount(scene, other, 1);
    occupancy.update(other);
  }
  return answer;
}

/** A train that faces the one called on gives up the route that it had towards it. */
export function withdrawFacingRoute(scene: Interlocking, { onto, isFacing }: Calling): void {
  if (!isFacing || onto.authority.isLost) return;
  const { clearedTo } = standingAuthority(scene, onto, itineraryOf(scene, onto));
  if (onto.authority.claimedTo <= clearedTo) return;
  const to = Math.min(clearedTo, onto.authority.clearedTo);
  changeAuthority(scene, onto, { clearedTo: to, lockedTo: to, claimedTo: to, isTurning: false });
}
