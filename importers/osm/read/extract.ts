/** The part of an OpenStreetMap extract that has to do with railways. */
import { msg } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";

export const EXPECTED = msg("expected OSM XML or Overpass JSON");

export type Tags = Readonly<Record<string, string | undefined>>;

export interface Member {
  readonly type: string;
  readonly ref: string;
  readonly role: string;
  /** Overpass's `out geom` puts a member's points here. */
  readonly points: readonly LatLon[];
}

export interface OsmElement {
  readonly type: string;
  readonly id: string;
  readonly tags: Tags;
  /** A node's place, a way's geometry, or the centre of an area. */
  readonly points: readonly LatLon[];
  readonly nodes: readonly string[];
  readonly members: readonly Member[];
}

/** Which elements may be wanted: those with these keys, or those whose text has such a word. */
export type Sieve = ReadonlySet<string> | RegExp;

/** Visits at least the elements that pass the sieve. */
export type Scan = (sieve: Sieve, visit: (element: OsmElement) => void) => Promise<void>;

/** In degrees. */
export interface LatLonBox {
  readonly south: number;
  readonly west: number;
  readonly north: number;
  readonly east: number;
}

/** By `keyOf`. */
export type Extract = ReadonlyMap<string, OsmElement>;

export function keyOf(type: string, id: string): string {
  return `${type} ${id}`;
}

/** Nothing, unless both are numbers within their range. */
export function latLonOf(given: { lat?: unknown; lon?: unknown } | null | undefined): LatLon[] {
  const [lat, lon] = [given?.lat, given?.lon].map((value) => Number.parseFloat(String(value)));
  return Math.abs(lat!) <= 90 && Math.abs(lon!) <= 180 ? [{ lat: lat!, lon: lon! }] : [];
}
