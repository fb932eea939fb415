/** Which way a train can go on at a node. */
import { apartM, bearingRad, turnRad } from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { TrackStep } from "./map_graph.ts";

/** At a switch, a train turns less than this. Where there is no choice, rough mapping may turn more. */
const SHARPEST_SWITCH_RAD = 1.1;
const SHARPEST_CORNER_RAD = 2;
/** From one track to another that crosses it. */
const SHARPEST_SLIP_RAD = 0.5;
/** The way that a track leaves a node is judged over this length, since one short step may point anywhere. */
const ARM_M = 6;

function armRad(first: TrackStep): number {
  let step = first;
  if (!first.way.element) return first.headingRad;
  while (apartM(first.from, step.to) < ARM_M && step.to.leaving.length === 2) {
    const next = step.to.leaving.find((other) => other !== step.back)!;
    if (next === first || !next.way.element) break;
    step = next;
  }
  return bearingRad(first.from, step.to);
}

export function bendRad(step: TrackStep, next: TrackStep): number {
  return Math.abs(turnRad(armRad(step.back) + Math.PI, armRad(next)));
}

function gentleSteps(step: TrackStep): TrackStep[] {
  const choices = step.to.leaving.filter((next) => next !== step.back);
  const sharpestRad = choices.length > 1 ? SHARPEST_SWITCH_RAD : SHARPEST_CORNER_RAD;
  return choices.filter((next) => bendRad(step, next) < sharpestRad);
}

export function straightOn(step: TrackStep): TrackStep | undefined {
  return minBy(gentleSteps(step), (next) => bendRad(step, next));
}

/** The two steps are of tracks that each run straight on through the node, and so cross there. */
export function isSlip(step: TrackStep, next: TrackStep): boolean {
  return step.to.leaving.length > 3 && straightOn(step) !== next &&
    straightOn(next.back) !== step.back;
}

export function nextSteps(step: TrackStep): TrackStep[] {
  return gentleSteps(step).filter((next) =>
    !isSlip(step, next) || bendRad(step, next) < SHARPEST_SLIP_RAD
  );
}

/** The turns that only a roughly drawn junction could mean, with a corner for its curve. */
export function cornerSteps(step: TrackStep): TrackStep[] {
  if (step.to.leaving.length < 3) return [];
  const gentle = nextSteps(step);
  return step.to.leaving.filter((next) =>
    next !== step.back && !gentle.includes(next) && bendRad(step, next) < SHARPEST_CORNER_RAD
  );
}
