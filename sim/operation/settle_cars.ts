/** Brings a train's forces, route and protection into line with cars that it has gained or lost. */
import { advanceGuidance } from "../signalling/guide_train.ts";
import { giveUpAuthority, takeAuthority } from "../signalling/hold_authority.ts";
import { legIndexAt } from "../track/path.ts";
import { feelSupply } from "../train/feel_supply.ts";
import { feelTrack } from "../train/feel_track.ts";
import { settleSuspension } from "../train/lean_cars.ts";
import { keepPathAround } from "../train/place_train.ts";
import { formationOf } from "../train/stock.ts";
import { setSpeed } from "../train/train.ts";
import { adoptCourse, courseFrom, itineraryFor, routeOf } from "./change_course.ts";
import { endShunt } from "./follow_shunt.ts";
import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import { hasTimetable, type Operation } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";

/** To be run before the occupancy is told where the train now is. */
export function settleCars(scene: Operation, train: OperatedTrain, speedMps: number): void {
  const { railway, lieOf } = scene;
  const formation = formationOf(railway, train);
  setSpeed(train, speedMps);
  keepPathAround(railway.track, routeOf(train), train, 0, lieOf);
  feelTrack(railway, formation, train);
  feelSupply(railway, formation, train);
  if (!formation.isRigid) settleSuspension(formation, train);
  train.protection.brakingMps2 = 0;
}

function isFrontOnRoute(train: ServiceTrain): boolean {
  const index = legIndexAt(train.path, train.frontM);
  return routeOf(train)[train.path.firstIndex + index] === train.path.legs[index];
}

/**
 * A service keeps its course and all that it holds wherever it can. It needs another course if its
 * front, which has moved by `shiftM`, is off its route, or if it is to reverse with this length.
 */
export function settleCourse(scene: Operation, train: OperatedTrain, shiftM: number): void {
  advanceGuidance(train, shiftM);
  endShunt(scene, train);
  if (!hasTimetable(scene, train) || train.authority.isLost) return;
  const { working } = train;
  const isOnRoute = isFrontOnRoute(train);
  const isToReverse = working.stage + 1 < working.course.stages.length;
  if (shiftM === 0 && !isToReverse) return;
  const course = !isOnRoute || isToReverse
    ? courseFrom(scene, train, berthOf(train, false))
    : undefined;
  if (!course && shiftM === 0) return;
  giveUpAuthority(scene, train);
  if (course) adoptCourse(scene, train, course);
  else if (isOnRoute) takeAuthority(scene, train, itineraryFor(scene, working));
}
