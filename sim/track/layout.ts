/** The track as the signalling sees it. */
import {
  isBackward,
  isStopSignal,
  joinCallOf,
  type LegId,
  oppositeLeg,
  type RailPlace,
  type Stop,
  type Track,
  type World,
} from "../../packs/mod.ts";
import { cutSections, legsEndingAt } from "./cut_sections.ts";
import { separateConflicts } from "./fouling.ts";
import { findJunctions, type Junctions, MOST_CLEARANCE_M } from "./junctions.ts";
import { legLengthM, legPlaceOf } from "./path.ts";
import { outlinesOf, type SweptOutline } from "./swept_outline.ts";

export interface Layout extends Junctions {
  /** Cut so that every stop signal, and each end of a conflict or of cab signalling, is at the end of a section. */
  readonly track: Track;
  /** By leg, with −1 where there is none. */
  readonly signalAtEnd: Int32Array;
  /** 1 where the leg is in some signal's block. */
  readonly isGuarded: Uint8Array;
  /** For each of the world's signals, the leg that ends at it; −1 if none does, or it guards no block. */
  readonly signalLegs: Int32Array;
  /** By rail. A world with one train has none, since that can meet no other. */
  readonly outlines: readonly SweptOutline[];
  /** For a section whose trains would touch those on others, with no junction to part them: those others. */
  readonly fouls: ReadonlyMap<number, readonly number[]>;
}

const BEYOND_STOP_M = 20;

function mayTrainsMeet({ services, trains }: World): boolean {
  return services.length + trains.length > 1;
}

function guardedLegs({ onward }: Track, signalAtEnd: Int32Array): Uint8Array {
  const isGuarded = new Uint8Array(onward.length);
  const open = onward.filter((_, leg) => signalAtEnd[leg]! >= 0).flat();
  for (let leg = open.pop(); leg !== undefined; leg = open.pop()) {
    if (isGuarded[leg]) continue;
    isGuarded[leg] = 1;
    open.push(...onward[leg]!);
  }
  return isGuarded;
}

/**
 * Track is claimed by the section. Where trains run both ways, a long section is cut just beyond each
 * stop, so that two whose journeys do not overlap need not wait for each other.
 */
function cutsAtStops(world: World): RailPlace[] {
  const { track, stations } = world;
  const stops = stations.flatMap((station) => station.stops);
  const isTwoWay = new Set(stops.map(({ direction }) => direction)).size > 1;
  return (isTwoWay && mayTrainsMeet(world) ? stops : []).flatMap((stop) => {
    const { leg, alongM } = legPlaceOf(track, stop, stop.direction);
    const isInOpenLine = Math.min(alongM, legLengthM(track, leg) - alongM) > MOST_CLEARANCE_M;
    return isInOpenLine
      ? { rail: stop.rail, atM: stop.atM + (isBackward(leg) ? -1 : 1) * BEYOND_STOP_M }
      : [];
  });
}

/** Where trains join, the platform is a section of its own, so that one may stand there while the other comes from either way. */
function cutsAtJoins({ track, services }: World): RailPlace[] {
  const byName = new Map(
    services.some(({ join }) => join !== undefined)
      ? services.map((each) => [each.name, each])
      : [],
  );
  const lengthsM = new Map<Stop, number>();
  for (const service of services) {
    const joined = service.join === undefined ? undefined : byName.get(service.join);
    if (!joined) continue;
    const lengthM = [service, joined].flatMap(({ consist }) => consist.cars)
      .reduce((sum, { vehicle }) => sum + vehicle.lengthM, 0);
    for (const stop of joined.calls[joinCallOf(service, joined)]?.stops ?? []) {
      lengthsM.set(stop, Math.max(lengthM, lengthsM.get(stop) ?? 0));
    }
  }
  return [...lengthsM].flatMap(([stop, lengthM]) => {
    const { leg, alongM } = legPlaceOf(track, stop, stop.direction);
    const roomM = (end: LegId): number =>
      track.onward[end]!.length > 0 ? MOST_CLEARANCE_M : lengthM;
    return [BEYOND_STOP_M, -lengthM - BEYOND_STOP_M].flatMap((aheadM) => {
      const isInOpenLine = alongM + aheadM > roomM(oppositeLeg(leg)) &&
        legLengthM(track, leg) - alongM - aheadM > roomM(leg);
      return isInOpenLine
        ? { rail: stop.rail, atM: stop.atM + (isBackward(leg) ? -aheadM : aheadM) }
        : [];
    });
  });
}

export function buildLayout(world: World): Layout {
  const { stations } = world;
  const signals = world.signals.filter(isStopSignal);
  const stretchEnds = [...world.codedStretches, ...world.movingBlocks]
    .flatMap(({ rail, fromM, toM }) => [{ rail, atM: fromM }, { rail, atM: toM }]);
  const signalled = cutSections(world.track, [
    ...signals,
    ...stretchEnds,
    ...cutsAtStops(world),
    ...cutsAtJoins(world),
  ]);
  const outlines = mayTrainsMeet(world) ? outlinesOf(world) : [];
  const halts = [...signals, ...stations.flatMap(({ stops }) => stops)];
  const { track, fouls } = outlines.length > 0
    ? separateConflicts({ track: signalled, outlines }, halts)
    : { track: signalled, fouls: new Map<number, number[]>() };
  const signalAtEnd = new Int32Array(track.onward.length).fill(-1);
  const signalLegs = Int32Array.from(world.signals, (signal, index) => {
    if (!isStopSignal(signal)) return -1;
    const legs = legsEndingAt(track, signal, signal.direction);
    for (const leg of legs) signalAtEnd[leg] = index;
    return legs[0] ?? -1;
  });
  const isGuarded = guardedLegs(track, signalAtEnd);
  return { ...findJunctions(track), track, signalAtEnd, isGuarded, signalLegs, outlines, fouls };
}
