/**
 * All that scripts have done, as plain data. It refers to everything by name, so that it outlives
 * edits to its pack.
 */
import type { Vector } from "../../../geometry/mod.ts";
import type { Direction, Message, Weather } from "../../../packs/mod.ts";
import type { PlayerId } from "../../operation/player.ts";
import type { Faults } from "../../train/train.ts";
import type { Plain, ScriptFault } from "./script_engine.ts";

export interface RunningScript {
  /** The name of its entity, or `#` and the index of one that has none; or null. */
  readonly owner: string | null;
  readonly file: string;
  /** Of the text that it last ran as; empty until it is loaded. */
  digest: string;
  state?: Plain;
  /** What the game told its text when that was first run, to be told again each time. */
  answers: (readonly Plain[])[];
  handlers: readonly string[];
  timelines: Timeline[];
  fault?: ScriptFault;
  isWarned?: boolean;
}

export interface Timeline {
  readonly name: string;
  readonly ticks: readonly number[];
  readonly isSkippable: boolean;
  /** How many of its steps have been run. */
  done: number;
  isEnded: boolean;
}

/** It goes evenly from one value to the other between two ticks. */
export interface Tween {
  readonly from: Vector;
  readonly to: Vector;
  readonly fromTick: number;
  readonly toTick: number;
}

/** What is left out is as it was written. */
export interface ActorChange {
  position?: Tween;
  /** Yaw, pitch and roll, in degrees. */
  rotation?: Tween;
  isOn?: boolean;
  parent?: string | null;
  /** Its script's file. */
  script?: string | null;
}

/** `name` is the handler's, without `on_`. */
export interface ScriptEvent {
  readonly name: string;
  readonly fields: {
    readonly trigger?: string | null;
    readonly [field: string]: Plain | undefined;
  };
}

export interface ScriptMessage {
  readonly text: string;
  readonly values: Readonly<Record<string, string | number>>;
  readonly untilTick: number | null;
}

export interface SignalName {
  readonly rail: string;
  readonly atM: number;
  readonly direction: Direction;
}

export interface NamedLimit {
  readonly name: string;
  readonly rail: string;
  readonly fromM: number;
  readonly toM: number;
  readonly speedMps: number;
}

/** A sound's name, and the entity that it comes from; with none it comes from all round. */
export interface ScriptSound {
  readonly sound: string;
  readonly entity: string | null;
}

/** The picture goes dark, changes camera halfway, and comes back. Null is the player's own. */
export interface CameraChange {
  readonly from: string | null;
  readonly to: string | null;
  readonly fromTick: number;
  readonly toTick: number;
}

/** A train by its headcode, or a player on foot. */
export type Occupant = string | PlayerId;

export interface ScriptingState {
  scripts: RunningScript[];
  pending: ScriptEvent[];
  /** Who is in which trigger. */
  inside: (readonly [trigger: string, who: Occupant])[];
  /** For each player on foot, the triggers that they are in. */
  readonly onFoot: Partial<Record<PlayerId, readonly string[]>>;
  /** The services whose doors are not shut. */
  opened: string[];
  chance: number;
  /** By `actorKey`. */
  readonly actors: Record<string, ActorChange>;
  readonly variables: Record<string, number | string>;
  heldSignals: SignalName[];
  limits: NamedLimit[];
  weather: Weather | null;
  faults: (Faults & { readonly service: string })[];
  message: ScriptMessage | null;
  highlight: string | null;
  camera: CameraChange | null;
  /** Null leaves the map's own playing. */
  music: string[] | null;
  loops: ScriptSound[];
  ending: (ScriptMessage & { readonly isWon: boolean }) | null;
}

/** What a script does that is over at once, for whoever runs the simulation to pass on. */
export type Cue =
  | ({ readonly kind: "sound" | "hush" } & ScriptSound)
  | { readonly kind: "video"; readonly video: string }
  | { readonly kind: "go"; readonly pack: string | null; readonly marker: string }
  | { readonly kind: "print" | "warning" | "stopped"; readonly message: Message };

/** No name can then be taken for one of an object's own properties. */
export function actorKey(name: string): string {
  return `@${name}`;
}

export function newScripting(variables: ScriptingState["variables"] = {}): ScriptingState {
  return {
    scripts: [],
    pending: [],
    inside: [],
    onFoot: {},
    opened: [],
    chance: 0,
    actors: {},
    variables: { ...variables },
    heldSignals: [],
    limits: [],
    weather: null,
    faults: [],
    message: null,
    highlight: null,
    camera: null,
    music: null,
    loops: [],
    ending: null,
  };
}

export function cameraAt({ camera }: ScriptingState, tick: number): string | null {
  if (!camera) return null;
  return 2 * tick < camera.fromTick + camera.toTick ? camera.from : camera.to;
}
