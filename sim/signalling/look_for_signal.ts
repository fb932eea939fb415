import type { Scene } from "../state.ts";
import type { Journey } from "../traffic/journey.ts";
import type { Train } from "../train/train.ts";
import { aspectAt } from "./aspects.ts";
import { NOSE_M, stageOf } from "./hold_way.ts";

/** Whether the leg at an index of the train's path is the one that its route has there. */
export function isOnRoute(journey: Journey, index: number): boolean {
  const { path } = journey.train;
  const { route, startsM } = stageOf(journey);
  const inRoute = path.firstIndex + index;
  return !journey.way.isLost && inRoute >= 0 && inRoute < route.length &&
    route[inRoute] === path.legs[index] &&
    startsM[inRoute] === path.startsM[index];
}

/** Whether the signal at the end of a leg of the train's path bars this train. */
export function isAtDanger(scene: Scene, journey: Journey, index: number): boolean {
  const { path } = journey.train;
  return isOnRoute(journey, index + 1)
    ? journey.way.clearedTo <= path.firstIndex + index + 1
    : aspectAt(scene, path.legs[index]!, journey.train) === "danger";
}

/** For `own` going where it has no route: the index in `seen`'s path of the leg that ends at the next red signal, or −1. */
export function redSignalIndex(
  scene: Scene,
  { path: { legs, startsM }, frontM }: Train,
  own: Train,
): number {
  return legs.findIndex((leg, index) =>
    startsM[index + 1]! > frontM - NOSE_M && scene.railway.signalAtEnd[leg]! >= 0 &&
    aspectAt(scene, leg, own) === "danger"
  );
}

/** The index in the train's path of the leg that ends at the next signal, or the next at danger; or −1. */
export function nextSignalIndex(scene: Scene, journey: Journey, onlyAtDanger: boolean): number {
  const { path: { legs, startsM }, frontM } = journey.train;
  for (let index = 0; index < legs.length; index++) {
    if (startsM[index + 1]! <= frontM - NOSE_M || scene.railway.signalAtEnd[legs[index]!]! < 0) {
      continue;
    }
    if (!onlyAtDanger || isAtDanger(scene, journey, index)) return index;
  }
  return -1;
}
