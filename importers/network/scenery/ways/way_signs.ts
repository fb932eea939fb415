/** What the signs of an interchange say. */
import type { TripPattern } from "../../survey/survey.ts";
import type { PlatformFloor } from "./floors.ts";
import type { Connection } from "./join_floors.ts";

const MOST_LINES = 8;
const MOST_PLACES = 2;

function patternsOf(floors: readonly PlatformFloor[]): TripPattern[] {
  return floors.flatMap(({ faces }) => faces).flatMap(({ patterns }) => patterns);
}

function listed(names: readonly string[], most: number, between: string): string {
  const all = [...new Set(names)];
  return all.slice(0, most).join(between) + (all.length > most ? "…" : "");
}

/** The floors that one comes to by a connection, from one of its ends. */
export function floorsBeyond(
  connection: Connection,
  from: PlatformFloor,
  all: readonly Connection[],
): PlatformFloor[] {
  const next = connection.floors.find((floor) => floor !== from)!;
  const onward = all.filter((other) => other !== connection && other.floors.includes(next));
  return [next, ...onward.flatMap((other) => floorsBeyond(other, next, all))];
}

/** The other lines that some floors have, or else where their trains go. */
export function signTo(floors: readonly PlatformFloor[], from: PlatformFloor): string {
  const here = new Set(patternsOf([from]).map(({ line }) => line));
  const there = patternsOf(floors);
  const others = new Set(there.map(({ line }) => line).filter((line) => !here.has(line)));
  const names = Array.from(others, ({ ref, label }) => ref || label).sort();
  if (names.length > 0) {
    return `${names.length > 1 ? "Lines" : "Line"} ${listed(names, MOST_LINES, " · ")}`;
  }
  const sites = new Set(floors.flatMap(({ faces }) => faces.map(({ site }) => site)));
  const ends = there.toSorted((a, b) => b.stops.length - a.stops.length)
    .map(({ stops }) => stops.at(-1)!.site).filter((site) => !sites.has(site));
  if (ends.length === 0) return "Other platforms";
  return `Trains to ${listed(ends.map(({ name }) => name), MOST_PLACES, " / ")}`;
}
