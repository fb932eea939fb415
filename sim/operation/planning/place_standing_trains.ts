/** Finds the track under each train that stands in the world from the start. */
import {
  isBackward,
  type LegId,
  metres,
  msg,
  oppositeLeg,
  type Problems,
  quoted,
  type RailStretch,
  sectionOf,
  type StandingTrain,
  type Track,
} from "../../../packs/mod.ts";
import type { BufferStops } from "../../track/buffer_stops.ts";
import type { Layout } from "../../track/layout.ts";
import { legLengthM, legPlaceOf } from "../../track/path.ts";
import { outlinesMeet } from "../../track/swept_outline.ts";
import type { Formation } from "../../train/formation.ts";
import { checkGauge } from "./check_gauge.ts";
import { type Berth, standAt } from "./choose_stops.ts";
import { standOf } from "./spans.ts";

type Ground = Layout & { readonly buffers: BufferStops };

/** The part of one section that is under a train. */
interface Footprint extends RailStretch {
  readonly section: number;
  readonly order: number;
}

/** Trains may stand buffer to buffer. */
const TOUCHING_M = 0.001;

function findBerth(
  { track, buffers }: Ground,
  train: StandingTrain,
  formation: Formation,
  problems: Problems,
): Berth | undefined {
  const front = legPlaceOf(track, train, train.direction);
  const isOwnRail = (leg: LegId): boolean => sectionOf(track, leg).rail === train.rail;
  const berth = standAt(track, buffers, front, formation, isOwnRail);
  if (berth) {
    checkGauge(track, train, berth.legs, problems);
    return berth;
  }
  const values = { train: quoted(train.name), length: metres(formation.lengthM) };
  const message = standAt(track, new Map(), front, formation)
    ? msg("The train {train} is {length} long, and would stand through a buffer stop", values)
    : msg(
      "The train {train} is {length} long, and there is not that much track behind its front",
      values,
    );
  return problems.error(train.place, message, "at");
}

function footprintsOf(track: Track, berth: Berth, lengthM: number, order: number): Footprint[] {
  let frontM = standOf(track, berth).frontM;
  return berth.legs.flatMap((leg) => {
    const { rail, fromM, toM } = sectionOf(track, leg);
    const firstM = Math.max(0, frontM - lengthM);
    const lastM = Math.min(frontM, toM - fromM);
    frontM -= legLengthM(track, leg);
    const stretch = isBackward(leg)
      ? { fromM: toM - lastM, toM: toM - firstM }
      : { fromM: fromM + firstM, toM: fromM + lastM };
    return lastM > firstM ? { rail, ...stretch, section: leg >> 1, order } : [];
  });
}

/** The other sections whose trains could touch those on one: across a junction, or in a conflict. */
function sectionsBeside(ground: Ground, section: number): number[] {
  const { track, junctions, junctionAtEnd, fouls } = ground;
  const arms = ([2 * section, 2 * section + 1] as LegId[]).flatMap((leg) =>
    junctions[junctionAtEnd[leg]!]?.filter((arm) =>
      arm !== leg && !track.onward[leg]!.includes(oppositeLeg(arm))
    ) ?? []
  );
  return [...arms.map((arm) => arm >> 1), ...fouls.get(section) ?? []];
}

function checkApart(
  ground: Ground,
  trains: readonly StandingTrain[],
  footprints: readonly Footprint[],
  problems: Problems,
): void {
  const report = (one: Footprint, other: Footprint, isSameTrack: boolean): void => {
    const later = trains[Math.max(one.order, other.order)]!;
    const earlier = trains[Math.min(one.order, other.order)]!;
    const names = { train: quoted(later.name), other: quoted(earlier.name) };
    const message = isSameTrack
      ? msg("The trains {train} and {other} are placed on the same track", names)
      : msg(
        "The train {train} stands foul of {other}: on their two tracks they would touch",
        names,
      );
    problems.error(later.place, message, "at");
  };
  const inOrder = footprints.toSorted((a, b) => a.fromM - b.fromM);
  const bySection = Map.groupBy(inOrder, ({ section }) => section);
  for (const [section, own] of bySection) {
    let furthest = own[0]!;
    for (const each of own.slice(1)) {
      if (each.fromM < furthest.toM - TOUCHING_M) report(each, furthest, true);
      if (each.toM > furthest.toM) furthest = each;
    }
    const beside = sectionsBeside(ground, section).filter((other) => other > section)
      .flatMap((other) => bySection.get(other) ?? []);
    for (const other of beside) {
      const met = own.find((each) =>
        each.order !== other.order && outlinesMeet(ground, each, other)
      );
      if (met) report(met, other, false);
    }
  }
}

/** The berth of each. One that has none is reported. */
export function placeStandingTrains(
  ground: Ground,
  trains: readonly StandingTrain[],
  formations: readonly Formation[],
  problems: Problems,
): (Berth | undefined)[] {
  const berths = trains.map((train, order) =>
    findBerth(ground, train, formations[order]!, problems)
  );
  const footprints = berths.flatMap((berth, order) =>
    berth ? footprintsOf(ground.track, berth, formations[order]!.lengthM, order) : []
  );
  checkApart(ground, trains, footprints, problems);
  return berths;
}
