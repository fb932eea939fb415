import type { SourceLocation } from "../diagnostics/problems.ts";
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
  /** Of its cushion, above the floor. */
  readonly heightM: number;
}

/** A pole stands from floor to ceiling, and a rail runs along the car. */
export type Handhold =
  | { readonly kind: "pole"; readonly xM: number; readonly zM: number }
  | {
    readonly kind: "rail";
    readonly xM: number;
    /** Above the floor. */
    readonly heightM: number;
    readonly frontM: number;
    readonly rearM: number;
  };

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
  /** Those that it declares. */
  readonly handholds: readonly Handhold[];
  readonly gangways: { readonly front?: Gangway; readonly rear?: Gangway };
}

/** `end` is the sign of z there, so −1 is the car's front. */
export function gangwayAt(saloon: Saloon | undefined, end: number): Gangway | undefined {
  return saloon?.gangways[end < 0 ? "front" : "rear"];
}

export function endWallM({ frontM, rearM }: Saloon, end: number): number {
  return end < 0 ? frontM : rearM;
}

/** What a person's face does with its morph targets. */
export const PERSON_MORPHS = ["blink", "speak", "smile", "lookLeft", "lookRight"] as const;
export type PersonMorph = typeof PERSON_MORPHS[number];

export interface Person {
  readonly place: SourceLocation;
  readonly mesh: MeshPart;
  readonly clips: Readonly<Record<"walk" | "idle" | "sit", MeshPart["clip"]>>;
  /** The morph targets that it names. One that is absent is looked for by its common names. */
  readonly morphs: Readonly<Partial<Record<PersonMorph, readonly string[]>>>;
  /** Measured from its walk, if absent. */
  readonly strideM?: number;
}
