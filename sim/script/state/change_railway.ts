/** What scripts do to the railway itself: its limits, its weather, its signals and its trains' faults. */
import { railLabel, type Signal, splitAtStart, type World } from "../../../packs/mod.ts";
import type { OperatedRailway } from "../../operation/operation.ts";
import { indexLimits } from "../../track/index_limits.ts";
import { railNamed } from "../../track/rail_named.ts";
import { ADHESION_AT_REST } from "../../train/adhesion.ts";
import { topSpeedOf } from "../../train/stock.ts";
import type { Faults, Portion } from "../../train/train.ts";
import type { ScriptScene } from "./script_scene.ts";
import type { ScriptingState, SignalName } from "./scripting_state.ts";

export function signalName({ track }: World, { rail, atM, direction }: Signal): SignalName {
  return { rail: railLabel(track.rails, rail), atM, direction };
}

export function isSameSignal(a: SignalName, b: SignalName): boolean {
  return a.rail === b.rail && a.atM === b.atM && a.direction === b.direction;
}

/** The railway as scripts have left it. Nothing remains of any earlier changes. */
export function changedRailway<Railway extends OperatedRailway>(
  railway: Railway,
  scripting: ScriptingState | undefined,
): Railway {
  const written = railway.written ?? railway;
  if (!scripting) return written;
  const { world } = written;
  const added = scripting.limits.flatMap(({ rail: label, fromM, toM, speedMps }) => {
    const rail = railNamed(world.track, label);
    if (rail === undefined) return [];
    return splitAtStart(world.track.rails[rail]!.curve, { rail, fromM, toM, speedMps });
  });
  const held = world.signals.map((signal) =>
    scripting.heldSignals.some((other) => isSameSignal(other, signalName(world, signal)))
  );
  return {
    ...written,
    ...added.length > 0 &&
      indexLimits(written.track, [...world.limits, ...added], topSpeedOf(written)),
    written,
    adhesion: ADHESION_AT_REST[scripting.weather ?? world.weather],
    heldSignals: held.includes(true) ? held : undefined,
  };
}

/** Has protection rate its brakes again, for rails that have changed. */
export function rerateProtection({ state }: ScriptScene): void {
  for (const { protection } of state.trains) protection.brakingMps2 = 0;
}

/** Each portion has the faults of the train that it was, and the whole has their mean. Dead motors count for nothing. */
function pooledFaults(
  { faults }: ScriptingState,
  headcode: string,
  portions: readonly Portion[],
): Faults | null {
  const meanOf = (part: keyof Faults, among: readonly Portion[]): number => {
    let cars = 0;
    let lost = 0;
    for (const { count, headcode: own = headcode } of among) {
      cars += count;
      lost += count * (faults.find(({ service }) => service === own)?.[part] ?? 0);
    }
    return lost / cars;
  };
  const motors = meanOf("motors", portions.filter(({ dead }) => !dead));
  const brakes = meanOf("brakes", portions);
  const doors = meanOf("doors", portions);
  return motors + brakes + doors > 0 ? { motors, brakes, doors } : null;
}

/** A train's faults are cleared when it changes ends or service, so it is told of them again and again. */
export function passOnFaults({ state }: ScriptScene, scripting: ScriptingState): void {
  for (const train of state.trains) {
    if (train.portions) {
      train.faults = pooledFaults(scripting, train.headcode, train.portions);
      continue;
    }
    const own = scripting.faults.find(({ service }) => service === train.headcode);
    train.faults = own ? { motors: own.motors, brakes: own.brakes, doors: own.doors } : null;
  }
}
