/** What a model does by itself. Expressions are kept as text, and have been checked. */
import type { Colour } from "../schema/declare.ts";

export const ANIMATION_CHANNELS = [
  "x",
  "y",
  "z",
  "yaw",
  "pitch",
  "roll",
  "show",
  "glow",
  "inside",
  "scaleX",
  "scaleY",
  "scaleZ",
  "u",
  "v",
] as const;

/** A vertex names its part in one byte. Further parts of a model move with the one that holds them. */
export const MOST_JOINTS = 255;

/** A variable that a part keeps for itself and for the parts within it. */
export interface PartState {
  /** In capitals. */
  readonly name: string;
  readonly value: string;
  readonly everyS?: number;
}

export interface PartAnimation
  extends Partial<Readonly<Record<(typeof ANIMATION_CHANNELS)[number], string>>> {
  readonly smoothS: number;
  /** With it the part follows as a spring does, whose natural frequency is 1 / `smoothS`. */
  readonly damping?: number;
  readonly states?: readonly PartState[];
  /** The name of the control that it works. */
  readonly control?: string;
}

/** What is shown on a panel that is otherwise dark. */
export type PanelContent =
  | {
    readonly kind: "readout";
    readonly text: string;
    readonly ink: Colour;
    readonly board: Colour;
  }
  /** `file` is absent when it could not be found. */
  | { readonly kind: "screen"; readonly file?: string }
  | { readonly kind: "monitor" };
