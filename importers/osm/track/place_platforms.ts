/** Gives each stop its platform: the mapped one, or else one that is guessed. */
import { clamp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import type { Platform, Track } from "../../network/layout/layout.ts";
import { TrackIndex } from "../../network/layout/track_index.ts";
import { apartM } from "../../network/maths/polyline.ts";
import { mean, median, minBy } from "../../network/maths/statistics.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Side } from "../../network/survey/choices.ts";
import type { Line, Mode, StationSite } from "../../network/survey/survey.ts";
import type { FacedPlace, TrackExit } from "./find_runs.ts";
import type { MappedPlatforms, PlatformEdge } from "./mapped_platforms.ts";
import { sideWithRoom } from "./platform_side.ts";

/** Where the map has one pattern stop. */
export interface TrackCall extends FacedPlace {
  readonly site: StationSite;
  readonly line: Line;
  /** Whether the train comes or leaves by this track. */
  isRouted(track: string): boolean;
}

/** The calls that share a platform, and the track that all of them run over. */
interface Stand {
  readonly track: Track;
  readonly calls: TrackCall[];
  atM: number;
  leastM: number;
  mostM: number;
  edge?: PlatformEdge;
}

const GUESSED_M: Readonly<Record<Exclude<Mode, "metro">, number>> = {
  "light-rail": 62,
  "tram": 36,
  "rail": 160,
  "monorail": 62,
  "funicular": 24,
};
/** From the end of a platform: to a buffer; to the toe of a switch; and on its other side, to where the tracks have parted. */
export const BUFFER_CLEAR_M = 16;
const MAPPED_BUFFER_CLEAR_M = 2;
const TOE_CLEAR_M = 2;
const HEEL_CLEAR_M = { tram: 12, train: 35 };
/** A platform moves this far to be clear of switches, and it is told of if it moves or shrinks by more than the second. */
const FURTHEST_MOVE_M = 90;
const TOLD_M = 15;
/** The guessed platforms of one station lie abreast, if their tracks are this near. */
const ABREAST_M = 40;

export function guessedPlatformM({ kit }: Brief, mode: Mode): number {
  return mode === "metro" ? kit.platform : GUESSED_M[mode];
}

function standsOf(
  calls: readonly TrackCall[],
  track: Track,
  exits: readonly TrackExit[],
  sameM: number,
): Stand[] {
  const stands: Stand[] = [];
  for (const call of calls.toSorted((a, b) => a.atM - b.atM)) {
    const turnsM = exits.filter(({ to }) => call.isRouted(to.track)).map(({ from }) => from.atM);
    const leastM = Math.max(
      0,
      ...turnsM.filter((atM) => atM <= call.atM && atM < track.line.lengthM),
    );
    const mostM = Math.min(track.line.lengthM, ...turnsM.filter((atM) => atM > call.atM));
    const stand = stands.findLast(({ calls: [first], mostM }) =>
      first!.site === call.site && call.atM - first!.atM < sameM && call.atM <= mostM
    );
    if (!stand) stands.push({ track, calls: [call], atM: call.atM, leastM, mostM });
    else {
      stand.calls.push(call);
      stand.atM = mean(stand.calls.map(({ atM }) => atM));
      stand.leastM = Math.max(stand.leastM, Math.min(leastM, stand.calls[0]!.atM));
      stand.mostM = Math.min(stand.mostM, mostM);
    }
  }
  return stands;
}

/** The nearest place for it that has no switch, with room to spare if that can be had. */
function guessedSpan(
  { track, atM, leastM, mostM }: Stand,
  lengthM: number,
  exits: readonly TrackExit[],
): { fromM: number; toM: number; hasSwitch: boolean } {
  const heelM = track.mode === "tram" ? HEEL_CLEAR_M.tram : HEEL_CLEAR_M.train;
  const endM = track.line.lengthM;
  const isBuffer = (placeM: number): boolean => !exits.some(({ from }) => from.atM === placeM);
  const firstM = Math.max(leastM, isBuffer(0) ? BUFFER_CLEAR_M : 0);
  const lastM = Math.min(mostM, isBuffer(endM) ? endM - BUFFER_CLEAR_M : endM);
  for (const clearM of [heelM, TOE_CLEAR_M]) {
    const barred = exits.map(({ from }) => {
      const isEnd = from.atM === 0 || from.atM === endM;
      const partedM = from.atM + from.direction * (isEnd ? -clearM : clearM);
      return {
        fromM: Math.min(from.atM - TOE_CLEAR_M, partedM),
        toM: Math.max(from.atM + TOE_CLEAR_M, partedM),
      };
    });
    const wantedM = atM - lengthM / 2;
    const startsM = [
      wantedM,
      firstM,
      lastM - lengthM,
      ...barred.flatMap(({ fromM, toM }) => [toM, fromM - lengthM]),
    ]
      .filter((startM) =>
        startM >= firstM && startM <= lastM - lengthM &&
        Math.abs(startM - wantedM) < Math.max(FURTHEST_MOVE_M, lengthM) &&
        barred.every(({ fromM, toM }) => toM <= startM || fromM - lengthM >= startM)
      );
    const fromM = minBy(startsM, (startM) => Math.abs(startM - wantedM));
    if (fromM !== undefined) return { fromM, toM: fromM + lengthM, hasSwitch: false };
  }
  const isRoomy = lastM - firstM > 2 * BUFFER_CLEAR_M;
  const lowM = isRoomy ? firstM + TOE_CLEAR_M : leastM + (mostM - leastM) / 10;
  const highM = isRoomy ? lastM - TOE_CLEAR_M : mostM - (mostM - leastM) / 10;
  const fromM = clamp(atM - lengthM / 2, lowM, Math.max(lowM, highM - lengthM));
  const toM = Math.min(highM, fromM + lengthM);
  return { fromM, toM, hasSwitch: exits.some(({ from }) => from.atM > fromM && from.atM < toM) };
}

/** Each keeps to its own half of the track between two stops, unless it is mapped further. */
function keepApart(stands: readonly Stand[]): void {
  stands.slice(1).forEach((stand, index) => {
    const last = stands[index]!;
    const betweenM = clamp(
      last.edge && stand.edge
        ? (last.edge.toM + stand.edge.fromM) / 2
        : last.edge?.toM ?? stand.edge?.fromM ?? (last.atM + stand.atM) / 2,
      last.atM,
      stand.atM,
    );
    last.mostM = Math.min(last.mostM, betweenM);
    stand.leastM = Math.max(stand.leastM, betweenM);
  });
}

/** Stops of one station that have found the same mapped platform share it. */
function merged(stands: readonly Stand[]): Stand[] {
  const kept: Stand[] = [];
  for (const stand of stands) {
    const last = kept.at(-1);
    const isSame = last?.edge && stand.edge && last.calls[0]!.site === stand.calls[0]!.site &&
      stand.edge.fromM < last.edge.toM && stand.atM <= last.mostM;
    if (isSame) last.calls.push(...stand.calls);
    else kept.push(stand);
  }
  return kept;
}

function alignAbreast(stands: readonly Stand[], withinM: number): void {
  const placeOf = ({ track, atM, edge }: Stand): ReturnType<Track["line"]["at"]> =>
    track.line.at(edge ? (edge.fromM + edge.toM) / 2 : atM);
  const moves = stands.filter(({ edge, track }) => !edge && track.mode !== "tram").map((stand) => {
    const { line } = stand.track;
    const abreast = stands.filter((other) =>
      apartM(placeOf(other), placeOf(stand)) < withinM &&
      Math.abs(
          Math.cos(other.track.line.headingAt(other.atM, 20) - line.headingAt(stand.atM, 20)),
        ) > 0.95
    ).map((other) => line.nearest(placeOf(other), stand.atM - withinM, stand.atM + withinM))
      .filter(({ awayM }) => awayM < ABREAST_M);
    return { stand, atM: mean(abreast.map(({ atM }) => atM)) };
  });
  for (const { stand, atM } of moves) stand.atM = clamp(atM, stand.leastM, stand.mostM);
}

export function placePlatforms(
  brief: Brief,
  tracks: ReadonlyMap<string, Track>,
  exits: ReadonlyMap<string, readonly TrackExit[]>,
  calls: readonly TrackCall[],
  { mapped, keeps }: { mapped: MappedPlatforms; keeps: Side },
): Map<TrackCall, Platform> {
  const byTrack = Array.from(
    Map.groupBy(calls, ({ track }) => tracks.get(track)!),
    ([track, own]) => {
      const stands = standsOf(
        own,
        track,
        exits.get(track.name) ?? [],
        1.5 * guessedPlatformM(brief, track.mode),
      );
      for (const stand of stands) {
        const edge = mapped.beside(track, stand.atM);
        const withinM = edge &&
          Math.min(edge.toM, stand.mostM) - Math.max(edge.fromM, stand.leastM);
        if (edge && withinM! > (edge.toM - edge.fromM) / 2) stand.edge = edge;
      }
      return merged(stands);
    },
  );
  byTrack.forEach(keepApart);
  const stands = byTrack.flat();
  const bySite = Map.groupBy(stands, ({ calls }) => calls[0]!.site);
  for (const own of bySite.values()) {
    alignAbreast(own, 1.5 * guessedPlatformM(brief, own[0]!.track.mode));
  }
  const mappedM = Map.groupBy(
    stands.flatMap(({ edge, calls }) =>
      edge ? [...new Set(calls.map(({ line }) => line))].map((line) => ({ line, edge })) : []
    ),
    ({ line }) => line,
  );
  const usualM = (line: Line): number =>
    median(
      mappedM.get(line)?.map(({ edge }) => edge.toM - edge.fromM) ??
        [guessedPlatformM(brief, line.mode)],
    );

  const index = new TrackIndex(tracks.values());
  return new Map(stands.flatMap((stand) => {
    const { track, calls: own, edge, leastM, mostM } = stand;
    const { site, direction } = own[0]!;
    const tell = (change: Brief["notes"]["changes"][number]): unknown =>
      brief.notes.changes.push(change);
    const lengthM = edge ? edge.toM - edge.fromM : Math.max(...own.map(({ line }) => usualM(line)));
    const { fromM, toM, hasSwitch } = edge
      ? {
        fromM: Math.max(edge.fromM, Math.min(leastM + MAPPED_BUFFER_CLEAR_M, stand.atM)),
        toM: Math.min(edge.toM, Math.max(mostM - MAPPED_BUFFER_CLEAR_M, stand.atM)),
        hasSwitch: false,
      }
      : guessedSpan(stand, lengthM, exits.get(track.name) ?? []);
    const values = { station: site.name, track: track.name };
    const movedM = Math.round(Math.abs((fromM + toM) / 2 - stand.atM));
    if (lengthM - (toM - fromM) > TOLD_M / 3) {
      tell(
        msg(
          "The platform of {station} on {track} is cut to {length} m, which is all the room there is",
          { ...values, length: Math.round(toM - fromM) },
        ),
      );
    } else if (!edge && movedM > TOLD_M) {
      tell(
        msg(
          "The platform of {station} on {track} is moved {distance} m, clear of a switch or a buffer",
          { ...values, distance: movedM },
        ),
      );
    }
    if (hasSwitch) {
      brief.notes.warnings.push(
        msg("The platform of {station} on {track} has a switch beside it", values),
      );
    }
    const served = new Set(bySite.get(site)!.map((other) => other.track));
    const kerb = (keeps === "right") === (direction > 0) ? "right" : "left";
    const side = edge?.side ?? sideWithRoom(index, track, { fromM, toM }, served, kerb);
    const platform: Platform = {
      track: track.name,
      fromM,
      toM,
      site,
      side,
      isMapped: edge !== undefined,
    };
    return own.map((call) => [call, platform] as const);
  }));
}
