import type { Problems } from "../diagnostics/problems.ts";
import { grouped, LIMITS } from "../limits.ts";
import type { Element } from "../schema/schema.ts";
import { legOf, oppositeLeg, type RailStretch, type Track } from "../world/track.ts";
import type { Signal, Station } from "../world/world.ts";
import type { RailPlaces } from "./track/rail_places.ts";

/** A starting signal stands this far beyond the stop mark. */
const BEYOND_STOP_M = 8;
/** A signal stands this far before a switch that trains merge at, to be clear of the other branch, and before any other. */
const BEFORE_MERGE_M = 65;
const BEFORE_SWITCH_M = 10;
/** A train is taken to reach this far behind a stop mark whose platform has no length. */
const PLATFORM_M = 110;
/** A signal that would stand this soon after another is left out: the first does its work. */
const CLOSEST_M = 60;

/** Distances that grow the way that the signals face. */
function placeAlong(
  { direction, every }: Element<"signals">,
  { rail, fromM, toM }: RailStretch,
  track: Track,
  stations: readonly Station[],
): number[] {
  const way = direction === "forward" ? 1 : -1;
  const [firstM, lastM] = way > 0 ? [fromM, toM] : [-toM, -fromM];
  const platforms = stations.flatMap(({ stops }) => stops)
    .filter((stop) => stop.rail === rail && stop.direction === direction)
    .map(({ atM, lengthM = PLATFORM_M }) => ({
      startM: way * atM - lengthM - 15,
      markM: way * atM,
    }));
  const neededM = platforms.map(({ markM }) => markM + BEYOND_STOP_M);
  for (
    let section = track.firstSections[rail]!;
    section < track.firstSections[rail + 1]!;
    section++
  ) {
    const onward = track.onward[legOf(section, direction)]!;
    const isMerge = onward.some((leg) => track.onward[oppositeLeg(leg)]!.length > 1);
    const switchM = way > 0 ? track.sections[section]!.toM : -track.sections[section]!.fromM;
    const atM = switchM - (isMerge ? BEFORE_MERGE_M : BEFORE_SWITCH_M);
    if (isMerge || onward.length > 1) neededM.push(atM);
  }
  const isAtPlatform = (atM: number): boolean =>
    platforms.some(({ startM, markM }) => atM > startM && atM < markM + BEYOND_STOP_M);
  neededM.push(...platforms.map(({ startM }) => startM));

  const placedM: number[] = [];
  const fill = (untilM: number): void => {
    const startM = placedM.at(-1) ?? firstM;
    const count = Math.ceil((untilM - startM) / every);
    for (let index = 1; index < count; index++) {
      const atM = startM + ((untilM - startM) * index) / count;
      if (!isAtPlatform(atM)) placedM.push(atM);
    }
  };
  for (const atM of neededM.sort((a, b) => a - b)) {
    const isStarter = platforms.some(({ markM }) => markM + BEYOND_STOP_M === atM);
    const isCrowded = !isStarter && atM - (placedM.at(-1) ?? firstM - CLOSEST_M + 20) < CLOSEST_M;
    if (atM <= firstM || atM >= lastM - CLOSEST_M / 4 || isCrowded || isAtPlatform(atM)) continue;
    fill(atM);
    placedM.push(atM);
  }
  fill(lastM);
  return placedM.map((atM) => way * atM);
}

/** Those written one by one, and those that `<signals>` places. */
export function linkSignals(
  written: readonly Element<"signal" | "signals">[],
  track: Track | undefined,
  stations: readonly Station[],
  { places, problems }: { readonly places: RailPlaces; readonly problems: Problems },
): Signal[] {
  let room: number = LIMITS.signals;
  return written.flatMap((element): Signal[] => {
    const { direction, side, overlap: overlapM } = element;
    if (element.element === "signal") {
      const place = places.place(element);
      return place ? [{ ...place, name: element.name, direction, side, overlapM }] : [];
    }
    const stretch = places.stretch(element);
    if (!stretch || !track) return [];
    if ((room -= (stretch.toM - stretch.fromM) / element.every) < 0) {
      return problems.error(
        element,
        `With these the world passes the limit of ${grouped(LIMITS.signals)} signals`,
        "every",
      ) ?? [];
    }
    return placeAlong(element, stretch, track, stations)
      .map((atM) => ({ rail: stretch.rail, atM, direction, side, overlapM }));
  });
}
