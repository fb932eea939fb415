import { countAtOrBelow } from "../../../geometry/mod.ts";
import type { SpeedLimits } from "../../track/speed_limits.ts";
import type { Formation } from "../../train/formation.ts";
import type { Course, Stage } from "./plan.ts";

/** The limits are looked at this far apart. */
const STEP_M = 5;
/** Most trains gather and lose speed faster than this, so they come a little early. */
const GENTLE_MPS2 = 0.5;
/** For switches to move, and the last metre to be crept, at each setting off. */
const SETTING_OFF_S = 15;

function limitAtMps(limits: SpeedLimits, { route, startsM }: Stage, atM: number): number {
  const index = countAtOrBelow(startsM, atM, 1, route.length) - 1;
  const steps = limits[route[index]!]!;
  return steps.speedsMps[Math.max(0, countAtOrBelow(steps.startsM, atM - startsM[index]!) - 1)]!;
}

function stageTimeS(limits: SpeedLimits, formation: Formation, stage: Stage, endM: number): number {
  const count = Math.ceil((endM - stage.startM) / STEP_M);
  const under = Math.ceil(formation.lengthM / STEP_M);
  const limitsMps = Array.from(
    { length: under + count },
    (_, step) => limitAtMps(limits, stage, stage.startM + (step - under + 1) * STEP_M),
  );
  const gained = (speedMps: number): number =>
    Math.sqrt(speedMps * speedMps + 2 * GENTLE_MPS2 * STEP_M);
  const speedsMps = [0];
  for (let step = 0; step < count; step++) {
    const limitMps = Math.min(formation.maxSpeedMps, ...limitsMps.slice(step, step + under + 1));
    speedsMps.push(Math.min(limitMps, gained(speedsMps[step]!)));
  }
  let timeS = SETTING_OFF_S;
  for (let step = count, nextMps = 0; step > 0; step--) {
    nextMps = Math.min(speedsMps[step]!, gained(nextMps));
    timeS += STEP_M / nextMps;
  }
  return timeS;
}

/** About how long a train takes to the first call of a course, if nothing is in its way. */
export function emptyRunTimeS(limits: SpeedLimits, formation: Formation, course: Course): number {
  const first = course.calls[0]!;
  return course.stages.slice(0, first.stage + 1).reduce(
    (sum, stage) => sum + stageTimeS(limits, formation, stage, stage.endM ?? first.atM),
    0,
  );
}
