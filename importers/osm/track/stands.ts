/** A *stand* is the place on a track where the calls of one platform are made. */
import { clamp } from "../../../geometry/mod.ts";
import type { PlanTrack } from "../../network/layout/layout.ts";
import { mean } from "../../network/maths/statistics.ts";
import type { Line, StationSite } from "../../network/survey/survey.ts";
import type { FacedPlace, TrackExit } from "./find_runs.ts";
import type { MappedPlatforms, PlatformEdge } from "./mapped_platforms.ts";

/** Where the map has one pattern stop. */
export interface TrackCall extends FacedPlace {
  readonly site: StationSite;
  readonly line: Line;
  /** The part of the track that the train runs over, or could stand on. */
  readonly leastM: number;
  readonly mostM: number;
}

export interface PlatformStand {
  readonly site: StationSite;
  readonly track: PlanTrack;
  readonly exits: readonly TrackExit[];
  readonly calls: TrackCall[];
  atM: number;
  /** The part of the track that all its trains run over, and that no other stand has. */
  leastM: number;
  mostM: number;
  edge?: PlatformEdge;
}

const BETWEEN_M = 2;

function standAt(
  call: TrackCall,
  track: PlanTrack,
  exits: readonly TrackExit[],
  mapped: MappedPlatforms,
): PlatformStand {
  const { site, atM, leastM, mostM } = call;
  const edge = mapped.beside(track, atM);
  const isWithin = edge &&
    Math.min(edge.toM, mostM) - Math.max(edge.fromM, leastM) > (edge.toM - edge.fromM) / 2;
  return {
    site,
    track,
    exits,
    calls: [call],
    atM,
    leastM,
    mostM,
    edge: isWithin ? edge : undefined,
  };
}

function areOne(first: PlatformStand, second: PlatformStand, sameM: number): boolean {
  const sharedM = Math.min(first.mostM, second.mostM) - Math.max(first.leastM, second.leastM);
  if (first.site !== second.site || sharedM <= 0) return false;
  return first.edge && second.edge
    ? second.edge.fromM < first.edge.toM && first.edge.fromM < second.edge.toM
    : second.atM - first.atM < sameM;
}

/** Each keeps to its own half of the track between two stops, unless it is mapped further. */
function keepApart(last: PlatformStand, next: PlatformStand): void {
  const mappedM = [
    ...last.edge ? [last.edge.toM + BETWEEN_M] : [],
    ...next.edge ? [next.edge.fromM - BETWEEN_M] : [],
  ];
  const betweenM = clamp(
    mean(mappedM.length > 0 ? mappedM : [last.atM, next.atM]),
    last.atM,
    next.atM,
  );
  last.mostM = Math.min(last.mostM, betweenM);
  next.leastM = Math.max(next.leastM, betweenM);
}

/** Of the calls on one track, in order. Those of one station within `sameM` share a stand. */
export function standsOf(
  calls: readonly TrackCall[],
  track: PlanTrack,
  exits: readonly TrackExit[],
  { mapped, sameM }: { mapped: MappedPlatforms; sameM: number },
): PlatformStand[] {
  const stands: PlatformStand[] = [];
  for (const call of calls.toSorted((a, b) => a.atM - b.atM)) {
    const own = standAt(call, track, exits, mapped);
    const shared = stands.findLast((stand) => areOne(stand, own, sameM));
    if (!shared) {
      stands.push(own);
      continue;
    }
    shared.calls.push(call);
    shared.edge ??= own.edge;
    shared.leastM = Math.max(shared.leastM, own.leastM);
    shared.mostM = Math.min(shared.mostM, own.mostM);
    shared.atM = clamp(mean(shared.calls.map(({ atM }) => atM)), shared.leastM, shared.mostM);
  }
  stands.slice(1).forEach((next, index) => {
    const last = stands[index]!;
    // Two stations at one place, each of its own lines, have the one stretch of track between them.
    const isOneLine = last.calls.some(({ line }) => next.calls.some((call) => call.line === line));
    if (isOneLine || next.atM - last.atM > sameM / 3) keepApart(last, next);
  });
  return stands;
}
