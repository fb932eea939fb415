import { oppositeLeg, type Track } from "../../packs/mod.ts";
import { coverPath, type LieOf, type Path, type Route, startPath } from "../track/path.ts";
import { feelTrack, type Ground } from "./feel_track.ts";
import type { Formation } from "./formation.ts";
import { settleSuspension } from "./lean_cars.ts";
import { standingTrain, type Train } from "./train.ts";

/** Bogies in a tight curve reach a little further back than the train's length. */
const PATH_BEHIND_M = 50;
/** The least that a train's path reaches ahead, for what the cab shows. */
const PATH_AHEAD_M = 1000;
/** A path's `firstIndex` when it is no part of any route. */
const OFF_ROUTE = -1e9;

/** Reaches a whole number of metres, `aheadM`, beyond the front. */
export function keepPathAround(
  track: Track,
  route: Route,
  train: Train,
  aheadM = 0,
  lieOf?: LieOf,
): void {
  const { frontM, rearM, path } = train;
  coverPath(
    track,
    route,
    path,
    Math.floor(rearM - (frontM - rearM) * 0.1 - PATH_BEHIND_M),
    Math.ceil(frontM) + Math.max(PATH_AHEAD_M, aheadM),
    lieOf,
  );
}

export function placeTrain(
  ground: Ground,
  route: Route,
  formation: Formation,
  frontM: number,
  path = startPath(ground.track, route),
): Train {
  const train = standingTrain(formation, path, frontM);
  keepPathAround(ground.track, route, train);
  feelTrack(ground, formation, train);
  if (!formation.isRigid) settleSuspension(formation, train);
  return train;
}

/** The same legs, run the other way, with every distance negated. It belongs to no route. */
export function mirroredPath({ legs, startsM }: Path): Path {
  return {
    firstIndex: OFF_ROUTE,
    legs: legs.toReversed().map(oppositeLeg),
    startsM: startsM.toReversed().map((atM) => 0 - atM),
  };
}

/** Gives a train that has just been placed the meters and the couplers of the one that it was, before it changed ends. */
export function carryOver(from: Train, to: Train): void {
  const stretchM = from.bodies.at(-1)!.lagM;
  to.bodies.forEach((body, index) => body.lagM = stretchM - from.bodies.at(-1 - index)!.lagM);
  to.rearM -= stretchM;
  to.isInterlocked = from.isInterlocked;
  to.energyJ = from.energyJ;
  to.drawnJ = from.drawnJ;
  to.regeneratedJ = from.regeneratedJ;
}

/** Whether the first or the last bogie has run beyond the end of the track. */
export function isOffTrack({ path, frontM, rearM }: Train, formation: Formation): boolean {
  const roundingM = 1e-6;
  return frontM - formation.firstBogieBackM > path.startsM[path.legs.length]! + roundingM ||
    rearM + formation.lengthM - formation.lastBogieBackM < path.startsM[0]! - roundingM;
}
