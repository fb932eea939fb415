/** What a signal says to one train, for its cab and for beacons. Repeaters are passed over: they say nothing of their own. */
import type { Train } from "../train/train.ts";
import { SignalSurvey } from "./aspects.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { isBeyondAuthority } from "./look_for_signal.ts";
import { alongRoute } from "./setting_back.ts";
import { SignalCursor } from "./signal_cursor.ts";
import { SHUT_WAY, type SignalState } from "./signal_state.ts";

export interface SignalReading {
  /** Its index among the world's. */
  signal: number;
  state: Readonly<SignalState>;
  distanceM: number;
}

/** A signal further off than this is not yet the train's own, and shows what anyone would see. */
const OWN_WITHIN_M = 450;
/** A signal this far behind a beacon is at the same place, and this far behind a train's front. */
const SAME_PLACE_M = 0.05;
const TOUCHING_M = 1e-9;

const cursor = new SignalCursor();
const survey = new SignalSurvey();
const ahead: SignalReading = { signal: -1, state: SHUT_WAY, distanceM: NaN };

function isRepeater({ railway }: Interlocking, signal: number): boolean {
  return railway.world.signals[signal]!.type?.kind === "repeater";
}

function signalBehind(
  scene: Interlocking,
  train: SignalledTrain,
): Readonly<SignalReading> | undefined {
  return alongRoute(scene, train, () => signalAhead(scene, train));
}

/** The next signal that the driver will come to. It is good until the next call. */
export function signalAhead(
  scene: Interlocking,
  train: SignalledTrain,
): Readonly<SignalReading> | undefined {
  const { path, frontM, authority } = train;
  if (authority.isSettingBack) return signalBehind(scene, train);
  cursor.start(frontM - TOUCHING_M);
  while (cursor.next(scene, path)) {
    if (isRepeater(scene, cursor.signal)) continue;
    ahead.signal = cursor.signal;
    ahead.distanceM = Math.max(0, cursor.atM - frontM);
    const isRefused = !cursor.isDistant && ahead.distanceM < OWN_WITHIN_M &&
      authority.waitTick > scene.state.tick && isBeyondAuthority(scene, train, cursor.index);
    survey.begin(scene);
    ahead.state = isRefused ? survey.refused(scene, cursor.signal) : cursor.state(scene, survey);
    return ahead;
  }
  return undefined;
}

/**
 * The signal `wanted`, or else the first, at or beyond a place on `seen`'s path, which is `own`'s or a
 * longer one. That train does not turn it red. The reading may be kept.
 */
export function signalBeyond(
  scene: Interlocking,
  seen: Train,
  atM: number,
  own: Train,
  wanted?: number,
): SignalReading | undefined {
  cursor.start(atM - SAME_PLACE_M);
  while (cursor.next(scene, seen.path)) {
    const { signal } = cursor;
    if (wanted === undefined ? isRepeater(scene, signal) : signal !== wanted) continue;
    survey.begin(scene);
    const state = cursor.state(scene, survey, own).copy();
    return { signal, state, distanceM: Math.max(0, cursor.atM - atM) };
  }
  return undefined;
}
