/** The places that a route may be asked to by name: roads, sidings and platforms. */
import {
  isBackward,
  type LegId,
  oppositeLeg,
  railLabel,
  type RailPlace,
  sectionOf,
  type Stop,
  type World,
} from "../../../packs/mod.ts";
import type { Layout, RouteEnd } from "../../../sim/mod.ts";

export interface NamedEnd {
  readonly kind: "road" | "stop";
  /** In full, and as it is written beside a road. */
  readonly name: string;
  readonly shortName: string;
  readonly end: RouteEnd;
  readonly place: RailPlace;
  /** Of a road: the leg that it ends on, and its sections from its switch. */
  readonly last?: LegId;
  readonly sections: readonly number[];
}

/** A dead end that is further than this from a switch is the end of a line, and no road. */
const LONGEST_ROAD_M = 600;
/** A train in a siding that has no stop stands this far from its end. */
const FROM_END_M = 3;

function endAt({ track }: World, { rail, atM, direction }: Omit<Stop, "side">): RouteEnd {
  return { rail: railLabel(track.rails, rail), at: atM, direction };
}

/** The legs from the last switch to a dead end, if they make a road. */
function roadTo({ track, junctionAtEnd }: Layout, last: LegId): LegId[] | undefined {
  const legs = [last];
  for (let lengthM = 0;;) {
    const { fromM, toM } = sectionOf(track, legs[0]!);
    const behind = oppositeLeg(legs[0]!);
    const before = track.onward[behind]![0];
    lengthM += toM - fromM;
    if (before === undefined || lengthM > LONGEST_ROAD_M) return undefined;
    if (junctionAtEnd[behind]! >= 0) return legs;
    legs.unshift(oppositeLeg(before));
  }
}

function isOnLeg({ track }: Layout, { rail, atM }: RailPlace, leg: LegId): boolean {
  const section = sectionOf(track, leg);
  return section.rail === rail && atM >= section.fromM && atM <= section.toM;
}

/** The mark of a siding that has no stop: short of its buffer, or of its end. */
function endOfSiding(world: World, layout: Layout, last: LegId): Omit<Stop, "side"> {
  const { rail, fromM, toM } = sectionOf(layout.track, last);
  const buffersM = world.buffers.filter((buffer) => isOnLeg(layout, buffer, last))
    .map(({ atM }) => atM);
  return isBackward(last)
    ? { rail, atM: Math.min(toM, Math.max(fromM, ...buffersM) + FROM_END_M), direction: "backward" }
    : { rail, atM: Math.max(fromM, Math.min(toM, ...buffersM) - FROM_END_M), direction: "forward" };
}

export function namedEndsOf(world: World, layout: Layout): NamedEnd[] {
  const { track } = layout;
  const stops = world.stations.flatMap((station) =>
    station.stops.map((stop) => ({ station, stop }))
  );
  const byRail = Map.groupBy(stops, ({ stop }) => stop.rail);
  const inRoads = new Set<Stop>();
  const roads = track.onward.flatMap((ways, index): NamedEnd | [] => {
    const last = index as LegId;
    const legs = ways.length === 0 ? roadTo(layout, last) : undefined;
    if (!legs) return [];
    const inIt = legs.flatMap((leg) =>
      (byRail.get(sectionOf(track, leg).rail) ?? []).filter(({ stop }) =>
        isOnLeg(layout, stop, leg)
      )
        .map((each) => ({
          ...each,
          isInward: (each.stop.direction === "backward") === isBackward(leg),
        }))
    );
    if (inIt.some(({ station }) => station.isPublic)) return [];
    const inward = inIt.findLast(({ isInward }) => isInward);
    for (const { stop, isInward } of inIt) {
      if (!isInward || stop === inward?.stop) inRoads.add(stop);
    }
    const mark = inward?.stop ?? endOfSiding(world, layout, last);
    const railName = railLabel(track.rails, mark.rail);
    return {
      kind: "road",
      name: inward ? `${inward.station.name} ${inward.stop.name ?? ""}`.trim() : railName,
      shortName: inward?.stop.name ?? inward?.station.name ?? railName,
      end: endAt(world, mark),
      place: mark,
      last,
      sections: legs.map((leg) => leg >> 1),
    };
  });
  const platforms = stops.filter(({ stop }) => !inRoads.has(stop)).map(
    ({ station, stop }): NamedEnd => {
      const which = stop.name ?? `${railLabel(track.rails, stop.rail)}, ${Math.round(stop.atM)} m`;
      const name = station.stops.length > 1 ? `${station.name} (${which})` : station.name;
      return {
        kind: "stop",
        name,
        shortName: name,
        end: endAt(world, stop),
        place: stop,
        sections: [],
      };
    },
  );
  return [
    ...roads.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    ...platforms,
  ];
}
