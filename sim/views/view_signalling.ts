import {
  type LegId,
  type Meaning,
  meaningOf,
  type Signal,
  type SignalDisplay,
  signalTypeOf,
} from "../../packs/mod.ts";
import { SignalSurvey } from "../signalling/aspects.ts";
import type { Interlocking } from "../signalling/interlocking.ts";
import { isFree, isMoving } from "../signalling/switches.ts";

export interface SwitchView {
  /** Which of its toe's ways on it lies for. */
  readonly lie: number;
  readonly state: "free" | "locked" | "moving";
}

/** In the order of the layout's signals, toes and sections. */
export interface SignallingView {
  readonly aspects: readonly Meaning[];
  readonly displays: readonly SignalDisplay[];
  readonly switches: readonly SwitchView[];
  readonly sections: readonly ("free" | "claimed" | "locked" | "occupied")[];
}

/** Every signal is asked for, so each is worked out together with this many beyond it. */
const SPARE_SIGNALS = 64;

const survey = new SignalSurvey();
/** By aspect and route. Signals that show the same share one, so that a snapshot makes none. */
const displays: SignalDisplay[][] = [];

function displayOf(aspect: number, route: number): SignalDisplay {
  return (displays[aspect] ??= [])[route] ??= { aspect, route };
}

function plainDangerOf(signal: Signal): number {
  return Math.max(0, signalTypeOf(signal).aspects.findIndex(({ when }) => when === undefined));
}

function surveyDisplay(scene: Interlocking, index: number): SignalDisplay {
  const { signalLegs, signalAtEnd, signalling: { distantLegs }, world } = scene.railway;
  const leg = signalLegs[index] as LegId;
  const isWorking = leg >= 0 && signalAtEnd[leg] === index;
  const distantLeg = isWorking ? undefined : distantLegs.get(index);
  // No train can come to it, or another stands in the same place and does its work.
  if (!isWorking && distantLeg === undefined) {
    return displayOf(plainDangerOf(world.signals[index]!), 0);
  }
  const { aspectIndex, route, isCallingOn } = distantLeg === undefined
    ? survey.stopSignal(scene, leg)
    : survey.distant(scene, distantLeg, index);
  return isCallingOn ? { aspect: aspectIndex, route, isCallingOn } : displayOf(aspectIndex, route);
}

/** What one of the world's signals shows. */
export function viewDisplay(scene: Interlocking, index: number): SignalDisplay {
  survey.begin(scene);
  return surveyDisplay(scene, index);
}

export function viewSignalling(scene: Interlocking): SignallingView {
  const { railway, bookings: { locks, claims }, occupancy, state } = scene;
  const isHeld = (counts: Int32Array, section: number): boolean =>
    counts[2 * section]! + counts[2 * section + 1]! > 0;
  survey.begin(scene, SPARE_SIGNALS);
  const shown = railway.world.signals.map((_, index) => surveyDisplay(scene, index));
  return {
    aspects: railway.world.signals.map((signal, index) =>
      meaningOf(signalTypeOf(signal).aspects[shown[index]!.aspect]!, shown[index]!.isCallingOn)
    ),
    displays: shown,
    switches: railway.toes.map((toe, index) => ({
      lie: state.switches[index]!.lie,
      state: isMoving(scene, toe) ? "moving" : isFree(scene, toe) ? "free" : "locked",
    })),
    sections: railway.track.sections.map((_, section) =>
      occupancy.trainsOn(section).length > 0
        ? "occupied"
        : isHeld(locks, section)
        ? "locked"
        : isHeld(claims, section)
        ? "claimed"
        : "free"
    ),
  };
}
