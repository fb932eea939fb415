import { distance, scale, type Vector } from "../../geometry/mod.ts";
import type { Sound, Vehicle } from "../../packs/mod.ts";
import type { AudioFrame, HeardCar, HeardTrain } from "./audio_frame.ts";
import type { SoundSource } from "./sound_source.ts";
import { reachOf } from "./spatialise.ts";
import { STOP_TONE } from "./stop_tone.ts";
import { type LookAhead, wheelImpacts } from "./wheel_impacts.ts";

/** What is heard of a car's inside: from outside with its doors shut and open, and from the next car. */
const THROUGH_BODY = 0.12;
const THROUGH_DOORS = 0.7;
const THROUGH_GANGWAY = 0.3;
/** A bogie this near the one ahead is the same one. */
const SHARED_M = 0.1;

const reaches = new WeakMap<Vehicle, number>();

/** How far off anything on a vehicle can be heard. */
function earshotM(vehicle: Vehicle): number {
  if (!reaches.has(vehicle)) {
    const sounds: Sound[] = [vehicle, vehicle.cab, ...vehicle.bogies].flatMap((owner) =>
      owner?.sounds ?? []
    );
    reaches.set(vehicle, Math.max(-Infinity, ...sounds.map(reachOf)));
  }
  return reaches.get(vehicle)!;
}

export function velocityOf({ view }: HeardTrain, { heading }: HeardCar): Vector {
  return scale(heading.z, -view.speedMps);
}

function insideShareOf(train: HeardTrain, car: number, { ride }: AudioFrame): number {
  const isIndoors = ride !== undefined && ride.place !== "outside";
  if (isIndoors && ride.train === train) return ride.car === car ? 1 : THROUGH_GANGWAY;
  const share = THROUGH_BODY + (THROUGH_DOORS - THROUGH_BODY) * Math.max(...train.view.doorsOpen);
  return isIndoors ? share * THROUGH_GANGWAY : share;
}

/** The cars, bogies and cab of a train that can be heard. `transmission` gives the share that gets from a point. */
export function trainSources(
  train: HeardTrain,
  audioFrame: AudioFrame,
  lookAhead: LookAhead,
  transmission: (point: Vector) => number,
): SoundSource[] {
  const sources: SoundSource[] = [];
  const aways = train.cars.map(({ body }) => distance(body.origin, audioFrame.listener.origin));
  const nearest = train.cars[aways.indexOf(Math.min(...aways))]!;
  if (
    train.cars.every(({ vehicle }, index) => aways[index]! > earshotM(vehicle) + vehicle.lengthM)
  ) return sources;
  const outsideShare = audioFrame.ride?.train === train
    ? 1
    : transmission(nearest.body.origin) * (train.view.opacity ?? 1);
  let frontBackM = 0;
  let lastBogieM = -Infinity;
  train.cars.forEach((car, index) => {
    const { id, vehicle, body, heading, bogies, reversed } = car;
    const middleBackM = frontBackM + vehicle.lengthM / 2;
    frontBackM += vehicle.lengthM;
    if (aways[index]! > earshotM(vehicle) * outsideShare + vehicle.lengthM) return;
    const source: SoundSource = {
      key: `car ${id}`,
      sounds: vehicle.sounds,
      frame: body,
      velocity: velocityOf(train, car),
      read: train.readerOf(index),
      bus: "train",
      isInside: false,
      insideShare: outsideShare * insideShareOf(train, index, audioFrame),
      outsideShare,
      isQuiet: train.view.isShutDown,
    };
    sources.push(source);
    bogies.forEach((frame, order) => {
      const { sounds, offsetM, wheelbaseM } = vehicle.bogies.at(reversed ? -1 - order : order)!;
      const backM = middleBackM + (reversed ? offsetM : -offsetM);
      if (backM - lastBogieM < SHARED_M) return;
      lastBogieM = backM;
      const axlesM = wheelbaseM > 0 ? [backM - wheelbaseM / 2, backM + wheelbaseM / 2] : [backM];
      const impacts = wheelImpacts(lookAhead, axlesM);
      sources.push({ ...source, key: `${source.key} ${order}`, sounds, frame, impacts });
    });
    if (index !== train.view.cabCar || !train.readCab) return;
    const cab = { ...source, read: train.readCab, isInside: true };
    sources.push({
      ...cab,
      key: `${source.key} cab ${train.view.service} ${reversed}`,
      sounds: vehicle.cab?.sounds ?? [],
      frame: heading,
    });
    if (audioFrame.guidesStop) {
      sources.push({
        ...cab,
        key: "stop tone",
        sounds: [STOP_TONE],
        frame: undefined,
        insideShare: 1,
      });
    }
  });
  return sources;
}
