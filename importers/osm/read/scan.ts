/**
 * What every format's reader offers. No file is held: it is *scanned* as often as need be, each time
 * through a *sieve* that says what is wanted.
 */
import { msg } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import type { Tags } from "./extract.ts";

export const EXPECTED = msg("expected OSM XML or PBF, Overpass JSON or GeoJSON");

export const ELEMENT_TYPES = ["node", "way", "relation"] as const;

export type ElementType = (typeof ELEMENT_TYPES)[number];

export interface ReadMember {
  readonly type: ElementType;
  readonly ref: number;
  readonly role: string;
  /** Where the format gives a member's geometry with it. */
  readonly points?: readonly LatLon[];
}

/** An element as a file gives it. */
export interface ReadElement {
  readonly type: ElementType;
  readonly id: number;
  readonly tags: Tags;
  readonly points: readonly LatLon[];
  readonly nodes: readonly number[];
  readonly members: readonly ReadMember[];
  /** These are only some of a relation's members, in no order. */
  readonly isUnordered?: boolean;
}

/** A reader may let more through than a sieve asks for. */
export interface Sieve {
  readonly types: readonly ElementType[];
  /** Passes an element that has a tag with one of these keys. */
  readonly keys?: ReadonlySet<string>;
  /** Passes an element whatever its tags. */
  hasId?(type: ElementType, id: number): boolean;
  /** Holds back a way with none of these nodes, unless it has points of its own. */
  hasNode?(id: number): boolean;
  /** Is told where every node is, whether it passes or not. */
  place?(id: number, lat: number, lon: number): void;
  visit?(element: ReadElement): void;
}

export type Scan = (sieve: Sieve) => Promise<void>;

/** A part of a file that can be read by itself. Its ends are offsets in the file. */
export interface FileBlock {
  readonly from: number;
  readonly to: number;
  /** Returns the types of all that it holds. */
  sift(sieve: Sieve, isFirstScan: boolean): ReadonlySet<ElementType>;
}

export const NONE: readonly never[] = [];

export function isElementType(type: unknown): type is ElementType {
  return ELEMENT_TYPES.includes(type as ElementType);
}

/** Nothing, unless both are numbers within their range. */
export function latLonOf(given: { lat?: unknown; lon?: unknown }): LatLon[] {
  const lat = Number.parseFloat(String(given.lat));
  const lon = Number.parseFloat(String(given.lon));
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? [{ lat, lon }] : [];
}

/** Hands an element that is already read to a sieve. */
export function offer(element: ReadElement, sieve: Sieve): void {
  const { type, id, points: [point] } = element;
  if (type === "node" && point) sieve.place?.(id, point.lat, point.lon);
  if (sieve.types.includes(type)) sieve.visit?.(element);
}
