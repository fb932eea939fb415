import type { Train } from "../train/train.ts";

/** What happened at one call. Times count seconds from the midnight before the service's day. */
export interface StopRecord {
  /** Its index among the service's calls. */
  readonly call: number;
  readonly station: string;
  readonly arrivalS: number;
  departureS?: number;
  /** Positive beyond the mark. */
  errorM: number;
}

export type Progress =
  /** On the way to the call. */
  | { readonly kind: "approaching" }
  /** At the call, or drawing up to its mark. It may leave at `readyS`. */
  | { readonly kind: "calling"; readonly readyS: number }
  | { readonly kind: "wrecked"; readonly cause: "derailment" | "collision" }
  /** The automatic driver can get it no further. */
  | { readonly kind: "stalled" }
  /** It has left the world. */
  | { readonly kind: "gone" };

/** A service that has begun, and all that changes about it. */
export interface Journey {
  /** Its index among the railway's plans. */
  readonly plan: number;
  driver: "auto" | "manual";
  train: Train;
  stage: number;
  /** The index of the call that `progress` is about. */
  call: number;
  progress: Progress;
  readonly stops: StopRecord[];
  /** When the train last began to move. */
  movedOffS: number;
  /** The furthest that the front has been, and when; for telling a stall. */
  furthestM: number;
  furthestAtS: number;
  /** When it was wrecked, stalled or left the world. */
  endedS?: number;
}

/** What a tick can report. Each also carries its time and its service. */
export type Happening =
  | { readonly kind: "derailment"; readonly reason: "end-of-track" }
  | { readonly kind: "collision"; readonly with: "buffer"; readonly speed: number }
  | { readonly kind: "missed-stop"; readonly station: string }
  | { readonly kind: "stalled" };

export type SimEvent = Happening & { readonly t: number; readonly service: string };
