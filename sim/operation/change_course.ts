/** Gives a train that is in the world another course, or another front, without moving it. */
import type { Itinerary } from "../signalling/authority.ts";
import {
  bookTrain,
  changeAuthority,
  giveUpAuthority,
  recount,
  takeAuthority,
} from "../signalling/hold_authority.ts";
import { type Route, startPath } from "../track/path.ts";
import { keepPathAround, turnTrain } from "../train/place_train.ts";
import { stockOf } from "../train/stock.ts";
import { mayTakeCourse } from "./foresee.ts";
import { isObstructed, weightOfObstructions } from "./obstructions.ts";
import { distanceRunM, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import type { Berth, CourseOptions } from "./planning/choose_stops.ts";
import { courseOnward } from "./planning/course_onward.ts";
import { courseByFirstCall } from "./planning/find_start.ts";
import { type Course, nextJoinedCall, routesUpTo } from "./planning/plan.ts";
import { routesAfter } from "./succession.ts";
import { awaitsPortion, isRunningEmpty, stageOf, type Working } from "./working.ts";

const NO_ROUTE: Route = [];

export function routeOf({ working, shunt, authority }: OperatedTrain): Route {
  if (working) return stageOf(working).route;
  return shunt && !authority.isSettingBack ? shunt.moves[0]!.route : NO_ROUTE;
}

/**
 * What the signalling is told of a service: this stage, its later ones, and those of its train's next.
 * A train that has yet to be joined asks for nothing beyond that place, since the other may come from there.
 */
export function itineraryFor({ railway }: Operation, working: Working): Itinerary {
  const { course, stage, plan, call, progress } = working;
  const { route, startsM } = stageOf(working);
  const isFreeToLeave = progress.kind === "calling" && !awaitsPortion(working);
  const joined = nextJoinedCall(railway.plans[plan]!, call + Number(isFreeToLeave));
  if (joined !== undefined && joined < course.calls.length) {
    const [own, ...laterRoutes] = routesUpTo(course, stage, joined);
    return { route: own!, startsM: startsM.slice(0, own!.length + 1), laterRoutes };
  }
  const laterRoutes = [
    ...course.stages.slice(stage + 1).map((later) => later.route),
    ...routesAfter(railway, plan, course),
  ];
  return { route, startsM, laterRoutes };
}

/** For a train that is done with a call where it was to be joined. It keeps what it holds. */
export function renewItinerary(scene: Operation, train: ServiceTrain): void {
  if (train.authority.isLost || planOf(scene, train.working).joinedBy.length === 0) return;
  recount(scene, train, -1);
  bookTrain(scene, train, itineraryFor(scene, train.working));
  changeAuthority(scene, train, {});
}

/** Makes a change after which a train's ends are measured otherwise, and keeps the distance that it has run. */
export function rebase({ occupancy }: Operation, train: OperatedTrain, change: () => void): void {
  const runM = distanceRunM(train);
  occupancy.remove(train);
  change();
  train.originM = train.frontM - runM;
  train.auto.furthestM = train.frontM;
  occupancy.update(train);
}

/** The driver of a train that has no route walks to the other cab. */
export function changeEnds(scene: Operation, train: OperatedTrain): void {
  giveUpAuthority(scene, train);
  rebase(scene, train, () => turnTrain(scene.railway, train));
}

/** The same, for a train that goes on to its course's next stage. */
export function reverseAtCall(scene: Operation, train: ServiceTrain): void {
  const { working } = train;
  const { endM } = stageOf(working);
  const shortM = train.frontM - (endM ?? working.course.calls[working.call]!.atM);
  if (endM !== undefined) working.progress = { kind: "approaching" };
  giveUpAuthority(scene, train);
  working.stage++;
  const { route, startM } = stageOf(working);
  rebase(scene, train, () => turnTrain(scene.railway, train, { route, frontM: startM - shortM }));
  takeAuthority(scene, train, itineraryFor(scene, working));
}

/** The course through a service's remaining calls from where a train stands, if there is one. */
export function courseFrom(
  scene: Operation,
  train: ServiceTrain,
  start: Berth,
  weightOf?: CourseOptions["weightOf"],
): Course | undefined {
  const { railway } = scene;
  const { course, stage, call, progress } = train.working;
  const { calls } = planOf(scene, train.working).service;
  const { formation } = stockOf(railway, train);
  if (isRunningEmpty(train.working)) {
    return courseByFirstCall(railway, { calls, formation, weightOf }, start);
  }
  const isCalling = progress.kind === "calling";
  return courseOnward(
    railway.planner,
    calls,
    formation,
    { course, stage, call: isCalling ? call : call - 1, isCalling },
    { start, weightOf },
  );
}

export function adoptCourse(scene: Operation, train: ServiceTrain, course: Course): void {
  const { track } = scene.railway;
  const { route, startM } = course.stages[0]!;
  train.working.course = course;
  train.working.stage = 0;
  rebase(scene, train, () => {
    train.path = startPath(track, route);
    train.rearM = startM - (train.frontM - train.rearM);
    train.frontM = startM;
    keepPathAround(track, route, train);
  });
  takeAuthority(scene, train, itineraryFor(scene, train.working));
}

/** Gives a train that holds no route beyond a course from where it stands, unless some train could then never finish. */
export function tryCourse(scene: Operation, train: ServiceTrain, course: Course): boolean {
  if (!mayTakeCourse(scene, train, train.working.plan, course)) return false;
  giveUpAuthority(scene, train);
  adoptCourse(scene, train, course);
  return true;
}

/** Finds a way on for a train that has left its route. Until there is one, it is lost. */
export function findWayAgain(scene: Operation, train: ServiceTrain): void {
  giveUpAuthority(scene, train);
  if (train.working.progress.kind !== "approaching") return;
  const course = courseFrom(scene, train, berthOf(train, false));
  if (course) adoptCourse(scene, train, course);
}

/** Sends a waiting train round those that face it or are stabled, if another track leads past them. */
export function findWayRound(scene: Operation, train: ServiceTrain): void {
  const { authority: { isLost, claimedTo, clearedTo }, working } = train;
  const countObstructed = (legs: Route): number =>
    legs.filter((leg) => isObstructed(scene, leg, train)).length;
  if (isLost || claimedTo > clearedTo) return;
  const count = countObstructed(stageOf(working).route.slice(claimedTo));
  const course = count > 0 &&
    courseFrom(scene, train, berthOf(train, false), weightOfObstructions(scene, train));
  if (course && countObstructed(course.stages[0]!.route) < count) tryCourse(scene, train, course);
}
