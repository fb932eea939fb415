import { clamp } from "../../../../geometry/mod.ts";
import { type Attributes, tag } from "../../../writing/xml.ts";
import type { SystemName } from "../../safety/safety_systems.ts";
import type { TrainDat } from "../dat/train_dat.ts";
import type { TrainRecordings } from "./train_recordings.ts";
import { writeCabSounds } from "./write_cab_sounds.ts";
import { writeCarSounds, writeCompressorSounds } from "./write_car_sounds.ts";
import { writeMotorSounds } from "./write_motor_sounds.ts";
import { writeSafetySounds } from "./write_safety_sounds.ts";

/** A train with no recording of its running sounds as this shipped pack's does. */
export const STAND_IN_PACK = "metro-stock";

/** The definitions, and the `<sound>`s that use them in each part of the train. */
export interface TrainSounds {
  readonly definitions: readonly string[];
  readonly trailer: readonly string[];
  readonly motorCar: readonly string[];
  readonly bogie: readonly string[];
  readonly cab: readonly string[];
  /** The doors take as long as their recordings. */
  readonly doors: Attributes;
  readonly isStandIn: boolean;
}

/** The recordings are near full scale, and several cars are heard at once. */
const CAR_VOLUME = 0.25;
const CAB_VOLUME = 0.4;
const USUAL_TRAVEL_S = 2;

function doorTimes(recordings: TrainRecordings): Attributes {
  const secondsTo = (action: string): number | undefined =>
    recordings.seconds(`door.${action}left`) ?? recordings.seconds(`door.${action}right`);
  const closeS = secondsTo("close");
  const travel = clamp(Math.min(secondsTo("open") ?? USUAL_TRAVEL_S, closeS ?? Infinity), 1, 6);
  return { travel, warning: clamp((closeS ?? 0) - travel, 0, 10) };
}

export function trainSounds(
  dat: TrainDat,
  systems: readonly SystemName[],
  recordings: TrainRecordings,
): TrainSounds {
  const definitions: string[] = [];
  const define = (part: string, attributes: Attributes, sounds: readonly string[]): string[] => {
    if (sounds.length === 0) return [];
    definitions.push(tag("sound", { name: `train-${part}`, ...attributes }, sounds));
    return [tag("sound", { use: `train-${part}` })];
  };
  const standIn = (name: string): string => tag("sound", { use: `${STAND_IN_PACK}:${name}` });
  // They were recorded in the train, so its walls have already done their work.
  const onCar = { volume: CAR_VOLUME, range: 10, muffled: false };
  const motors = writeMotorSounds(dat, recordings);
  const isStandIn = motors.length === 0 && recordings.numbered("run").length === 0;
  const car = define("car", onCar, writeCarSounds(dat, recordings));
  const points = recordings.sound(`switch.${recordings.numbered("switch")[0]?.[0]}`, {
    on: "switch",
  });
  const alarms = writeSafetySounds(systems, dat.devices, recordings);
  return {
    definitions,
    trailer: [...car, ...isStandIn ? [standIn("trailer")] : []],
    motorCar: [
      ...car,
      ...define("motors", onCar, motors),
      ...define("compressor", onCar, writeCompressorSounds(recordings)),
      ...isStandIn ? [standIn("motor-car")] : [],
    ],
    bogie: isStandIn ? [standIn("wheels")] : define("points", { ...onCar, range: 5 }, points),
    cab: [
      ...define("cab", { volume: CAB_VOLUME, range: 15 }, writeCabSounds(dat, recordings)),
      ...define("alarms", { volume: CAB_VOLUME, range: 15 }, alarms),
    ],
    doors: doorTimes(recordings),
    isStandIn,
  };
}
