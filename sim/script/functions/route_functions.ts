import { askForRoute } from "../../operation/ask_for_route.ts";
import { playerInCharge, trainOf } from "../../operation/crew.ts";
import { trainNamed } from "../../operation/operation.ts";
import type { RouteEnd } from "../../operation/shunt.ts";
import { leadPlayer, type ScriptScene } from "../state/script_scene.ts";
import { action, number, optional, type ScriptFunction, text, word } from "./declare.ts";
import { RAIL } from "./railway_functions.ts";

const TRAIN = optional(text("train"));

/** It is asked for as its driver would, so a script may set the way for a player. */
function ask(scene: ScriptScene, headcode: string | null, end: RouteEnd | null): void {
  const player = leadPlayer(scene);
  const train = headcode === null
    ? player && trainOf(scene, player.id)
    : trainNamed(scene, headcode);
  if (!train || (!end && !train.shunt)) return;
  const asker = typeof train.driver === "number" ? train.driver : playerInCharge(scene, train)?.id;
  askForRoute(scene, train, asker ?? "script", end);
}

export const ROUTE_FUNCTIONS: Readonly<Record<string, ScriptFunction>> = {
  route_to: action(
    "Asks for a route to a place, for the player's train or the one so named, as a click on the map does. The train must stand, and leaves its timetable. If nobody has its handle, the automatic driver takes it there. With a `direction`, it ends as a train would that had stopped there going that way. A route that cannot be had makes a `refused` event.",
    [RAIL, number("at", 0), optional(word("direction", ["forward", "backward"])), TRAIN],
    ({ scene }, rail, at, direction, train) =>
      ask(scene, train, direction ? { rail, at, direction } : { rail, at }),
  ),
  route_onto: action(
    "The same, for a route that ends by coupling to the standing train `other`.",
    [text("other"), TRAIN],
    ({ scene }, other, train) => ask(scene, train, { train: other }),
  ),
  cancel_route: action(
    "Cancels it. What the train could not stop short of stays locked until it has stopped.",
    [TRAIN],
    ({ scene }, train) => ask(scene, train, null),
  ),
};
