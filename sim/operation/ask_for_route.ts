/** The command by which a player or a script asks for a route, or cancels it. */
import { withdrawRouteAhead } from "../signalling/withdraw_routes.ts";
import { handToAutomatic, takeHandle } from "./change_driver.ts";
import { isCabTaken } from "./crew.ts";
import { leaveService } from "./finish_service.ts";
import { beginShunt, endShunt } from "./follow_shunt.ts";
import { type Driver, isInService, type OperatedTrain } from "./operated_train.ts";
import { emit, type Operation } from "./operation.ts";
import { planShunt, type RouteRefusal } from "./plan_shunt.ts";
import type { RouteEnd } from "./shunt.ts";
import { isShutDown, makeReady } from "./shut_down.ts";

type Asker = Exclude<Driver, "automatic">;

function cancelRoute(scene: Operation, train: OperatedTrain): RouteRefusal | undefined {
  if (!train.shunt) return { reason: "no-route" };
  if (train.speedMps === 0 || train.authority.isLost) return void endShunt(scene, train);
  train.shunt.isCancelled = true;
  withdrawRouteAhead(scene, train);
}

/** The automatic driver drives for a script, and for a player who has already handed the train to it. */
function findDriver(scene: Operation, train: OperatedTrain, asker: Asker): void {
  if (train.driver !== "automatic" || train.working || train.shunt) return;
  if (asker !== "script") return takeHandle(scene, train, asker);
  if (isShutDown(train)) makeReady(scene, train);
  handToAutomatic(scene, train);
}

function takeRoute(
  scene: Operation,
  train: OperatedTrain,
  asker: Asker,
  end: RouteEnd,
): RouteRefusal | undefined {
  // One that nobody drives is braking already, as it is after coupling.
  const isStopping = train.driver === "automatic" && !train.working && !train.shunt;
  if (train.speedMps !== 0 && !isStopping) return { reason: "route-moving" };
  const found = planShunt(scene, train, end);
  if ("reason" in found) return found;
  findDriver(scene, train, asker);
  if (isInService(train)) leaveService(scene, train);
  // Without its passengers the train may stand a little otherwise.
  const again = planShunt(scene, train, end);
  if ("reason" in again) return again;
  beginShunt(scene, train, end, again);
}

/** With no `end` it cancels the route. A train that is given one leaves its service. A refusal makes an event, and changes nothing. */
export function askForRoute(
  scene: Operation,
  train: OperatedTrain,
  asker: Asker,
  end: RouteEnd | null,
): void {
  if (train.failure) return;
  const refusal = isCabTaken(scene, train, asker)
    ? { reason: "cab-taken" as const }
    : end
    ? takeRoute(scene, train, asker, end)
    : cancelRoute(scene, train);
  if (refusal) emit(scene, train, { kind: "refused", control: "route", ...refusal });
}
