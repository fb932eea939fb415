/**
 * All that scripts have done, as plain data. It refers to everything by name, so that it outlives
 * edits to its pack.
 */
import type { Vector } from "../../geometry/mod.ts";
import type { Control, Direction, Weather } from "../../packs/mod.ts";
import type { Faults } from "../train/train.ts";
import type { Fault, Plain } from "./script_engine.ts";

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
  fault?: Fault;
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
export interface Glide {
  readonly from: Vector;
  readonly to: Vector;
  readonly fromTick: number;
  readonly toTick: number;
}

/** What is left out is as it was written. */
export interface ActorChange {
  position?: Glide;
  /** Yaw, pitch and roll, in degrees. */
  rotation?: Glide;
  isOn?: boolean;
  parent?: string | null;
  /** Its script's file. */
  script?: string | null;
}

/** `name` is the handler's, without `on_`. */
export interface StoryEvent {
  readonly name: string;
  readonly fields: {
    readonly trigger?: string | null;
    readonly [field: string]: Plain | undefined;
  };
}

export interface Message {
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
export interface Sounding {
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

export interface StoryState {
  scripts: RunningScript[];
  pending: StoryEvent[];
  /** Who is in which trigger: a service, or null for the player on foot. */
  inside: (readonly [trigger: string, service: string | null])[];
  /** The triggers that the player on foot is in; null while they are in a cab. */
  afoot: readonly string[] | null;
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
  message: Message | null;
  highlight: Control | null;
  camera: CameraChange | null;
  /** Null leaves the map's own playing. */
  music: string[] | null;
  loops: Sounding[];
  ending: (Message & { readonly isWon: boolean }) | null;
}

/** What a script does that is over at once, for whoever runs the simulation to pass on. */
export type Cue =
  | ({ readonly kind: "sound" | "hush" } & Sounding)
  | { readonly kind: "go"; readonly pack: string | null; readonly marker: string }
  | { readonly kind: "print" | "warning" | "stopped"; readonly text: string };

/** No name can then be taken for one of an object's own properties. */
export function actorKey(name: string): string {
  return `@${name}`;
}

export function newStory(variables: StoryState["variables"] = {}): StoryState {
  return {
    scripts: [],
    pending: [],
    inside: [],
    afoot: null,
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
