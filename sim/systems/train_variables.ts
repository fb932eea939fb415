/**
 * The one table of what the engine tells of a train. Systems, needles, sounds, the HUD, scripts, traces
 * and F3 all read it. `packs/expression/variables.ts` says what each variable means.
 */
import {
  type CAR_EQUIPMENT_VARIABLES,
  type CAR_VARIABLES,
  DOOR_VARIABLES,
  type DRIVING_VARIABLES,
  type EQUIPMENT_VARIABLES,
  NO_SPEED_KMH,
  speedVariable,
  type TRAIN_VARIABLES,
} from "../../packs/mod.ts";
import { stopErrorM } from "../operation/follow_calls.ts";
import { latenessS, nextStop } from "../operation/next_stop.ts";
import { distanceRunM, isInService, type OperatedTrain } from "../operation/operated_train.ts";
import { type Operation, timeS } from "../operation/operation.ts";
import { carsOffPlatform, platformSide } from "../operation/platform_of.ts";
import { signalAhead } from "../signalling/read_signal.ts";
import { type LimitAhead, limitInForceMps, nextLowerLimit } from "../track/speed_limits.ts";
import { readCarGauges } from "../train/car_gauges.ts";
import { doorAt, doorwayCount, faultAt, faultyDoor, orderOf } from "../train/door_faults.ts";
import { DOOR_FAULTS, openShare } from "../train/doors.ts";
import type { Formation } from "../train/formation.ts";
import {
  cylinderPa,
  equalisingPa,
  frontPipePa,
  gradientUnder,
  largest,
  pipePa,
  totalN,
} from "../train/gauges.ts";
import { motorCurrentA } from "../train/motor_current.ts";
import { notchOf } from "../train/move_handle.ts";
import { outputsOf } from "../train/outputs.ts";
import { neighbourOf } from "../operation/neighbour_of.ts";
import { deadCarCount, formationOf } from "../train/stock.ts";
import { type CarTrack, trackAtCar } from "../train/track_at_car.ts";
import { brakePosition, lastBrakePosition, powerPosition } from "../train/twin_handles.ts";

export type TrainReading = (scene: Operation, train: OperatedTrain) => number;
type Readings<Table> = Readonly<Record<keyof Table, TrainReading>>;

const KMH_PER_MPS = 3.6;
const PA_PER_BAR = 1e5;
/** A driver is going too fast once this far over the limit. */
const OVERSPEED_MPS = 0.4;
const DOORS_NUMBERS = { shut: 0, opening: 1, open: 1, warning: 2, closing: 2 } as const;

function formed({ railway }: Operation, train: OperatedTrain): Formation {
  return formationOf(railway, train);
}

function trackAtFront(scene: Operation, train: OperatedTrain): CarTrack {
  return trackAtCar(scene.railway, train, formed(scene, train).cars[0]!);
}

function lineLimitMps(scene: Operation, train: OperatedTrain): number {
  return limitInForceMps(scene.railway.limits, formed(scene, train).maxSpeedMps, train);
}

function shownLimitMps(scene: Operation, train: OperatedTrain): number {
  const { codeMps } = train.protection;
  return codeMps < 0 ? lineLimitMps(scene, train) : codeMps;
}

function lowerLimit(scene: Operation, train: OperatedTrain): LimitAhead | undefined {
  return nextLowerLimit(scene.railway.limits, train, lineLimitMps(scene, train));
}

/** −1 where there is no such gauge. */
function inBar(pressurePa = -PA_PER_BAR): number {
  return pressurePa / PA_PER_BAR;
}

function sideNumber(side: string): number {
  return side === "left" ? -1 : Number(side === "right");
}

/** To systems, the train is its leading car. */
export const LEADING_CAR_READINGS: Readings<typeof CAR_VARIABLES> = {
  CAR: () => 1,
  LEADING: () => 1,
  TRAILING: () => 0,
  ROLLED: (_, train) => distanceRunM(train),
  CURVE: (_, { units }) => 1000 * Math.abs(units[0]!.curvaturePerM),
  DOORS_LEFT: (scene, train) =>
    openShare(train, formed(scene, train).doors, "left", scene.state.tick),
  DOORS_RIGHT: (scene, train) =>
    openShare(train, formed(scene, train).doors, "right", scene.state.tick),
};

export const CAR_EQUIPMENT_READINGS: Readings<typeof CAR_EQUIPMENT_VARIABLES> = {
  CAR_DOORS_OPEN: (scene, train) =>
    Number(DOOR_READINGS.some(([, read]) => read(scene, train) > 0)),
  CAR_COUPLED_FRONT: () => 0,
  CAR_COUPLED_REAR: (scene, train) => Number(formed(scene, train).cars.length > 1),
  CAR_DEAD: (scene, train) => Number(formed(scene, train).cars[0]!.isDead),
  CAR_VOLTAGE: (_, { supply }) => supply ? supply.lineV * Number(supply.isFed[0]) : -1,
  CAR_CURRENT: (scene, train) => readCarGauges(formed(scene, train), train, 0).currentA,
  CAR_CYLINDER: (scene, train) => inBar(readCarGauges(formed(scene, train), train, 0).cylinderPa),
  BRIGHTNESS: (scene, train) => trackAtFront(scene, train).brightness,
  RUN_SOUND: (scene, train) => trackAtFront(scene, train).runSound,
  FLANGE_SOUND: (scene, train) => trackAtFront(scene, train).flangeSound,
};

export const DOOR_READINGS: readonly (readonly [string, TrainReading])[] = DOOR_VARIABLES.map((
  { name, doorway, side },
) => [name, (scene, train) => {
  const formation = formed(scene, train);
  const fault = train.doorFaults && faultAt(train, doorAt(formation, 0, doorway, side));
  if (doorway >= doorwayCount(formation.cars[0]!.vehicle)) return 0;
  return fault?.open ?? openShare(train, formation.doors, side, scene.state.tick);
}]);

export const TRAIN_READINGS: Readings<typeof TRAIN_VARIABLES> = {
  CARS: (scene, train) => formed(scene, train).cars.length,
  SPEED: (_, { speedMps }) => Math.abs(speedMps) * KMH_PER_MPS,
  ACCELERATION: (_, { accelerationMps2 }) => accelerationMps2,
  LATERAL: (_, { units }) => largest(units, "lateralMps2"),
  DISTANCE: (_, train) => distanceRunM(train),
  GRADIENT: (scene, train) => gradientUnder(formed(scene, train), train) * 1000,
  TUNNEL: (_, { units }) => Number(units[0]!.isCovered),
  TRACTION: (_, train) => totalN(train, "pullN") / 1000,
  BRAKING: (_, train) => totalN(train, "stopN") / 1000,
  ELECTRIC: (_, train) => totalN(train, "electricN") / 1000,
  CYLINDER: (scene, train) => inBar(cylinderPa(formed(scene, train), train)),
  PIPE: (scene, train) => inBar(pipePa(formed(scene, train), train)),
  SLIP: (_, { units }) => largest(units, "slipMps"),
  KEY: (_, { controls }) => Number(!controls.isKeyOff),
  LIGHTS: (_, { controls }) => Number(!controls.isKeyOff && !controls.areLightsOff),
  WIPER: (_, { controls }) => controls.isKeyOff ? 0 : controls.wiper ?? 0,
  HORN: (_, { controls }) => Number(controls.isHornOn ?? false),
  DOOR_WARNING: (_, { doors }) => Number(DOORS_NUMBERS[doors.kind] === 2),
  PASSENGERS: (_, { passengers }) => passengers,
  WRECKED: (_, { failure }) => Number(failure?.kind === "wrecked"),
};

export const EQUIPMENT_READINGS: Readings<typeof EQUIPMENT_VARIABLES> = {
  TOP_SPEED: (scene, train) => Math.min(999, formed(scene, train).maxSpeedMps * KMH_PER_MPS),
  VELOCITY: (_, { speedMps }) => speedMps * KMH_PER_MPS,
  SIGNAL_SPEED: (scene, train) =>
    signalAhead(scene, train)?.state.read("SIGNAL_SPEED") ?? NO_SPEED_KMH,
  TRACK_CODE: (_, { guidance }) => guidance?.code ?? 0,
  CODE_SPEED: (_, { guidance }) =>
    guidance && guidance.codeMps >= 0 ? speedVariable(guidance.codeMps) : -1,
  CALLING_ON: (scene, train) => Number(signalAhead(scene, train)?.state.isCallingOn ?? false),
  MOVING_BLOCK: (_, { guidance }) => Number((guidance?.authorityM ?? -1) >= 0),
  AUTHORITY_DISTANCE: (_, { guidance }) => Math.max(0, guidance?.authorityM ?? 0),
  PERMITTED_SPEED: (_, { guidance }) => speedVariable(guidance?.permittedMps ?? 0),
  TARGET_SPEED: (_, { guidance }) => speedVariable(guidance?.targetMps ?? 0),
  TARGET_DISTANCE: (_, { guidance }) => guidance?.targetM ?? 0,
  STOP_ERROR: (_, train) =>
    isInService(train) && train.working.progress.kind === "calling" ? stopErrorM(train) : 0,
  DWELL_LEFT(scene, { working }): number {
    if (working?.progress.kind !== "calling") return -1;
    const isLast = working.call === working.course.calls.length - 1;
    return isLast ? -1 : Math.max(0, working.progress.readyS - timeS(scene));
  },
  STARTING_UP: (_, { systems }) => Number(Boolean(systems?.startUp)),
  POWER_HANDLE: (scene, train) => powerPosition(formed(scene, train), train.controls),
  BRAKE_HANDLE: (scene, train) => brakePosition(formed(scene, train), train.controls),
  BRAKE_POSITIONS: (scene, train) => lastBrakePosition(formed(scene, train)) + 1,
  MOTOR_CURRENT(scene, train): number {
    const formation = formed(scene, train);
    const first = formation.units.findIndex(({ vehicle }) => vehicle.traction);
    return first < 0 ? 0 : motorCurrentA(formation, train, first);
  },
  LINE_VOLTAGE: (_, { supply }) => supply?.lineV ?? -1,
  LINE_CURRENT: (_, { supply }) => supply?.lineA ?? 0,
  MAIN_RESERVOIR: (_, { air }) => inBar(air?.mainPa),
  EQUALISING_RESERVOIR: (scene, train) => inBar(equalisingPa(formed(scene, train), train)),
  PIPE_FRONT: (scene, train) => inBar(frontPipePa(formed(scene, train), train)),
  COMPRESSOR_RUNNING: (_, { air }) => Number(Boolean(air?.deliveryM3PerS)),
  PARKING_BRAKING: (_, { parkingShare }) => parkingShare ?? 0,
  DOOR_FAULT(_, train): number {
    const fault = faultyDoor(train);
    return fault ? DOOR_FAULTS.indexOf(fault.kind) + 1 : 0;
  },
  DOOR_FAULT_CAR(scene, train): number {
    const fault = faultyDoor(train);
    return fault ? orderOf(formed(scene, train), fault.car) + 1 : 0;
  },
  DOOR_FAULT_DOORWAY: (_, train) => (faultyDoor(train)?.doorway ?? -1) + 1,
  COUPLED: (_, { portions }) => Number(portions !== undefined && portions.length > 1),
  DEAD_CARS: (_, train) => deadCarCount(train),
  GAP_AHEAD: (scene, train) => neighbourOf(scene, train, 1)?.distanceM ?? -1,
  DOORS_ISOLATED: (_, { doorFaults }) =>
    doorFaults?.filter(({ kind }) => kind === "isolated").length ?? 0,
};

export const DRIVING_READINGS: Readings<typeof DRIVING_VARIABLES> = {
  MASTER: (_, { controls }) => controls.master,
  NOTCH(scene, train): number {
    const formation = formed(scene, train);
    const { emergency, master } = train.controls;
    return emergency ? -formation.brakeNotches - 1 : notchOf(formation, master);
  },
  POWER_NOTCHES: (scene, train) => formed(scene, train).powerNotches,
  BRAKE_NOTCHES: (scene, train) => formed(scene, train).brakeNotches,
  EFFORT: (_, { effortN, fullEffortN }) => Math.abs(effortN) / (fullEffortN || 1),
  BRAKE: (scene, train) => train.brakeN / (formed(scene, train).serviceBrakeN || 1),
  EMERGENCY: (_, { controls }) => Number(controls.emergency),
  REVERSER: (_, { controls }) => controls.reverser,
  SAND: (_, { controls }) => Number(controls.sand),
  AUTOMATIC: (_, { driver }) => Number(driver === "automatic"),
  DOORS: (_, { doors }) => DOORS_NUMBERS[doors.kind],
  DOORS_SIDE: (_, { doors }) => doors.kind === "shut" ? 0 : sideNumber(doors.side),
  BOARDING: (_, { areDoorwaysBusy }) => Number(areDoorwaysBusy),
  CARS_OFF: (scene, train) => formed(scene, train).doors ? carsOffPlatform(scene, train) : 0,
  PLATFORM(scene, train): number {
    const side = formed(scene, train).doors ? platformSide(scene, train) : "none";
    return side === "both" ? 1 : sideNumber(side);
  },
  LIMIT(scene, train): number {
    const limitMps = shownLimitMps(scene, train);
    return Number.isFinite(limitMps) ? limitMps * KMH_PER_MPS : -1;
  },
  CODED: (_, { protection, guidance }) =>
    Number(protection.codeMps >= 0 || (guidance?.codeMps ?? -1) >= 0),
  OVERSPEED(scene, train): number {
    const limitMps = shownLimitMps(scene, train);
    return Number(
      Math.abs(train.speedMps) > limitMps + OVERSPEED_MPS && train.driver !== "automatic" &&
        (limitMps > 0 || train.protection.warning !== null),
    );
  },
  NEXT_LIMIT: (scene, train) => (lowerLimit(scene, train)?.speedMps ?? 0) * KMH_PER_MPS,
  NEXT_LIMIT_DISTANCE: (scene, train) => lowerLimit(scene, train)?.distanceM ?? 0,
  ASPECT: (scene, train) => signalAhead(scene, train)?.state.read("ASPECT") ?? 0,
  SIGNAL_DISTANCE: (scene, train) => signalAhead(scene, train)?.distanceM ?? 0,
  STOP_DISTANCE: (scene, train) => (nextStop(scene, train)?.atM ?? train.frontM) - train.frontM,
  STOP_BRAKING(scene, train): number {
    const { speedMps, frontM } = train;
    const stop = nextStop(scene, train);
    return stop ? (speedMps * speedMps) / (2 * Math.max(0.1, stop.atM - frontM)) : 0;
  },
  LATE: latenessS,
  WARNING: (_, { protection }) => Number(protection.warning !== null),
  TRIPPED: (_, train) =>
    Number(
      train.protection.tripped !== null ||
        (outputsOf(train).emergency > 0 && !train.controls.parked),
    ),
};
