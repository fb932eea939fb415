import type { MeshPart } from "./model.ts";

export interface Demand {
  readonly perHour: number;
  /** Absent if they wait for ever. */
  readonly patienceS?: number;
  /** Through the day, in order. */
  readonly hours: readonly (readonly [timeS: number, share: number])[];
}

/** It is on both sides of the car. */
export interface Doorway {
  readonly zM: number;
  readonly widthM: number;
}

export interface Seat {
  readonly xM: number;
  readonly zM: number;
  /** 0 faces the car's front, and positive is turned to its left. */
  readonly yawRad: number;
}

/** A way through the middle of a saloon's end wall. */
export interface Gangway {
  readonly halfWidthM: number;
  readonly heightM: number;
  /** The model shows it shut. */
  readonly hasDoor: boolean;
}

/** In the car's own frame. */
export interface Saloon {
  readonly floorM: number;
  readonly halfWidthM: number;
  readonly heightM: number;
  readonly frontM: number;
  readonly rearM: number;
  readonly light: number;
  /** From the front. */
  readonly doorways: readonly Doorway[];
  readonly seats: readonly Seat[];
  readonly gangways: { readonly front?: Gangway; readonly rear?: Gangway };
}

/** `end` is the sign of z there, so −1 is the car's front. */
export function gangwayAt(saloon: Saloon | undefined, end: number): Gangway | undefined {
  return saloon?.gangways[end < 0 ? "front" : "rear"];
}

export function endWallM({ frontM, rearM }: Saloon, end: number): number {
  return end < 0 ? frontM : rearM;
}

export interface Person {
  readonly mesh: MeshPart;
  readonly clips: Readonly<Record<"walk" | "idle" | "sit", MeshPart["clip"]>>;
}

/** What a passenger's figure may be doing, in the order of a journey. From `boarding` to `alighting` a figure is in its car's frame. */
export const FIGURE_STATES = [
  "arriving",
  "waiting",
  "queuing",
  "boarding",
  "settling",
  "riding",
  "rising",
  "alighting",
  "leaving",
] as const;

/** What is sent to be drawn of each figure: x, y, z, yaw, metres walked, gait, sat, seed, and its state's index. */
export const FIGURE_FLOATS = 9;
