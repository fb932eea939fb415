import type { LatLon } from "../../network/maths/projection.ts";
import type { Tags } from "./extract.ts";

/** Below every id that an editor gives. */
const HIGHEST = -(2 ** 51);
const UNITS_PER_DEGREE = 1e7;
const PRIMES = [0x9e3779b1, 0x85ebca6b] as const;

function mixed(hash: number, value: number, prime: number): number {
  const product = Math.imul(hash ^ value, prime);
  return product ^ (product >>> 15);
}

/**
 * An id for what has none. It is the same whichever way round the points run, and wherever a ring
 * starts, since osmium exports a closed way both as a line and as an area.
 */
export function madeUpId(points: readonly LatLon[], tags: Tags = {}): number {
  const isRing = points.length > 2 && placeKey(points[0]!) === placeKey(points.at(-1)!);
  const text = JSON.stringify(tags);
  const [high, low] = PRIMES.map((prime) => {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at), prime);
    for (const { lat, lon } of isRing ? points.slice(1) : points) {
      const byLat = mixed(prime, Math.round(lat * UNITS_PER_DEGREE), prime);
      hash += mixed(mixed(byLat, Math.round(lon * UNITS_PER_DEGREE), prime), 0, prime);
    }
    return hash >>> 0;
  });
  return HIGHEST - (high! % 2 ** 19) * 2 ** 32 - low!;
}

export function isMadeUp(id: number): boolean {
  return id <= HIGHEST;
}

/** The same for places that OpenStreetMap cannot tell apart. */
export function placeKey({ lat, lon }: LatLon): string {
  return `${Math.round(lat * UNITS_PER_DEGREE)},${Math.round(lon * UNITS_PER_DEGREE)}`;
}
