/** Gives each stop its platform: the mapped one, or else one that is guessed. */
import { msg, plural } from "../../../packs/mod.ts";
import type { PlanPlatform, PlanTrack } from "../../network/layout/layout.ts";
import { TrackFinder } from "../../network/layout/track_finder.ts";
import { apartM } from "../../network/maths/polyline.ts";
import { mean, minBy, quantile } from "../../network/maths/statistics.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Side } from "../../network/survey/choices.ts";
import type { Line, Notes } from "../../network/survey/survey.ts";
import type { TrackExit } from "./find_runs.ts";
import { guessedPlatformM, guessSpan, type PlatformSpan } from "./guess_span.ts";
import type { MappedPlatforms } from "./mapped_platforms.ts";
import { sideWithRoom } from "./platform_side.ts";
import { type PlatformStand, standsOf, type TrackCall } from "./stands.ts";

/** A mapped platform stops this short of a buffer, or of a switch that its trains take. */
const MAPPED_CLEAR_M = 1;
/** A platform is told of if it moves clear of its stop, or shrinks, by more than this. */
const TOLD_M = 3;
/** The guessed platforms of one station lie abreast, if their tracks are this near and the stops within so many lengths. */
const ABREAST_M = 40;
const SAME_STOP_LENGTHS = 1.5;
const SHORT_SHARE = 0.35;
/** Where less than this share is mapped, the rest are at most so many times as long as is usual. */
const FEW_SHARE = 1 / 3;
const FEW_LENGTHS = 1.5;

function middleOfM({ fromM, toM }: PlatformSpan): number {
  return (fromM + toM) / 2;
}

function mappedSpan({ leastM, mostM }: PlatformStand, { fromM, toM }: PlatformSpan): PlatformSpan {
  return {
    fromM: Math.max(fromM, leastM + MAPPED_CLEAR_M),
    toM: Math.min(toM, mostM - MAPPED_CLEAR_M),
  };
}

/** The places on a stand's track that are abreast of these, each of which is on the track of another. */
function abreastM(
  stand: PlatformStand,
  placesM: ReadonlyMap<PlatformStand, number>,
  withinM: number,
): number[] {
  const { line, mode } = stand.track;
  return [...placesM].flatMap(([other, atM]) => {
    if (other === stand) return [atM];
    if (mode === "tram" || other.track === stand.track) return [];
    const place = other.track.line.at(atM);
    const near = line.nearest(place, stand.atM - withinM, stand.atM + withinM);
    const cosine = Math.cos(other.track.line.headingAt(atM, 20) - line.headingAt(near.atM, 20));
    return near.awayM < ABREAST_M && apartM(place, line.at(stand.atM)) < withinM &&
        Math.abs(cosine) > 0.95
      ? [near.atM]
      : [];
  });
}

/** Of one station. Where one platform has to move, those abreast of it move too. */
function spansOf(
  stands: readonly PlatformStand[],
  lengthOfM: (stand: PlatformStand) => number,
): Map<PlatformStand, PlatformSpan> {
  const spanAt = (
    stand: PlatformStand,
    placesM: ReadonlyMap<PlatformStand, number>,
    choose: (abreastM: number[]) => number,
  ): PlatformSpan => {
    if (stand.edge) return mappedSpan(stand, stand.edge);
    const lengthM = lengthOfM(stand);
    return guessSpan(stand, choose(abreastM(stand, placesM, SAME_STOP_LENGTHS * lengthM)), lengthM);
  };
  const stopsM = new Map(
    stands.map((stand) => [stand, stand.edge ? middleOfM(stand.edge) : stand.atM]),
  );
  const firstM = new Map(stands.map((stand) => [stand, middleOfM(spanAt(stand, stopsM, mean))]));
  return new Map(stands.map((stand) => {
    const wantedM = mean(abreastM(stand, stopsM, SAME_STOP_LENGTHS * lengthOfM(stand)));
    return [stand, spanAt(stand, firstM, (all) => minBy(all, (atM) => -Math.abs(atM - wantedM))!)];
  }));
}

function report(
  { changes, warnings }: Notes,
  stand: PlatformStand,
  span: PlatformSpan,
  wantedM: number,
): void {
  const values = { station: stand.site.name, track: stand.track.name };
  const length = Math.round(span.toM - span.fromM);
  if (wantedM - length > TOLD_M) {
    changes.push(
      msg(
        "The platform of {station} on {track} is cut to {length} m, which is all the room there is",
        { ...values, length },
      ),
    );
  }
  if (stand.edge) return;
  const distance = Math.round(Math.abs(middleOfM(span) - stand.atM));
  if (distance - length / 2 > TOLD_M) {
    changes.push(
      msg("The platform of {station} on {track} lies {distance} m from its stop, to have room", {
        ...values,
        distance,
      }),
    );
  }
  if (stand.exits.some(({ from }) => from.atM > span.fromM && from.atM < span.toM)) {
    warnings.push(msg("The platform of {station} on {track} has a switch beside it", values));
  }
}

function reportCounts({ taken, guessed }: Notes, stands: readonly PlatformStand[]): void {
  const count = stands.filter(({ edge }) => edge).length;
  if (count > 0) {
    taken.push(
      plural(
        count,
        "The length and side of {count:,} platform",
        "The length and side of {count:,} platforms",
      ),
    );
  }
  if (count === stands.length) return;
  guessed.push(plural(
    stands.length - count,
    "The length and side of {count:,} platform that the map lacks",
    "The length and side of {count:,} platforms that the map lacks",
  ));
}

/** For each line, a short one of its mapped platforms. A few long ones are not taken for the rule. */
function usualLengthsM(brief: Brief, stands: readonly PlatformStand[]): Map<Line, number> {
  const served = stands.flatMap(({ edge, calls }) =>
    [...new Set(calls.map(({ line }) => line))].map((line) => ({ line, edge }))
  );
  return new Map(Array.from(Map.groupBy(served, ({ line }) => line), ([line, own]) => {
    const guessedM = guessedPlatformM(brief, line.mode);
    const mappedM = own.flatMap(({ edge }) => edge ? [edge.toM - edge.fromM] : []);
    const mostM = mappedM.length < FEW_SHARE * own.length ? FEW_LENGTHS * guessedM : Infinity;
    return [line, mappedM.length > 0 ? Math.min(mostM, quantile(mappedM, SHORT_SHARE)) : guessedM];
  }));
}

export function placePlatforms(
  brief: Brief,
  tracks: ReadonlyMap<string, PlanTrack>,
  exits: ReadonlyMap<string, readonly TrackExit[]>,
  calls: readonly TrackCall[],
  { mapped, keeps }: { mapped: MappedPlatforms; keeps: Side },
): Map<TrackCall, PlanPlatform> {
  const stands = [...Map.groupBy(calls, ({ track }) => tracks.get(track)!)].flatMap(
    ([track, own]) => {
      const sameM = SAME_STOP_LENGTHS * guessedPlatformM(brief, track.mode);
      return standsOf(own, track, exits.get(track.name) ?? [], { mapped, sameM });
    },
  );
  const usual = usualLengthsM(brief, stands);
  const usualM = ({ line }: TrackCall): number => usual.get(line)!;
  const lengthOfM = ({ edge, calls }: PlatformStand): number =>
    edge ? edge.toM - edge.fromM : Math.max(...calls.map(usualM));

  const index = new TrackFinder(tracks.values());
  const platforms = new Map<TrackCall, PlanPlatform>();
  for (const [site, own] of Map.groupBy(stands, ({ site }) => site)) {
    const served = new Set(own.map(({ track }) => track));
    for (const [stand, span] of spansOf(own, lengthOfM)) {
      const { track, calls, edge } = stand;
      const kerb = (keeps === "right") === (calls[0]!.direction > 0) ? "right" : "left";
      const side = edge?.side ?? sideWithRoom(index, track, span, served, kerb);
      const platform: PlanPlatform = {
        track: track.name,
        ...span,
        site,
        side,
        isMapped: edge !== undefined,
      };
      for (const call of calls) platforms.set(call, platform);
      report(brief.notes, stand, span, lengthOfM(stand));
    }
  }
  reportCounts(brief.notes, stands);
  return platforms;
}
