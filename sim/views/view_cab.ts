import { isFreeDrive, type Stop } from "../../packs/mod.ts";
import type { Guard } from "../signalling/guard.ts";
import type { Scene } from "../state.ts";
import { hasFinished, mustReverse } from "../traffic/follow_calls.ts";
import {
  type DoorSide,
  type DoorState,
  formationOf,
  type Journey,
  type Progress,
} from "../traffic/journey.ts";
import type { Plan } from "../traffic/plan.ts";
import { carsOffPlatform, platformSide } from "../traffic/work_doors.ts";
import { notchOf } from "../train/apply_command.ts";
import { type Formation, hasCabAtRear } from "../train/formation.ts";
import { NOTICED_SLIP_MPS } from "../train/grip_rails.ts";
import type { Controls, CutOut, Train } from "../train/train.ts";
import { type Ahead, viewAhead } from "./view_ahead.ts";
import { type PastCall, viewCalls } from "./view_calls.ts";

export interface DoorsView {
  readonly kind: DoorState["kind"];
  readonly side?: DoorSide;
  /** How long they take from the button to being shut. */
  readonly closingS: number;
  /** The side of the platform that the train stands at. */
  readonly platform: Stop["side"];
  /** How many cars are beyond the platform, and so stay shut. */
  readonly carsOff: number;
  /** People are getting off or on. */
  readonly isBusy: boolean;
}

/** What the driver of the chosen service is told. */
export interface CabView extends Readonly<Controls>, Ahead {
  readonly service: string;
  readonly driver: Journey["driver"];
  readonly notch: number;
  readonly powerNotches: number;
  readonly brakeNotches: number;
  /** Of the effort available at this speed. */
  readonly effortShare: number;
  /** Of the full service brake, so above 1 in emergency. */
  readonly brakeShare: number;
  readonly serviceBrakeMps2: number;
  /** How long the brakes take, in effect, to come on from released. */
  readonly brakeLagS: number;
  readonly cutOut: CutOut | null;
  /** The holding brake is on. */
  readonly isHeld: boolean;
  readonly wheels: "gripping" | "spinning" | "sliding";
  readonly hasSand: boolean;
  readonly hasCabAtRear: boolean;
  /** Each is absent if the train has none. */
  readonly doors?: DoorsView;
  readonly guard?: Readonly<Guard>;
  readonly progress: Progress;
  readonly mustReverse: boolean;
  readonly finished: boolean;
  /** The service that the train becomes. */
  readonly next?: string;
  /** There is no timetable, and `nextStop` is merely the next along the line. */
  readonly isFreeDrive: boolean;
  /** It has left its route, and no way leads on from here. */
  readonly isLost: boolean;
  readonly calls: readonly PastCall[];
}

/** Protection that is easing the force counts, or the lamp would flicker as it works. */
function wheelsOf({ units, controls }: Train): CabView["wheels"] {
  const isSliding = units.some(({ slipMps, brakingKept }) =>
    slipMps < -NOTICED_SLIP_MPS || (brakingKept < 1 && controls.master <= 0)
  );
  const isSpinning = units.some(({ slipMps, effortKept }) =>
    slipMps > NOTICED_SLIP_MPS || (effortKept < 1 && controls.master > 0)
  );
  return isSliding ? "sliding" : isSpinning ? "spinning" : "gripping";
}

function viewDoors(plan: Plan, formation: Formation, journey: Journey): DoorsView | undefined {
  return formation.doors && {
    ...journey.doors,
    closingS: formation.doors.warningS + formation.doors.travelS,
    platform: platformSide(plan, journey),
    carsOff: carsOffPlatform(plan, formation, journey),
    isBusy: journey.riders?.isBusy ?? false,
  };
}

export function viewCab(scene: Scene, journey: Journey): CabView {
  const { train, driver, progress } = journey;
  const plan = scene.railway.plans[journey.plan]!;
  const formation = formationOf(plan, journey);
  const { powerNotches, brakeNotches, serviceBrakeN, inertiaKg, response } = formation;
  return {
    ...train.controls,
    ...viewAhead(scene, journey),
    service: plan.service.name,
    driver,
    notch: notchOf(formation, train.controls.master),
    powerNotches,
    brakeNotches,
    effortShare: Math.abs(train.effortN) / (train.fullEffortN || 1),
    brakeShare: train.brakeN / (serviceBrakeN || 1),
    serviceBrakeMps2: serviceBrakeN / inertiaKg,
    brakeLagS: response.delayS + (response.applyS * serviceBrakeN) / inertiaKg / 2,
    cutOut: train.cutOut,
    isHeld: train.isHeld,
    wheels: wheelsOf(train),
    hasSand: formation.hasSand,
    hasCabAtRear: hasCabAtRear(formation),
    doors: viewDoors(plan, formation, journey),
    guard: formation.protection && { ...journey.guard },
    progress,
    mustReverse: mustReverse(journey),
    finished: hasFinished(plan, journey),
    next: scene.railway.plans[plan.next]?.service.name,
    isFreeDrive: isFreeDrive(plan.service),
    isLost: journey.way.isLost && !isFreeDrive(plan.service),
    calls: viewCalls(plan, journey),
  };
}
