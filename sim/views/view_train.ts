import {
  blankSample,
  distance,
  GRAVITY_MPS2,
  samplePosition,
  type Vector,
} from "../../geometry/mod.ts";
import type { Direction, RailPlace } from "../../packs/mod.ts";
import { RIGID_TICKS, TICK_S } from "../core/tick.ts";
import type { CabRefusal } from "../operation/cab_refusal.ts";
import { refusalOf } from "../operation/interlocks.ts";
import { distanceRunM, isActive, type OperatedTrain } from "../operation/operated_train.ts";
import { hasTimetable } from "../operation/operation.ts";
import { carsOffPlatform } from "../operation/platform_of.ts";
import type { PassengerScene } from "../passengers/riders.ts";
import { readVariables } from "../systems/read_variable.ts";
import { railPlaceAt, samplePath } from "../track/path.ts";
import { limitInForceMps } from "../track/speed_limits.ts";
import { type CarGauges, readCarGauges } from "../train/car_gauges.ts";
import { openShare } from "../train/doors.ts";
import type { Accident } from "../train/failure.ts";
import type { Formation } from "../train/formation.ts";
import { cylinderPa, gradientUnder, largest, pipePa, totalN } from "../train/gauges.ts";
import { type CarPose, poseTrain } from "../train/pose_train.ts";
import { rockCars } from "../train/rock_cars.ts";
import { formationOf } from "../train/stock.ts";
import { type CarTrack, trackAtCar } from "../train/track_at_car.ts";
import type { Train, TrainId } from "../train/train.ts";
import { lineVariables, signsOf } from "./view_signs.ts";
import { type Bump, viewBumps } from "./view_bumps.ts";
import { type MakeupView, viewMakeup } from "./view_makeup.ts";
import { type Passage, PASSAGE_AHEAD_M, viewPassage } from "./view_passage.ts";
import { type FaultyDoorView, viewFaultyDoors } from "./view_faulty_doors.ts";
import { type RidersView, viewRiders } from "./view_people.ts";

/** What instruments on a train would read. Forces are for the whole train. */
export interface Gauges {
  /** Rise over run under the train, weighted by mass. */
  readonly gradient: number;
  /** What reaches the rails. */
  readonly effortN: number;
  readonly brakeN: number;
  readonly electricBrakeN: number;
  readonly resistanceN: number;
  /** In the first car that has an air brake, and in the last that has a pipe. */
  readonly cylinderPa?: number;
  readonly pipePa?: number;
  /** Each of these three is the largest anywhere in the train, with its sign. */
  readonly slipMps: number;
  readonly couplerN: number;
  readonly lateralMps2: number;
  /** The coefficient of adhesion under the leading car. */
  readonly adhesion: number;
  readonly massKg: number;
  readonly drawnJ: number;
  readonly regeneratedJ: number;
}

export interface TrainView extends MakeupView {
  readonly id: TrainId;
  /** The one that it works, or last worked. */
  readonly service: string;
  /** The consist's last car leads. */
  readonly turned: boolean;
  /** Leading car first; none if it is out of sight. */
  readonly cars: readonly CarPose[];
  readonly front: RailPlace & { readonly direction: Direction };
  /** Absent if it is too far off to matter to any place in sight. */
  readonly passage?: Passage;
  /** Of its front and its rear. */
  readonly position: Vector;
  readonly rearPosition: Vector;
  readonly speedMps: number;
  readonly accelerationMps2: number;
  /** The front's, along its route from its first call. */
  readonly distanceM: number;
  /** `Infinity` where there is none. */
  readonly limitMps: number;
  readonly gauges: Gauges;
  /** One for each of `cars`. */
  readonly carGauges: readonly CarGauges[];
  /** The same, or none on a line with no ambience. */
  readonly carTracks: readonly CarTrack[];
  readonly isCovered: boolean;
  /** How far the doors on the driver's left and right are open, from 0 to 1. */
  readonly doorsOpen: readonly [left: number, right: number];
  /** The doors that are not as `doorsOpen` says. */
  readonly faultyDoors: readonly FaultyDoorView[];
  /** How many cars at its rear are beyond the platform, and stay shut. */
  readonly carsOff: number;
  readonly riders?: RidersView;
  /** They are about to close, or closing. */
  readonly isClosingDoors: boolean;
  /** Under it and just ahead of it; none if it is standing or out of earshot. */
  readonly bumps: readonly Bump[];
  /** All but those of the world and of each car; none if it is out of sight. */
  readonly variables: Readonly<Record<string, number | string>>;
  /** The last station this way, whatever its signs say. */
  readonly destination?: string;
  /** It stands with neither a service nor a driver. */
  readonly isParked: boolean;
  /** It is wrecked or stalled, and takes no command. */
  readonly hasEnded: boolean;
  /** From 0 to 1, as it fades in or out; 1 if absent. */
  readonly opacity?: number;
  /** It has calls to make. */
  readonly hasTimetable: boolean;
  /** Why it cannot now be driven from its other end, if it is in sight and cannot. */
  readonly endsRefusal?: CabRefusal;
  /** Once it is wrecked: when, why, how fast it was going, and how fast each car was tipping to its right. */
  readonly wreck?: {
    readonly timeS: number;
    readonly cause: Accident;
    readonly speedMps: number;
    readonly tipRatesRadPerS: readonly number[];
    readonly massesKg: readonly number[];
  };
}

function readGauges(formation: Formation, train: Train): Gauges {
  const { units, bodies, resistanceN, drawnJ, regeneratedJ } = train;
  return {
    gradient: gradientUnder(formation, train),
    effortN: totalN(train, "pullN"),
    brakeN: totalN(train, "stopN"),
    electricBrakeN: totalN(train, "electricN"),
    resistanceN,
    cylinderPa: cylinderPa(formation, train),
    pipePa: pipePa(formation, train),
    slipMps: largest(units, "slipMps"),
    couplerN: largest(bodies, "couplerN"),
    lateralMps2: largest(units, "lateralMps2"),
    adhesion: units[0]!.gripN / (formation.units[0]!.massKg * GRAVITY_MPS2),
    massKg: formation.massKg,
    drawnJ,
    regeneratedJ,
  };
}

function viewWreck({ cars, units }: Formation, train: Train): TrainView["wreck"] {
  const { failure } = train;
  if (failure?.kind !== "wrecked") return undefined;
  const unitOf = (car: number): number => units.findIndex((unit) => unit.cars.includes(car));
  return {
    timeS: failure.atS,
    cause: failure.cause,
    speedMps: failure.speedMps,
    tipRatesRadPerS: cars.map((_, car) => train.units[unitOf(car)]!.tipRateRadPerS),
    massesKg: cars.map(({ vehicle, load }) => vehicle.massKg + vehicle.payloadKg * load),
  };
}

/** As far as track is ever drawn. */
export const SIGHT_M = 1200;
const EARSHOT_M = 250;

/** A rigid train is stepped seldom. It is shown a step behind, partway through its last, so that it moves smoothly. */
function secondsAgo(train: OperatedTrain, agoS: number): OperatedTrain {
  const runM = -agoS * (train.speedMps - (train.accelerationMps2 * agoS) / 2);
  const speedMps = train.speedMps && train.speedMps - train.accelerationMps2 * agoS;
  return { ...train, speedMps, frontM: train.frontM + runM, rearM: train.rearM + runM };
}

/** Given `eyes`, it has cars only if it is in sight of one. */
export function viewTrain(
  scene: PassengerScene,
  actual: OperatedTrain,
  eyes?: readonly Vector[],
  agoS: number = (RIGID_TICKS - (scene.state.tick % RIGID_TICKS)) * TICK_S,
): TrainView {
  const { railway, state } = scene;
  const { track, limits } = railway;
  const train = actual.isRigid ? secondsAgo(actual, agoS) : actual;
  const formation = formationOf(railway, train);
  const pointAt = (atM: number): Vector =>
    samplePosition(samplePath(track, train.path, atM, blankSample()));
  const position = pointAt(train.frontM);
  const isWithin = (reachM: number): boolean =>
    eyes?.some((eye) => distance(eye, position) < reachM + formation.lengthM) ?? true;
  const isSeen = train.failure?.kind === "wrecked" || isWithin(SIGHT_M);
  const signs = isSeen && train.working ? signsOf(railway, train.working) : undefined;
  return {
    id: train.id,
    service: train.headcode,
    ...viewMakeup(scene, train, isSeen),
    turned: formation.turned,
    cars: isSeen ? rockCars(railway, formation, train, poseTrain(track, formation, train)) : [],
    front: railPlaceAt(track, train.path, train.frontM),
    passage: isWithin(SIGHT_M + PASSAGE_AHEAD_M) ? viewPassage(scene, train) : undefined,
    position,
    rearPosition: pointAt(train.rearM),
    speedMps: train.speedMps,
    accelerationMps2: train.accelerationMps2,
    distanceM: distanceRunM(actual),
    limitMps: limitInForceMps(limits, formation.maxSpeedMps, train),
    gauges: readGauges(formation, train),
    carGauges: isSeen ? formation.cars.map((_, car) => readCarGauges(formation, train, car)) : [],
    carTracks: isSeen && railway.ambiences
      ? formation.cars.map((car) => trackAtCar(railway, train, car))
      : [],
    isCovered: train.units[0]!.isCovered,
    doorsOpen: [
      openShare(train, formation.doors, "left", state.tick),
      openShare(train, formation.doors, "right", state.tick),
    ],
    faultyDoors: viewFaultyDoors(formation, train),
    carsOff: train.doors.kind === "shut" ? 0 : carsOffPlatform(scene, train),
    riders: isSeen ? viewRiders(scene, actual) : undefined,
    isClosingDoors: train.doors.kind === "warning" || train.doors.kind === "closing",
    bumps: train.speedMps !== 0 && isWithin(EARSHOT_M) ? viewBumps(railway, train) : [],
    variables: isSeen
      ? Object.assign(lineVariables(scene, signs?.line), readVariables(scene, train), {
        SERVICE: train.headcode,
        DESTINATION: signs?.words ?? "",
      })
      : {},
    destination: signs?.station,
    isParked: !isActive(actual) && !actual.failure,
    hasEnded: train.failure !== null,
    hasTimetable: hasTimetable(scene, actual),
    endsRefusal: isSeen
      ? refusalOf(scene, actual, { control: "change-ends", value: 1 })
      : undefined,
    wreck: viewWreck(formation, train),
  };
}
