/** Every function that the game gives to scripts. */
import type { ScriptFunction } from "./declare.ts";
import { ENTITY_FUNCTIONS } from "./entity_functions.ts";
import { RAILWAY_FUNCTIONS } from "./railway_functions.ts";
import { ROUTE_FUNCTIONS } from "./route_functions.ts";
import { SHOW_FUNCTIONS } from "./show_functions.ts";
import { TIMELINE_FUNCTIONS } from "./timeline_functions.ts";
import { TRAIN_FUNCTIONS } from "./train_functions.ts";

export const SCRIPT_FUNCTIONS: Readonly<Record<string, ScriptFunction>> = {
  ...ENTITY_FUNCTIONS,
  ...RAILWAY_FUNCTIONS,
  ...TRAIN_FUNCTIONS,
  ...ROUTE_FUNCTIONS,
  ...SHOW_FUNCTIONS,
  ...TIMELINE_FUNCTIONS,
};

/** The handlers that a script may define, without `on_`. */
export const SCRIPT_EVENTS = [
  "load",
  "tick",
  "enter",
  "stay",
  "leave",
  "action",
  "arrive",
  "depart",
  "doors",
  "signal",
  "couple",
  "uncouple",
  "shunted",
] as const;

/** As `set_limit(name, rail, from, to, speed)`, with what may be left out in brackets. */
export function signatureOf(name: string): string {
  const parameters = SCRIPT_FUNCTIONS[name]!.parameters.filter((each) => each.name !== "");
  return `${name}(${
    parameters.map((each) => each.isOptional ? `[${each.name}]` : each.name).join(", ")
  })`;
}
