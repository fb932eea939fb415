import { needsLua, STANDARD_MARKS } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { trainOf } from "../operation/crew.ts";
import { hasFinished } from "../operation/follow_calls.ts";
import { isActive } from "../operation/operated_train.ts";
import { hasTimetable, planOf } from "../operation/operation.ts";
import { FIRST_PLAYER, type PlayerId } from "../operation/player.ts";
import type { Working } from "../operation/working.ts";
import type { MarkedRun } from "../scoring/conduct.ts";
import { markRun, type ScoreReport } from "../scoring/mark_run.ts";
import { buildRailway } from "./build_railway.ts";
import type { Railway, Simulation } from "./simulation.ts";
import { startPlay, startPlayUnderWay, startsUnderWay } from "./start_play.ts";
import { withTrainsAhead } from "./with_trains_ahead.ts";
import { leap } from "./step_simulation.ts";

/** A script may hold a signal until the player does something, which the automatic driver never will. */
const PATIENCE_TICKS = ticksIn(600);

/**
 * A service, driven automatically from a call to the one that it has got to. It is alone on the line, which is quicker,
 * unless the other trains matter to it: they share the passengers or its cars, and scripts may ask for them.
 * On a large railway it has only those just ahead of it.
 */
function driveAutomatically(
  whole: Railway,
  { plan, call }: Working,
  fromCall: number,
): MarkedRun | undefined {
  const { service, takesTrain, joins, joinedBy, detaches } = whole.plans[plan]!;
  const isAlone = !whole.platforms && !needsLua(whole.world) && !takesTrain && joins < 0 &&
    joinedBy.length + detaches.length === 0;
  const alone = { ...whole.world, services: [{ ...service, next: undefined }], trains: [] };
  const setup = { service: service.name, driver: "auto", fromCall } as const;
  const isLarge = !needsLua(whole.world) && startsUnderWay(whole, whole.plans[plan]!, fromCall);
  const simulation = isLarge
    ? startPlayUnderWay(withTrainsAhead(whole, whole.plans[plan]!), setup)
    : startPlay(isAlone ? buildRailway(alone).railway : whole, setup);
  if (!simulation) return undefined;
  const { state } = simulation;
  const train = trainOf(simulation, FIRST_PLAYER);
  const working = train?.working;
  const conduct = state.conducts[FIRST_PLAYER];
  if (!working || !conduct) return undefined;
  let freeTick = state.tick;
  while (isActive(train) && !hasFinished(planOf(simulation, working), working)) {
    if (train.working !== working || working.stops.at(-1)!.call >= call) break;
    if (!train.auto.isBlocked) freeTick = state.tick;
    if (state.tick - freeTick > PATIENCE_TICKS || !leap(simulation, Infinity)) break;
  }
  return { working, conduct };
}

function runOf(simulation: Simulation, player: PlayerId): MarkedRun | undefined {
  const { conducts, joinedRuns } = simulation.state;
  const train = trainOf(simulation, player);
  const conduct = conducts[player];
  const isMarked = train && conduct && hasTimetable(simulation, train);
  return joinedRuns?.[player] ?? (isMarked ? { working: train.working, conduct } : undefined);
}

/** How a player has driven their service, or the one with which they have just joined it; nothing if they are not being marked. */
export function reportOn(simulation: Simulation, player: PlayerId): ScoreReport | undefined {
  const train = trainOf(simulation, player);
  const run = runOf(simulation, player);
  if (!train || !run) return undefined;
  const { working, conduct } = run;
  const { frontM, failure } = train;
  const automatic = driveAutomatically(simulation.railway, working, conduct.fromCall);
  const { marks = STANDARD_MARKS } = simulation.railway.world;
  const plan = planOf(simulation, working);
  return markRun(marks, plan, { working, frontM, failure }, conduct, automatic);
}
