/** The part of an OpenStreetMap extract that has to do with railways. */
import type { LatLon } from "../../network/maths/projection.ts";

export type Tags = Readonly<Record<string, string | undefined>>;

export interface Member {
  readonly type: string;
  readonly ref: string;
  readonly role: string;
}

export interface OsmElement {
  readonly type: string;
  readonly id: string;
  readonly tags: Tags;
  /** A node's place, a way's geometry, or the centre of an area. */
  readonly points: readonly LatLon[];
  /** Of a way: one for each point. Ways that meet share one. */
  readonly nodes: readonly string[];
  readonly members: readonly Member[];
  /** The format does not keep the order of a relation's members. */
  readonly isUnordered?: boolean;
}

/** In degrees. */
export interface LatLonBox {
  readonly south: number;
  readonly west: number;
  readonly north: number;
  readonly east: number;
}

/** By `keyOf`. */
export type Extract = ReadonlyMap<string, OsmElement>;

export function keyOf(type: string, id: string | number): string {
  return `${type} ${id}`;
}
