/** Which phantoms there are near the eye, by the state and the time alone. */
import { blankSample, distance, samplePosition, type Vector } from "../../geometry/mod.ts";
import { TICK_S } from "../core/tick.ts";
import { appearsByItself } from "../operation/dispatch_trains.ts";
import { timeS } from "../operation/operation.ts";
import { coverPath, type Path, samplePath, startPath } from "../track/path.ts";
import { SIGHT_M } from "../views/view_train.ts";
import type { Plan } from "../operation/planning/plan.ts";
import { LEAVER_KEPT_S, type PhantomScene } from "./leavers.ts";
import { comingPhantom, leavingPhantom, type Phantom } from "./phantom.ts";
import { LONGEST_RUN_M, LONGEST_RUN_S } from "./phantom_run.ts";

export interface DuePhantom {
  readonly key: string;
  /** The key of the one that it stands in for, where that cannot be shown. */
  readonly insteadOf?: string;
  make(): Phantom;
}

/** One that comes is shown for this long before it moves, so as to have faded in. */
export const EARLY_S = 2;
/** Of the services that wait for one place, no more than this could be seen. */
const MOST_AT_A_PLACE = 3;

const marks = new WeakMap<Plan, Vector>();

export function arrivingKey(plan: number): string {
  return `arriving ${plan}`;
}

function pointOn({ railway }: PhantomScene, path: Path, atM: number): Vector {
  return samplePosition(samplePath(railway.track, path, atM, blankSample()));
}

function markOf(scene: PhantomScene, plan: Plan): Vector {
  if (!marks.has(plan)) {
    const { route, startM } = plan.course.stages[0]!;
    const path = startPath(scene.railway.track, route);
    coverPath(scene.railway.track, route, path, 0, startM);
    marks.set(plan, pointOn(scene, path, startM));
  }
  return marks.get(plan)!;
}

/** Those that are held, and then those that are about to appear. */
function comingPlans(scene: PhantomScene): number[] {
  const { railway: { appearances, plans }, state } = scene;
  const untilS = timeS(scene) + LONGEST_RUN_S + EARLY_S;
  const isSoon = (plan: number): boolean => plans[plan]!.service.appearS <= untilS;
  const coming = state.held.filter(isSoon);
  for (let due = state.due; due < appearances.length && isSoon(appearances[due]!); due++) {
    if (appearsByItself(scene, appearances[due]!)) coming.push(appearances[due]!);
  }
  return coming;
}

/** Where two want the same track, the earlier in the list has it. With no `eyes`, all are near. */
export function duePhantoms(scene: PhantomScene, eyes?: readonly Vector[]): DuePhantom[] {
  const { plans } = scene.railway;
  const nowS = timeS(scene);
  const isNear = (point: Vector): boolean =>
    eyes?.some((eye) => distance(eye, point) < SIGHT_M + LONGEST_RUN_M) ?? true;
  const due: DuePhantom[] = scene.leavers
    .filter(({ train, tick }) =>
      tick * TICK_S > nowS - LEAVER_KEPT_S && isNear(pointOn(scene, train.path, train.frontM))
    )
    .map((leaver) => ({
      key: `leaving ${leaver.train.id}`,
      make: () => leavingPhantom(scene, leaver),
    }));

  const near = comingPlans(scene).filter((plan) => isNear(markOf(scene, plans[plan]!)))
    .sort((a, b) => plans[a]!.service.appearS - plans[b]!.service.appearS);
  const counts = new Map<string, number>();
  for (const plan of near) {
    const place = markOf(scene, plans[plan]!).join();
    counts.set(place, (counts.get(place) ?? 0) + 1);
    if (counts.get(place)! > MOST_AT_A_PLACE) continue;
    const key = arrivingKey(plan);
    due.push({ key, make: () => comingPhantom(scene, plan, "arriving") });
    if (plans[plan]!.service.appearS > nowS) continue;
    due.push({
      key: `waiting ${plan}`,
      insteadOf: key,
      make: () => comingPhantom(scene, plan, "waiting"),
    });
  }
  return due;
}
