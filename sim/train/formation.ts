import type {
  Consist,
  Coupler,
  Doors,
  Handles,
  ParkingBrake,
  Protection,
  Systems,
} from "../../packs/mod.ts";
import { TICK_S } from "../core/tick.ts";
import { type AirSystem, airSystemOf } from "./air_system.ts";
import { type Collectors, collectorsOf } from "./collectors.ts";
import { type Body, coupleBodies, jointOf } from "./couple_bodies.ts";
import { formCars, type FormedCar, isArticulated, supportsBackM } from "./form_cars.ts";
import { makeUnit, type Unit } from "./unit.ts";
import { wheelLoadsOf } from "./wheel_loads.ts";

/** A loaded consist as it runs in one direction, with the sums that every tick needs. */
export interface Formation {
  /** From the leading end. */
  readonly cars: readonly FormedCar[];
  readonly units: readonly Unit[];
  readonly bodies: readonly Body[];
  /** The consist's last car leads. */
  readonly turned: boolean;
  /** It is one body, whose wheels neither spin nor lock and whose cars do not lean. */
  readonly isRigid: boolean;
  readonly stepS: number;
  readonly substeps: number;
  readonly lengthM: number;
  readonly firstBogieBackM: number;
  readonly lastBogieBackM: number;
  readonly massKg: number;
  readonly inertiaKg: number;
  readonly maxSpeedMps: number;
  readonly auxiliaryW: number;
  readonly serviceBrakeN: number;
  readonly holdingShare: number;
  readonly powerNotches: number;
  readonly brakeNotches: number;
  /** Some car's notches have effort curves of their own. */
  readonly hasNotchCurves: boolean;
  readonly hasSand: boolean;
  readonly air: AirSystem | undefined;
  readonly collectors: Collectors | undefined;
  /** Those of its first car that has any. */
  readonly doors: Doors | undefined;
  readonly handles: Handles | undefined;
  readonly parking: ParkingBrake | undefined;
  readonly protection: Protection | undefined;
  readonly systems: Systems | undefined;
  readonly response: HandleResponse;
}

/** How the train as a whole lags behind its handle, as a driver knows it. */
export interface HandleResponse {
  /** Until the brakes bite, at the middle of the train. */
  readonly delayS: number;
  /** The part of that which the brake pipe adds to every change. */
  readonly pipeS: number;
  /** The time to gain or to lose 1 m/s² of braking, and to lose 1 m/s² of effort. */
  readonly applyS: number;
  readonly releaseS: number;
  readonly shedS: number;
}

/** A car on one bogie feels the track this far to each side of it. */
const HALF_WHEELBASE_M = 1;

function feetOf(car: FormedCar): number[] {
  const feetM = supportsBackM(car);
  return feetM.length > 1 ? feetM : [feetM[0]! - HALF_WHEELBASE_M, feetM[0]! + HALF_WHEELBASE_M];
}

type Masses = Pick<Formation, "units" | "bodies" | "substeps">;

function carByCar(cars: readonly FormedCar[]): Masses {
  const joints: (Coupler | undefined)[] = [];
  const inertiasKg: number[] = [];
  const wheelLoads = wheelLoadsOf(cars);
  const units = cars.map((car, index) => {
    const ahead = cars[index - 1];
    const joint = ahead && !isArticulated(ahead, car)
      ? jointOf(ahead.vehicle.coupler, car.vehicle.coupler)
      : undefined;
    if (joint || !ahead) {
      joints.push(joint);
      inertiasKg.push(0);
    }
    const unit = makeUnit(car.vehicle, car.load, {
      cars: [index],
      feetBackM: feetOf(car),
      pipeM: car.middleBackM - (ahead?.middleBackM ?? car.middleBackM),
      body: joints.length - 1,
    }, wheelLoads);
    inertiasKg[unit.body]! += unit.inertiaKg;
    return unit;
  });
  return { units, ...coupleBodies(inertiasKg, joints) };
}

function responseOf(cars: readonly FormedCar[], units: readonly Unit[]): HandleResponse {
  const mean = (weightOf: (unit: Unit) => number, valueOf: (unit: Unit) => number): number =>
    units.reduce((sum, unit) => sum + weightOf(unit) * valueOf(unit), 0) /
    (units.reduce((sum, unit) => sum + weightOf(unit), 0) || 1);
  const braked = ({ serviceBrakeN }: Unit): number => serviceBrakeN;
  const rampS = (time: "buildUpS" | "releaseS"): number =>
    mean(braked, ({ vehicle: { brake }, serviceBrakeN, inertiaKg }) =>
      Math.max(
        1 / (brake?.jerkMps3 ?? Infinity),
        ((brake?.air?.[time] ?? 0) * inertiaKg) / (serviceBrakeN || 1),
      ));
  const pipeS = mean(braked, ({ vehicle, cars: places }) => {
    const backM = places.reduce((sum, place) => sum + cars[place]!.middleBackM, 0) / places.length;
    return backM / (vehicle.brake?.pipe?.applyMps ?? Infinity);
  });
  return {
    delayS: pipeS + mean(braked, ({ vehicle }) => vehicle.brake?.air?.delayS ?? 0),
    pipeS,
    applyS: rampS("buildUpS"),
    releaseS: rampS("releaseS"),
    shedS: mean(
      ({ vehicle, inertiaKg }) => vehicle.traction ? inertiaKg : 0,
      ({ vehicle: { traction } }) =>
        1 / (traction?.releaseJerkMps3 ?? traction?.jerkMps3 ?? Infinity),
    ),
  };
}

export function formTrain(consist: Consist, load: number, turned: boolean): Formation {
  const cars = formCars(consist, load, turned);
  const last = cars.at(-1)!;
  const lengthM = last.middleBackM + last.vehicle.lengthM / 2;
  const { units, bodies, substeps } = carByCar(cars);
  const vehicles = cars.map(({ vehicle }) => vehicle);
  const total = (valueOf: (unit: Unit) => number): number =>
    units.reduce((sum, unit) => sum + valueOf(unit), 0);
  return {
    cars,
    units,
    bodies,
    turned,
    isRigid: false,
    stepS: TICK_S,
    substeps,
    lengthM,
    firstBogieBackM: cars[0]!.bogiesBackM[0]!,
    lastBogieBackM: last.bogiesBackM.at(-1)!,
    massKg: total(({ massKg }) => massKg),
    inertiaKg: total(({ inertiaKg }) => inertiaKg),
    maxSpeedMps: Math.min(...vehicles.map(({ maxSpeedMps }) => maxSpeedMps)),
    auxiliaryW: total(({ vehicle, cars }) => vehicle.auxiliaryW * cars.length),
    serviceBrakeN: total(({ serviceBrakeN }) => serviceBrakeN),
    holdingShare: Math.max(...vehicles.map(({ brake }) => brake?.holdingShare ?? 0)),
    powerNotches: vehicles.find(({ traction }) => traction)?.traction?.notches ?? 1,
    brakeNotches: vehicles.find(({ brake }) => brake)?.brake?.notches ?? 1,
    hasNotchCurves: vehicles.some(({ traction }) => traction?.curves),
    hasSand: vehicles.some(({ wheels }) => wheels?.hasSand),
    air: airSystemOf(cars, turned),
    collectors: collectorsOf(cars),
    handles: vehicles.find(({ handles }) => handles)?.handles,
    parking: vehicles.find(({ brake }) => brake?.parking)?.brake?.parking,
    doors: vehicles.find(({ doors }) => doors)?.doors,
    protection: vehicles.find(({ protection }) => protection)?.protection,
    systems: consist.systems,
    response: responseOf(cars, units),
  };
}

/** A train that declares no cab at all is driven from whichever end leads. */
export function hasCabAtRear({ cars }: Formation): boolean {
  const { vehicle: { cab }, reversed } = cars.at(-1)!;
  return cab ? reversed || cab.isAtBothEnds : cars.every(({ vehicle }) => !vehicle.cab);
}
