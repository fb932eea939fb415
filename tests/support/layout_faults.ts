/** What a layout must keep to, whoever laid it, measured from its points alone. */
import type {
  Junction,
  PlanTrack,
  Stretch,
  TrackPlan,
} from "../../importers/network/layout/layout.ts";
import { leastRadiusM } from "../../importers/network/layout/speed_limits.ts";
import { TrackFinder } from "../../importers/network/layout/track_finder.ts";
import {
  apartM,
  bearingRad,
  movedBy,
  type PlanPoint,
  rightOfM,
  turnRad,
} from "../../importers/network/maths/polyline.ts";

export interface LayoutFault {
  readonly kind: "junction" | "radius" | "spacing" | "platform" | "course";
  readonly text: string;
  readonly at: PlanPoint;
}

const JOIN = { gapM: 0.1, bendRad: 0.05 };
const RADIUS_SHARE = 0.9;
/** Tracks may be close within this of a switch or a crossing that they share. */
const PARTING_M = 130;
const SAMPLE_M = 10;
/** From a track's middle, to the far side of its platform and half a train more. */
const PLATFORM_ROOM_M = 7.5;

function fault(kind: LayoutFault["kind"], { x, z }: PlanPoint, text: string): LayoutFault {
  return { kind, text, at: { x, z } };
}

/** Of the circle through three points there, so that a curve's end has its true heading. */
function headingAt({ line }: PlanTrack, atM: number): number {
  const reachM = Math.min(5, line.lengthM / 2);
  const middleM = Math.min(line.lengthM - reachM, Math.max(reachM, atM));
  const before = bearingRad(line.at(middleM - reachM), line.at(middleM));
  const bend = turnRad(before, bearingRad(line.at(middleM), line.at(middleM + reachM)));
  return before + bend * (0.5 + (atM - middleM) / reachM);
}

function endsOf(track: PlanTrack): { junction: Junction; atM: number }[] {
  return [
    ...track.start ? [{ junction: track.start, atM: 0 }] : [],
    ...track.end ? [{ junction: track.end, atM: track.line.lengthM }] : [],
  ];
}

function* junctionFaults({ tracks }: TrackPlan): Generator<LayoutFault> {
  const earlier = new Set<string>();
  for (const track of tracks.values()) {
    earlier.add(track.name);
    for (const { junction, atM } of endsOf(track)) {
      const at = track.line.at(atM);
      const text = `${track.name} meets ${junction.track}`;
      if (!earlier.has(junction.track)) {
        yield fault("junction", at, `${text}, which is not before it`);
        continue;
      }
      const parent = tracks.get(junction.track)!;
      const gapM = apartM(at, parent.line.at(junction.atM));
      const wantedRad = headingAt(parent, junction.atM) + (junction.direction > 0 ? 0 : Math.PI);
      const bendRad = Math.abs(turnRad(wantedRad, headingAt(track, atM)));
      if (gapM <= JOIN.gapM && bendRad <= JOIN.bendRad) continue;
      yield fault("junction", at, `${text} ${gapM.toFixed(2)} m, ${bendRad.toFixed(3)} rad out`);
    }
  }
}

function* radiusFaults({ tracks }: TrackPlan, minRadius?: number): Generator<LayoutFault> {
  for (const { name, mode, line } of tracks.values()) {
    const leastM = RADIUS_SHARE * leastRadiusM(mode, { routes: "all", minRadius });
    let lastM = -Infinity;
    for (let index = 1; index < line.points.length - 1; index++) {
      const point = line.points[index]!;
      const before = line.points[index - 1]!;
      const after = line.points[index + 1]!;
      const bendRad = Math.abs(turnRad(bearingRad(before, point), bearingRad(point, after)));
      const radiusM = (apartM(before, point) + apartM(point, after)) / 2 / bendRad;
      const atM = line.startsM[index]!;
      if (radiusM >= leastM || atM < lastM + PARTING_M) continue;
      lastM = atM;
      yield fault("radius", point, `${name} has a radius of ${radiusM.toFixed(0)} m`);
    }
  }
}

function* spacingFaults({ tracks }: TrackPlan, index: TrackFinder): Generator<LayoutFault> {
  const switches = [...tracks.values()].flatMap((track) =>
    endsOf(track).map(({ junction, atM }) => ({
      names: [track.name, junction.track],
      at: track.line.at(atM),
    }))
  );
  for (const track of tracks.values()) {
    const { line, name } = track;
    const leastM = track.mode === "tram" || track.mode === "light-rail" ? 3 : 3.6;
    const reportedM = new Map<PlanTrack, number>();
    for (const atM of line.stepsM(SAMPLE_M)) {
      const at = line.at(atM);
      for (const near of index.near(at, leastM)) {
        const other = near.track;
        const apartAlongM = Math.abs(near.atM - atM);
        if (other === track && Math.min(apartAlongM, line.lengthM - apartAlongM) < 30) continue;
        if (other.name < name || atM < (reportedM.get(other) ?? -Infinity) + 3 * PARTING_M) {
          continue;
        }
        const isParting = switches.some(({ names, at: place }) =>
          apartM(place, at) < PARTING_M && (names[0] === name || names[0] === other.name)
        );
        const sideAt = (aheadM: number): number => {
          const point = line.at(atM + aheadM);
          const reachM = Math.abs(aheadM) + SAMPLE_M;
          const abreastM = other.line.nearest(point, near.atM - reachM, near.atM + reachM).atM;
          return Math.sign(rightOfM(other.line.at(abreastM), headingAt(other, abreastM), point));
        };
        const isCrossing = (reachM: number): boolean => sideAt(-reachM) !== sideAt(reachM);
        if (isParting || [SAMPLE_M, PARTING_M / 3, PARTING_M].some(isCrossing)) continue;
        reportedM.set(other, atM);
        yield fault("spacing", at, `${name} is ${near.awayM.toFixed(1)} m from ${other.name}`);
      }
    }
  }
}

function* platformFaults(
  { tracks, platforms }: TrackPlan,
  index: TrackFinder,
): Generator<LayoutFault> {
  const junctions = Map.groupBy(
    [...tracks.values()].flatMap(endsOf),
    ({ junction }) => junction.track,
  );
  for (const { track: name, fromM, toM, site, side, isMapped } of platforms) {
    const track = tracks.get(name)!;
    const { line } = track;
    const at = line.at((fromM + toM) / 2);
    const text = `${site.name}, on ${name},`;
    if (fromM < 0 || toM > line.lengthM + JOIN.gapM || fromM >= toM) {
      yield fault("platform", at, `${text} is not on its track`);
    }
    if (isMapped) continue;
    if (junctions.get(name)?.some(({ junction: { atM } }) => atM > fromM && atM < toM)) {
      yield fault("platform", at, `${text} has a switch in it`);
    }
    const blocker = [0.05, 0.5, 0.95].flatMap((share) => {
      const atM = fromM + share * (toM - fromM);
      const headingRad = headingAt(track, atM);
      const rightM = (side === "left" ? -1 : 1) * PLATFORM_ROOM_M / 2;
      return index.near(movedBy(line.at(atM), headingRad, 0, rightM), PLATFORM_ROOM_M / 2 - 0.3)
        .filter((near) => Math.abs(Math.sin(headingAt(near.track, near.atM) - headingRad)) < 0.15);
    })[0];
    if (blocker) yield fault("platform", at, `${text} has ${blocker.track.name} in its way`);
  }
}

function* courseFaults({ tracks, courses }: TrackPlan): Generator<LayoutFault> {
  const isAt = (aM: number, bM: number): boolean => Math.abs(aM - bM) < JOIN.gapM;
  const signOf = ({ fromM, toM }: Stretch): number => Math.sign(toM - fromM);
  const leadsTo = (from: Stretch, to: Stretch): boolean => {
    const meets = (own: Stretch, ownM: number, other: Stretch, otherM: number): boolean =>
      endsOf(tracks.get(own.track)!).some(({ junction, atM }) =>
        isAt(atM, ownM) && junction.track === other.track && isAt(junction.atM, otherM) &&
        junction.direction * signOf(own) * signOf(other) >= 0
      );
    const runsOn = from.track === to.track && isAt(from.toM, to.fromM);
    return runsOn || meets(from, from.toM, to, to.fromM) || meets(to, to.fromM, from, from.toM);
  };
  for (const [{ stops }, { berths, runs }] of courses) {
    for (const [stop, { site }] of stops.entries()) {
      const platform = berths[stop]?.platform;
      if (platform?.site !== site) yield fault("course", site, `${site.name} has no berth`);
      const next = berths[stop + 1]?.platform;
      if (!platform || !next) continue;
      const middle = ({ track, fromM, toM }: Stretch): Stretch => (
        { track, fromM: (fromM + toM) / 2, toM: (fromM + toM) / 2 }
      );
      const all = [middle(platform), ...runs[stop] ?? [], middle(next)];
      const text = `From ${site.name} to ${next.site.name}`;
      const broken = all.slice(1).find((stretch, index) => !leadsTo(all[index]!, stretch));
      if (broken) {
        yield fault("course", site, `${text} jumps to ${broken.track} at ${broken.fromM}`);
      }
      if (all.some((stretch) => signOf(stretch) * (tracks.get(stretch.track)!.oneWay ?? 0) < 0)) {
        yield fault("course", site, `${text} is against a one-way track`);
      }
    }
  }
}

/** Joins that are not tangent, tight curves, tracks too close, blocked platforms and broken courses. */
export function layoutFaults(layout: TrackPlan, minRadius?: number): LayoutFault[] {
  const index = new TrackFinder(layout.tracks.values());
  return [
    ...junctionFaults(layout),
    ...radiusFaults(layout, minRadius),
    ...spacingFaults(layout, index),
    ...platformFaults(layout, index),
    ...courseFaults(layout),
  ];
}
