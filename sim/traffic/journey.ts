import type { Formation } from "../train/formation.ts";
import type { Train } from "../train/train.ts";
import type { Plan } from "./plan.ts";

/** What happened at one call. Times count seconds from the midnight before the service's day. */
export interface StopRecord {
  /** Its index among the service's calls. */
  readonly call: number;
  readonly station: string;
  readonly arrivalS: number;
  departureS?: number;
  /** Positive beyond the mark. */
  errorM: number;
  /** The service's totals on arriving, and its top speed since the call before. */
  readonly distanceM: number;
  readonly drawnJ: number;
  readonly regeneratedJ: number;
  readonly topSpeedMps: number;
}

export type Accident =
  | { readonly kind: "derailment"; readonly reason: "end-of-track" | "overturn" }
  /** `speed` is the closing speed. `other` is the service that was hit. */
  | {
    readonly kind: "collision";
    readonly with: "buffer" | "train";
    readonly other?: string;
    readonly speed: number;
  };

export type Progress =
  /** On the way to the call. */
  | { readonly kind: "approaching" }
  /** At the call, or drawing up to its mark. It may leave at `readyS`. */
  | { readonly kind: "calling"; readonly readyS: number }
  | { readonly kind: "wrecked"; readonly cause: Accident; readonly speedMps: number }
  /** The automatic driver can get it no further. */
  | { readonly kind: "stalled" }
  /** It has left the world. */
  | { readonly kind: "gone" };

/** A service that has begun, and all that changes about it. */
export interface Journey {
  /** Its index among the railway's plans. */
  readonly plan: number;
  driver: "auto" | "manual";
  /** If set, the automatic driver goes flat out, and brakes at this rate. */
  flatOutMps2?: number;
  train: Train;
  /** The consist's last car leads. */
  turned: boolean;
  /** Where the front would be on the train's path, had the service run no distance. */
  originM: number;
  topSpeedMps: number;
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
  | Accident
  | { readonly kind: "missed-stop"; readonly station: string }
  | { readonly kind: "stalled" };

export function formationOf({ formations }: Plan, { turned }: Journey): Formation {
  return formations[turned ? 1 : 0];
}

export function distanceRunM({ train, originM }: Journey): number {
  return train.frontM - originM;
}

export type SimEvent = Happening & { readonly t: number; readonly service: string };
