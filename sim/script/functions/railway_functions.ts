import { wrapRingM } from "../../../geometry/mod.ts";
import {
  describeDisplay,
  isStopSignal,
  orderedEnds,
  quoted,
  railLabel,
  type Signal,
  WEATHER_BY_SKY,
} from "../../../packs/mod.ts";
import { timeS } from "../../operation/operation.ts";
import { railNamed } from "../../track/rail_named.ts";
import { viewDisplay } from "../../views/view_signalling.ts";
import { isSameSignal, signalName } from "../state/change_railway.ts";
import { ScriptError } from "../state/script_engine.ts";
import {
  action,
  type Caller,
  named,
  number,
  optional,
  query,
  requireRoom,
  type ScriptFunction,
  text,
  word,
} from "./declare.ts";

export const KMH_PER_MPS = 3.6;

export const RAIL = named(
  "rail",
  ({ railway: { track: { rails } } }) => rails.map((_, index) => railLabel(rails, index)),
);
const SIGNAL_NAME = named(
  "signal",
  ({ railway }) => railway.world.signals.flatMap(({ name }) => name ?? []),
);

function findSignal(
  caller: Caller,
  isWanted: (signal: Signal) => boolean,
  name: string,
  atM: number | null,
  wanted: Signal["direction"] | null,
): Signal {
  const { world } = caller.scene.railway;
  if (atM === null) {
    SIGNAL_NAME.read(name, caller);
    const found = world.signals.find((signal) => signal.name === name && isWanted(signal));
    if (found) return found;
    throw new ScriptError(`${quoted(name)} guards no block, so it cannot be held`);
  }
  const rail = railNamed(world.track, RAIL.read(name, caller));
  const direction = wanted ?? "forward";
  const aheadM = (signal: Signal): number =>
    wrapRingM(
      world.track.rails[signal.rail]!.curve,
      (signal.atM - atM) * (direction === "forward" ? 1 : -1),
    );
  const [first] = world.signals
    .filter((signal) =>
      signal.rail === rail && signal.direction === direction && aheadM(signal) >= 0 &&
      isWanted(signal)
    )
    .sort((a, b) => aheadM(a) - aheadM(b));
  if (first) return first;
  throw new ScriptError(`${quoted(name)} has no ${direction} signal from ${atM} m on`);
}

const SIGNAL_PLACE = [
  text("name"),
  optional(number("at")),
  optional(word("direction", ["forward", "backward"])),
] as const;

function signalHolder(help: string, holds: boolean): ScriptFunction {
  return action(
    help,
    [...SIGNAL_PLACE],
    (caller, ...place) => {
      const { scene, scripting } = caller;
      const signal = signalName(scene.railway.world, findSignal(caller, isStopSignal, ...place));
      const others = scripting.heldSignals.filter((other) => !isSameSignal(other, signal));
      if (others.length < scripting.heldSignals.length === holds) return;
      requireRoom(others.length + 1, "held signals");
      scripting.heldSignals = holds ? [...others, signal] : others;
    },
  );
}

export const RAILWAY_FUNCTIONS: Readonly<Record<string, ScriptFunction>> = {
  time: query("Gives the seconds since midnight.", [], ({ scene }) => [timeS(scene)]),
  hold_signal: signalHolder(
    "Holds a signal at danger: the one so named or, with `at`, the first from there on the rail so named. A train that is too near to stop keeps its route.",
    true,
  ),
  release_signal: signalHolder("Lets it clear again.", false),
  signal_aspect: query(
    "Gives the name of the aspect that it shows, what that means, and the label of its route if it has one.",
    [...SIGNAL_PLACE],
    (caller, ...place) => {
      const signal = findSignal(caller, () => true, ...place);
      const { scene } = caller;
      const display = viewDisplay(scene, scene.railway.world.signals.indexOf(signal));
      const { name, aspect, route = null } = describeDisplay(signal, display);
      return [name, aspect, route];
    },
  ),
  set_limit: action(
    "Lays a limit, in km/h, in place of any that was laid under this name.",
    [text("name"), RAIL, number("from"), number("to"), number("speed", 1, 1000)],
    (caller, name, rail, a, b, speedKmh) => {
      const { scripting, scene: { railway: { world } } } = caller;
      const { curve } = world.track.rails[railNamed(world.track, rail)!]!;
      const limit = { name, rail, ...orderedEnds(curve, a, b), speedMps: speedKmh / KMH_PER_MPS };
      const others = scripting.limits.filter((other) => other.name !== name);
      requireRoom(others.length + 1, "limits");
      scripting.limits = [...others, limit].sort((one, other) => one.name < other.name ? -1 : 1);
    },
  ),
  clear_limit: action("Lifts it.", [text("name")], (caller, name) => {
    caller.scripting.limits = caller.scripting.limits.filter((limit) => limit.name !== name);
  }),
  set_weather: action(
    'Changes the sky and the rails: `"clear"`, `"rain"` or `"snow"`.',
    [word("weather", ["clear", "rain", "snow"])],
    (caller, sky) => {
      caller.scripting.weather = WEATHER_BY_SKY[sky];
    },
  ),
};
