/** A *leg* is one run of a pattern, as the map has it, on the tracks that were made of the map. */
import { clamp } from "../../../geometry/mod.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { TripPattern } from "../../network/survey/survey.ts";
import type { GraphRun } from "../graph/route_stops.ts";
import type { TrackStep } from "../graph/map_graph.ts";
import type { Strands } from "./chain_strands.ts";
import type { CutTracks } from "./cut_tracks.ts";
import type { FacedPlace, TrackExit } from "./find_runs.ts";
import type { TrackCall } from "./stands.ts";
import type { MapStrand, StrandPlace } from "./strand.ts";

export interface MadeTracks extends CutTracks {
  readonly strands: Strands;
  readonly exits: ReadonlyMap<string, readonly TrackExit[]>;
  copyOf(step: TrackStep): TrackStep;
}

/** A stop, facing into the leg, and how far along its track the leg keeps to it. */
export interface LegStop extends FacedPlace {
  readonly turnM: number;
}

export interface MappedLeg {
  readonly from: LegStop;
  readonly to: LegStop;
  isRouted(track: string): boolean;
}

const SAME_PLACE_M = 0.01;

/** `steps` lead away from the stop, which is on the first. */
function legEnd(steps: readonly TrackStep[], alongM: number, made: MadeTracks): LegStop {
  const { strands, exits, tracks, strandOf } = made;
  const { strand, roughM, direction } = strands.placeOf(steps[0]!, alongM);
  const stop = { ...made.placeOf(strand, roughM), direction };
  const endOf = (step: TrackStep): StrandPlace => strands.placeOf(step, step.lengthM);
  const last = steps.findIndex((step, index) => {
    const next = steps[index + 1] && strands.placeOf(steps[index + 1]!, 0);
    return next &&
      (next.strand !== strand || Math.abs(next.roughM - endOf(step).roughM) > SAME_PLACE_M);
  });
  const endM = direction > 0 ? tracks.get(stop.track)!.line.lengthM : 0;
  const turn = last < 0 ? undefined : made.placeOf(strand, endOf(steps[last]!).roughM);
  if (turn?.track !== stop.track) return { ...stop, turnM: endM };
  const onto = strands.slipBetween(steps[last]!, steps[last + 1]!) ??
    strands.placeOf(steps[last + 1]!, 0).strand;
  const choices = exits.get(stop.track)?.filter(({ from, to }) =>
    from.direction === direction && strandOf.get(to.track) === onto
  );
  return {
    ...stop,
    turnM: minBy(choices ?? [], ({ from }) => Math.abs(from.atM - turn.atM))?.from.atM ?? endM,
  };
}

export function legOf({ from, to, steps }: GraphRun, made: MadeTracks): MappedLeg {
  const { strands, strandOf } = made;
  const copies = steps.map(made.copyOf);
  const routed = new Set<MapStrand | undefined>(copies.flatMap((step, index) => [
    strands.placeOf(step, 0).strand,
    strands.slipBetween(step, copies[index + 1] ?? step),
  ]));
  return {
    from: legEnd(copies, from.alongM, made),
    to: legEnd(copies.map(({ back }) => back).reverse(), to.step.lengthM - to.alongM, made),
    isRouted: (track) => routed.has(strandOf.get(track)!),
  };
}

export function trackCalls(
  { stops, line }: TripPattern,
  legs: readonly MappedLeg[],
  { tracks }: MadeTracks,
): TrackCall[] {
  return stops.map(({ site }, index) => {
    const ends = [legs[index - 1]?.to ?? [], legs[index]?.from ?? []].flat();
    const { track, atM, direction } = ends[0]!;
    const turnsM = (sign: number): number[] =>
      ends.filter((end) => end.direction === sign).map(({ turnM }) => turnM);
    const leastM = Math.max(0, ...turnsM(-1));
    const mostM = Math.min(tracks.get(track)!.line.lengthM, ...turnsM(1));
    const arriving = direction < 0 ? 1 : -1;
    return {
      track,
      atM: clamp(atM, leastM, mostM),
      direction: index === 0 ? direction : arriving,
      site,
      line,
      leastM,
      mostM,
    };
  });
}
