/** Begins and ends a train's call-on, which is what signals, protection and the cab go by. */
import { PathSweep } from "../track/path_sweep.ts";
import { signalStateAt } from "./aspects.ts";
import type { CallOn } from "./authority.ts";
import { type Calling, callingOnto } from "./call_on.ts";
import { itineraryOf, NOSE_M } from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";

/** Where no signal marks it, the low speed begins this far from the other train. */
const ON_SIGHT_M = 100;
/** A train that is nearer than that already has room to slow down at this rate. */
const GENTLE_BRAKING_MPS2 = 0.5;

const sweep = new PathSweep();

function setCallOn(scene: Interlocking, train: SignalledTrain, callOn: CallOn | undefined): void {
  const { authority } = train;
  const { route } = itineraryOf(scene, train);
  scene.bookings.book(route, authority, -1);
  if (callOn) authority.callOn = callOn;
  else delete authority.callOn;
  scene.bookings.book(route, authority, 1);
}

/** Whether a train's route is cleared all the way to the one that it is called onto. */
export function isClearedUpTo(
  scene: Interlocking,
  train: SignalledTrain,
  { index }: Pick<Calling, "index">,
): boolean {
  return train.authority.clearedTo >= Math.min(index + 1, itineraryOf(scene, train).route.length);
}

/** The first signal on the cleared route that cannot show a main aspect, or else a place within sight. */
function slowFromM(scene: Interlocking, train: SignalledTrain, calling: Calling): number {
  const { authority: { releasedTo, clearedTo }, frontM, speedMps } = train;
  const { route, startsM } = itineraryOf(scene, train);
  const isReached = isClearedUpTo(scene, train, calling);
  const slowedM = frontM + (speedMps * speedMps) / (2 * GENTLE_BRAKING_MPS2);
  const onSightM = isReached ? Math.max(calling.atM - ON_SIGHT_M, slowedM) : Infinity;
  for (let index = releasedTo + 1; index < clearedTo; index++) {
    const leg = route[index - 1]!;
    if (startsM[index]! <= frontM - NOSE_M || scene.railway.signalAtEnd[leg]! < 0) continue;
    const { isBarred, timedAspect } = signalStateAt(scene, leg, train);
    const isHeld = isBarred || (isReached && timedAspect.means === "danger");
    if (isHeld) return Math.min(startsM[index]!, onSightM);
  }
  return onSightM;
}

/** The other train has gone, and this one has a whole block again. */
function hasLapsed(scene: Interlocking, train: SignalledTrain): boolean {
  const { railway: { signalAtEnd, isGuarded }, occupancy } = scene;
  const { route, startsM } = itineraryOf(scene, train);
  const { clearedTo } = train.authority;
  const last = route[clearedTo - 1]!;
  sweep.fromM = train.frontM;
  sweep.toM = startsM[clearedTo]!;
  return (clearedTo === route.length || signalAtEnd[last]! >= 0 || !isGuarded[last]) &&
    !occupancy.firstTrain(train, sweep);
}

export function followCallOn(
  scene: Interlocking,
  train: SignalledTrain,
  onto: SignalledTrain | undefined,
): void {
  const { callOn } = train.authority;
  if (onto && callOn?.onto === onto.id && train.frontM >= callOn.fromM) return;
  const calling = callingOnto(scene, train, onto);
  if (!calling) {
    if (callOn && hasLapsed(scene, train)) setCallOn(scene, train, undefined);
    return;
  }
  const fromM = Math.min(slowFromM(scene, train, calling), callOn?.fromM ?? Infinity);
  const isChanged = fromM !== callOn?.fromM || callOn.onto !== calling.onto.id;
  if (fromM < Infinity && isChanged) setCallOn(scene, train, { onto: calling.onto.id, fromM });
}
