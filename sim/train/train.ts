import type { Track } from "../../packs/mod.ts";
import { coverPath, type Path, type Route, startPath } from "../track/path.ts";
import type { Formation } from "./formation.ts";

export type Reverser = -1 | 0 | 1;

export interface Controls {
  /** From −1, the full service brake, through 0, coasting, to 1, full effort. */
  master: number;
  emergency: boolean;
  reverser: Reverser;
  /** A train that has just appeared stays braked until its master handle is first moved. */
  parked: boolean;
}

/** A train's changing state. Forwards is the way that its path runs. */
export interface Train {
  readonly path: Path;
  frontM: number;
  speedMps: number;
  accelerationMps2: number;
  /** Each car's effort, leading car first; negative when it pulls backwards. */
  readonly effortsN: number[];
  readonly controls: Controls;
  /** The work done at the wheels by traction. */
  energyJ: number;
}

/** Bogies in a tight curve reach a little further back than the train's length. */
const PATH_BEHIND_M = 50;
/** The least that a train's path reaches ahead, for what the cab shows. */
const PATH_AHEAD_M = 1000;

export function keepPathAround(
  track: Track,
  route: Route,
  formation: Formation,
  train: Train,
  aheadM = 0,
): void {
  const rearM = train.frontM - formation.lengthM * 1.1 - PATH_BEHIND_M;
  coverPath(track, route, train.path, rearM, train.frontM + Math.max(PATH_AHEAD_M, aheadM));
}

export function placeTrain(
  track: Track,
  route: Route,
  formation: Formation,
  frontM: number,
): Train {
  const train: Train = {
    path: startPath(track, route),
    frontM,
    speedMps: 0,
    accelerationMps2: 0,
    effortsN: formation.cars.map(() => 0),
    controls: { master: 0, emergency: false, reverser: 1, parked: true },
    energyJ: 0,
  };
  keepPathAround(track, route, formation, train);
  return train;
}

/** Whether the first or the last bogie has run beyond the end of the track. */
export function isOffTrack({ path, frontM }: Train, formation: Formation): boolean {
  const roundingM = 1e-6;
  return frontM - formation.firstBogieBackM > path.startsM[path.legs.length]! + roundingM ||
    frontM - formation.lastBogieBackM < path.startsM[0]! - roundingM;
}
