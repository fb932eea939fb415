/** What the server tells the "Your city" screen about open data that it is asked to import. */
import type { Message } from "../messages/mod.ts";

export const LEVELS = ["tunnel", "surface", "elevated"] as const;
export type Level = (typeof LEVELS)[number];

export interface ImportRoute {
  /** What `--route` takes. */
  readonly id: string;
  /** The line's number or letter, and its long name. Either may be empty. */
  readonly ref: string;
  readonly name: string;
  /** As `metro`, `tram` or `bus`. */
  readonly mode: string;
  /** `#rrggbb`. */
  readonly colour?: string;
}

export interface MappedRoute extends ImportRoute {
  /** Lines of points, in metres east and south of a place that all the routes share. */
  readonly paths: readonly (readonly (readonly [x: number, z: number])[])[];
}

export interface ImportNote extends Message {
  /** The command line's flag that changes it, such as `--level`. */
  readonly flag?: string;
}

export interface ImportSummary {
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
  readonly stations: readonly string[];
  readonly services: number;
  /** Of route: tracks that lie side by side count once. */
  readonly lengthM: number;
  /** From the rails to the mapped track: half of it is within `medianM`. Absent if none was mapped. */
  readonly fit?: { readonly medianM: number; readonly mostM: number };
  readonly taken: readonly ImportNote[];
  readonly guessed: readonly ImportNote[];
  readonly warnings: readonly ImportNote[];
  /** Each station, trip or time that was dropped, moved or changed. */
  readonly changes: readonly ImportNote[];
}

/** Sent with the last report of a job. */
export interface ImportAnswer {
  readonly routes?: readonly MappedRoute[];
  readonly summary?: ImportSummary;
}
