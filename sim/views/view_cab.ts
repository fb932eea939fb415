import { isFreeDrive, type Stop } from "../../packs/mod.ts";
import { hasFinished, mustReverse } from "../operation/follow_calls.ts";
import {
  isSelfDriving,
  type OperatedTrain,
  type ServiceTrain,
} from "../operation/operated_train.ts";
import { type Operation, planOf } from "../operation/operation.ts";
import { carsOffPlatform, platformSide } from "../operation/platform_of.ts";
import type { CallProgress } from "../operation/working.ts";
import type { ProtectionState } from "../signalling/protection_state.ts";
import { type DueControl, dueControls } from "../systems/due_controls.ts";
import { findHolds } from "../systems/find_holds.ts";
import type { Hold } from "../systems/hold.ts";
import { outputsOf } from "../train/outputs.ts";
import { canChangeEnds } from "../train/couplings_of.ts";
import type { DoorSide, DoorState } from "../train/doors.ts";
import type { TrainFailure } from "../train/failure.ts";
import type { Formation } from "../train/formation.ts";
import { NOTICED_SLIP_MPS } from "../train/grip_rails.ts";
import { notchOf } from "../train/move_handle.ts";
import { formationOf } from "../train/stock.ts";
import type { Controls, CutOut, Train } from "../train/train.ts";
import { brakePosition, hasTwinHandles, powerPosition, VALVE } from "../train/twin_handles.ts";
import { type Ahead, viewAhead } from "./view_ahead.ts";
import { type PastCall, viewCalls } from "./view_calls.ts";
import { type OrdersView, viewOrders } from "./view_orders.ts";
import { type CouplingsView, viewCouplings } from "./view_makeup.ts";
import { TICKS_PER_SECOND } from "../core/tick.ts";
import { type MakingUp, makingUpOf } from "../operation/train_to_join.ts";
import { awaitsPortion, NEVER_TICK } from "../operation/working.ts";
import { type ShuntView, viewShunt } from "./view_shunt.ts";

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

/** What a train's service asks of its driver. */
interface DutyView extends OrdersView {
  readonly mustReverse: boolean;
  readonly finished: boolean;
  /** The service that the train becomes. */
  readonly next?: string;
  /** It stays in the world once its service ends. */
  readonly isStabled?: true;
  /** What must happen at this call before it may leave. */
  readonly makingUp?: MakingUp;
  /** For a train with no service: the one that is to take it, and when. */
  readonly awaited?: { readonly service: string; readonly fromS: number };
  /** There is no timetable, and `nextStop` is merely the next along the line. */
  readonly isFreeDrive: boolean;
  /** It has left its route, and no way leads on from here. */
  readonly isLost: boolean;
  readonly calls: readonly PastCall[];
}

/** What a train's driver is told. */
export interface CabView extends Readonly<Controls>, Ahead, DutyView, CouplingsView {
  readonly service: string;
  readonly driver: "auto" | "manual";
  /** The handle works itself: for the automatic driver, or in automatic operation. */
  readonly isSelfDriving: boolean;
  readonly notch: number;
  readonly powerNotches: number;
  readonly brakeNotches: number;
  /** It has a brake handle of its own, which is not in release. */
  readonly isBrakeHandleOn: boolean;
  /** The pack's name for where the handles are, if it has one. */
  readonly notchName?: string;
  /** Where a lapping valve is, unless power is on. */
  readonly valve?: keyof typeof VALVE;
  /** Of the effort available at this speed. */
  readonly effortShare: number;
  /** Of the full service brake, so above 1 in emergency. */
  readonly brakeShare: number;
  readonly serviceBrakeMps2: number;
  /** How long the brakes take, in effect, to come on from released. */
  readonly brakeLagS: number;
  /** What the train's own systems ask it to keep under. */
  readonly advisedMps: number;
  readonly cutOut: CutOut | null;
  /** The holding brake is on. */
  readonly isHeld: boolean;
  readonly wheels: "gripping" | "spinning" | "sliding";
  readonly hasSand: boolean;
  readonly hasCabAtRear: boolean;
  /** Each is absent if the train has none. */
  readonly doors?: DoorsView;
  readonly protection?: Readonly<ProtectionState>;
  /** The route that was asked for, if any. */
  readonly shunt?: ShuntView;
  /** It has leave to run up to a train that stands ahead. */
  readonly isCalledOn: boolean;
  readonly progress: CallProgress | TrainFailure;
  /** What keeps the train from going, and what the automatic driver would now do with its own controls. */
  readonly holds: readonly Hold[];
  readonly dueControls: readonly DueControl[];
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

/** A brake handle of its own is fully on in a parked train, though the master handle is at coast. */
function shownNotch(formation: Formation, { parked, master }: Controls): number {
  return notchOf(formation, parked && formation.handles?.kind === "separate" ? -1 : master);
}

function nameHandles(
  formation: Formation,
  controls: Controls,
): Pick<CabView, "notchName" | "valve"> {
  const { handles, cars } = formation;
  const position = brakePosition(formation, controls);
  const power = powerPosition(formation, controls);
  if (
    handles?.kind === "lapping" &&
    (position !== VALVE.release || (power === 0 && !handles.coastName))
  ) {
    return { valve: (["release", "lap", "service"] as const)[position] };
  }
  const notch = handles?.kind === "lapping" ? power : shownNotch(formation, controls);
  if (notch === 0) return { notchName: handles?.coastName };
  const part = notch > 0 ? "traction" : "brake";
  const names = cars.find(({ vehicle }) => vehicle[part])?.vehicle[part]?.notchNames;
  return { notchName: names?.[Math.abs(notch) - 1] };
}

function viewDoors(
  scene: Operation,
  formation: Formation,
  train: OperatedTrain,
): DoorsView | undefined {
  return formation.doors && {
    ...train.doors,
    closingS: formation.doors.warningS + formation.doors.travelS,
    platform: platformSide(scene, train),
    carsOff: carsOffPlatform(scene, train),
    isBusy: train.areDoorwaysBusy,
  };
}

function viewDuty(scene: Operation, train: OperatedTrain): DutyView {
  const { working } = train;
  if (!working) {
    const service = scene.railway.plans[train.nextPlan ?? -1]?.service.name;
    const { nextTick = NEVER_TICK } = train;
    return {
      mustReverse: false,
      finished: false,
      isFreeDrive: true,
      isLost: false,
      calls: [],
      ...service !== undefined && nextTick < NEVER_TICK &&
        { awaited: { service, fromS: nextTick / TICKS_PER_SECOND } },
    };
  }
  const plan = planOf(scene, working);
  return {
    mustReverse: mustReverse(working),
    finished: hasFinished(plan, working),
    ...plan.service.isStabled && { isStabled: true },
    ...awaitsPortion(working) && { makingUp: makingUpOf(scene, working) },
    next: scene.railway.plans[plan.next]?.service.name,
    isFreeDrive: isFreeDrive(plan.service),
    isLost: train.authority.isLost && !isFreeDrive(plan.service),
    calls: viewCalls(plan, working),
    ...viewOrders(scene, train as ServiceTrain),
  };
}

export function viewCab(scene: Operation, train: OperatedTrain): CabView {
  const formation = formationOf(scene.railway, train);
  const { powerNotches, brakeNotches, serviceBrakeN, inertiaKg, response } = formation;
  return {
    ...train.controls,
    ...viewAhead(scene, train),
    ...viewDuty(scene, train),
    ...viewCouplings(scene, train),
    service: train.headcode,
    driver: train.driver === "automatic" ? "auto" : "manual",
    isSelfDriving: isSelfDriving(train),
    notch: shownNotch(formation, train.controls),
    powerNotches,
    brakeNotches,
    isBrakeHandleOn: hasTwinHandles(formation) && brakePosition(formation, train.controls) > 0,
    ...nameHandles(formation, train.controls),
    effortShare: Math.abs(train.effortN) / (train.fullEffortN || 1),
    brakeShare: train.brakeN / (serviceBrakeN || 1),
    serviceBrakeMps2: serviceBrakeN / inertiaKg,
    brakeLagS: response.delayS + (response.applyS * serviceBrakeN) / inertiaKg / 2,
    advisedMps: outputsOf(train).limit / 3.6,
    cutOut: train.cutOut,
    isHeld: train.isHeld,
    wheels: wheelsOf(train),
    hasSand: formation.hasSand,
    hasCabAtRear: canChangeEnds(scene.railway, train),
    doors: viewDoors(scene, formation, train),
    protection: formation.protection && { ...train.protection },
    shunt: viewShunt(scene, train),
    isCalledOn: train.authority.callOn !== undefined,
    progress: train.failure ?? train.working?.progress ?? { kind: "approaching" },
    holds: findHolds(scene, train),
    dueControls: dueControls(scene, train),
  };
}
