import { hashState, hashText } from "../hash_state.ts";
import type { Railway } from "../railway.ts";
import { resumeSimulation, type Setup, type Simulation } from "../simulation.ts";
import type { State } from "../state.ts";
import type { ServiceResult } from "../traffic/journey.ts";
import { type NamedState, nameState } from "./named_state.ts";
import { restoreByName } from "./restore_by_name.ts";
import { type Saloon } from "../../packs/mod.ts";
import { beginStory } from "../script/step_story.ts";

/** Raise this whenever `State` changes shape. Older files then go on from their named state. */
export const STATE_VERSION = 1;

/** One moment of a run, twice over: exactly, for the same railway and engine, and by name for any other. */
export interface Keyframe {
  readonly hash: string;
  readonly exact: Omit<State, "gone">;
  readonly named: NamedState;
}

const LOOKS = new Set([
  "model",
  "collider",
  "cab",
  "place",
  "points",
  "centres",
  "buckets",
]);
const SOUNDS = new Set(["sounds", "announcements", "wheelbaseM", "jointsM"]);
const fingerprints = new WeakMap<Railway["world"], string>();

/** It differs between two railways unless an exact state of one is a state of the other. How things look and sound does not count. */
export function fingerprintOf(railway: Railway): string {
  const known = fingerprints.get(railway.world);
  if (known !== undefined) return known;
  const { world: { track, buffers, limits, signals, stations, services, weather }, cover } =
    railway;
  const seen = new Map<unknown, number>();
  const facts = [
    STATE_VERSION,
    track,
    cover,
    buffers,
    limits,
    signals,
    stations,
    weather,
    services,
  ];
  const text = JSON.stringify(facts, (key, value) => {
    if (LOOKS.has(key) || SOUNDS.has(key)) return undefined;
    // Its doorways set how fast passengers pass, if there are any.
    if (key === "saloon") return railway.platforms && (value as Saloon | undefined)?.doorways;
    if (value instanceof Float64Array) return hashText(value.join());
    if (key !== "consist" && key !== "vehicle" && key !== "stops") return value;
    if (seen.has(value)) return seen.get(value);
    seen.set(value, seen.size);
    return value;
  });
  fingerprints.set(railway.world, hashText(text));
  return fingerprints.get(railway.world)!;
}

/** The JSON of a `Keyframe`. */
export function writeKeyframe(simulation: Simulation): string {
  const { gone: _gone, ...exact } = simulation.state;
  return JSON.stringify({ hash: hashState(simulation.state), exact, named: nameState(simulation) });
}

export interface Restored {
  readonly simulation: Simulation;
  /** What the player should be told of how it was done. */
  readonly notices: readonly string[];
}

/** `fingerprint` is that of the railway on which the keyframe was taken. `everGone` may run on past it. */
export function restoreKeyframe(
  railway: Railway,
  setup: Setup,
  fingerprint: string,
  { exact, named }: Keyframe,
  everGone: readonly ServiceResult[],
): Restored {
  const gone = everGone.filter(({ stops }) => stops.at(-1)!.departureS! <= named.timeS);
  if (fingerprint === fingerprintOf(railway)) {
    const simulation = resumeSimulation(railway, setup, { ...structuredClone(exact), gone });
    beginStory(simulation);
    return { simulation, notices: [] };
  }
  const { simulation, notices } = restoreByName(railway, setup, named, gone, exact.story);
  beginStory(simulation);
  return {
    simulation,
    notices: [
      "The pack or the game has changed since, so the trains were put back by name",
      ...notices,
    ],
  };
}
