/** Recipes for what is heard. Expressions are kept as text, and have been checked. */
import type { Vector } from "../../geometry/mod.ts";
import type { ANNOUNCEMENT_TRIGGERS, NOISES, OSCILLATORS } from "../schema/sound_elements.ts";

export type Oscillator = (typeof OSCILLATORS)[number];
export type Noise = (typeof NOISES)[number];
export type AnnouncementTrigger = (typeof ANNOUNCEMENT_TRIGGERS)[number];

export interface VoiceCurve {
  readonly of: string;
  readonly followsChange: boolean;
  readonly ats: readonly number[];
  readonly values: readonly number[];
}

/** The product of some expressions and curves. */
export type Factors = readonly (string | VoiceCurve)[];

export type VoiceSource =
  | { readonly kind: "tone"; readonly wave: Oscillator }
  | { readonly kind: "noise"; readonly colour: Noise }
  | { readonly kind: "recording"; readonly file: string };

export interface Envelope {
  readonly delayS: number;
  readonly attackS: number;
  /** `Infinity` for all of a recording. */
  readonly holdS: number;
  readonly releaseS: number;
}

export interface Voice extends Envelope {
  readonly source: VoiceSource;
  readonly pitch: Factors;
  readonly volume: Factors;
  readonly filter?: {
    readonly kind: "lowpass" | "highpass" | "bandpass";
    readonly cutoff: Factors;
    readonly resonance: number;
  };
  readonly smoothS: number;
}

/** What is left out is decided by the thing that has the sound. */
export interface Sound {
  readonly position: Vector;
  readonly volume: Factors;
  readonly fire?: string;
  readonly everyS?: number;
  readonly on?: "joint" | "switch";
  readonly rangeM?: number;
  readonly isInside?: boolean;
  readonly isMuffled?: boolean;
  readonly bus?: "train" | "world" | "voice";
  readonly voices: readonly Voice[];
}

export interface Announcement {
  readonly on: AnnouncementTrigger;
  /** A template. */
  readonly text: string;
  readonly file?: string;
  readonly language: string;
  readonly chime: readonly Sound[];
}
