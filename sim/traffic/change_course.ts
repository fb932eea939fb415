/** Gives a train that is in the world another course, or another front, without moving it. */
import { type Call, type LegId, oppositeLeg } from "../../packs/mod.ts";
import { giveUpWay, stageOf, takeWay } from "../signalling/hold_way.ts";
import type { Scene } from "../state.ts";
import { startPath } from "../track/path.ts";
import { carryOver, keepPathAround, mirroredPath, placeTrain } from "../train/place_train.ts";
import type { Train } from "../train/train.ts";
import type { Choice, Standing } from "./choose_stops.ts";
import { distanceRunM, formationOf, type Journey } from "./journey.ts";
import type { Course } from "./plan.ts";
import { standingOf } from "./standing_of.ts";
import { otherSide } from "./work_doors.ts";

export function replaceTrain({ occupancy }: Scene, journey: Journey, train: Train): void {
  const runM = distanceRunM(journey);
  occupancy.remove(journey.train);
  journey.train = train;
  journey.originM = train.frontM - runM;
  journey.furthestM = train.frontM;
  occupancy.update(train);
}

/**
 * The driver walks to the other cab. The train goes on to its course's next stage, with its front
 * `shortM` before that one's start; or else it has no route.
 */
export function changeEnds(scene: Scene, journey: Journey, shortM?: number): void {
  const { railway } = scene;
  const { train: old, doors } = journey;
  giveUpWay(scene, journey);
  journey.turned = !journey.turned;
  if (doors.kind !== "shut") journey.doors = { ...doors, side: otherSide(doors.side) };
  const formation = formationOf(railway.plans[journey.plan]!, journey);
  const stage = shortM === undefined ? undefined : journey.course.stages[++journey.stage]!;
  const train = stage
    ? placeTrain(railway, stage.route, formation, stage.startM - shortM! + old.bodies.at(-1)!.lagM)
    : placeTrain(railway, [], formation, 0 - old.rearM, mirroredPath(old.path));
  carryOver(old, train);
  replaceTrain(scene, journey, train);
  if (stage) takeWay(scene, journey);
}

/** The course through a journey's remaining calls from where a train stands, if there is one. */
export function courseFrom(
  scene: Scene,
  journey: Journey,
  start: Standing,
  weightOf?: Choice["weightOf"],
): Course | undefined {
  const plan = scene.railway.plans[journey.plan]!;
  const { calls } = plan.service;
  const isCalling = journey.progress.kind === "calling";
  const from = isCalling ? journey.call : journey.call - 1;
  const isYetToTurn = isCalling && journey.course.calls[from]!.stage === journey.stage;
  const first: Call = {
    ...calls[from]!,
    pass: false,
    reverse: isYetToTurn && (journey.course.calls[from + 1]?.stage ?? 0) > journey.stage,
  };
  const found = scene.railway.planner.plan([first, ...calls.slice(from + 1)], plan.formations[0], {
    start,
    weightOf,
  });
  if (typeof found === "number") return undefined;
  const past = journey.course.calls.slice(0, from).map((call) => ({ ...call, stage: -1 }));
  const here = {
    ...found.calls[0]!,
    stop: journey.course.calls[from]!.stop,
    stage: isYetToTurn ? 0 : -1,
  };
  return { stages: found.stages, calls: [...past, here, ...found.calls.slice(1)] };
}

/** Finds a way on for a train that has left its route. Until there is one, it is lost. */
export function findWayAgain(scene: Scene, journey: Journey): void {
  giveUpWay(scene, journey);
  if (journey.progress.kind !== "approaching") return;
  const course = courseFrom(scene, journey, standingOf(journey.train, false));
  if (course) adoptCourse(scene, journey, course);
}

/** Sends a waiting train round those that stand facing it, if another track leads past them. */
export function findWayRound(scene: Scene, journey: Journey): void {
  const { way } = journey;
  const isFaced = (leg: LegId): boolean => scene.bookings.claims[oppositeLeg(leg)]! > 0;
  if (way.isLost || way.claimedTo > way.clearedTo) return;
  const faced = stageOf(journey).route.slice(way.claimedTo).filter(isFaced).length;
  const course = faced > 0
    ? courseFrom(scene, journey, standingOf(journey.train, false), scene.bookings.weightOf)
    : undefined;
  if (!course || course.stages[0]!.route.filter(isFaced).length >= faced) return;
  giveUpWay(scene, journey);
  adoptCourse(scene, journey, course);
}

function adoptCourse(scene: Scene, journey: Journey, course: Course): void {
  const { train } = journey;
  const { route, startM } = course.stages[0]!;
  const path = startPath(scene.railway.track, route);
  const moved = { ...train, path, frontM: startM, rearM: startM - (train.frontM - train.rearM) };
  keepPathAround(scene.railway.track, route, moved);
  journey.course = course;
  journey.stage = 0;
  replaceTrain(scene, journey, moved);
  takeWay(scene, journey);
}
