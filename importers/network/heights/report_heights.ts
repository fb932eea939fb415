import { type Level, type Message, msg } from "../../../packs/mod.ts";
import type { TrackPlan } from "../layout/layout.ts";
import { apartM } from "../maths/polyline.ts";
import { minBy } from "../maths/statistics.ts";
import type { Notes } from "../survey/survey.ts";
import { CLEARANCE_M } from "./grading.ts";
import { isRunningCrossing, type Overlap, pegsOf, wantedOrder } from "./overlaps.ts";
import { heightAtM, type Peg, type PeggedTrack } from "./pegs.ts";
import type { Settlement } from "./settle_encounters.ts";

export interface SolvedHeights extends Settlement {
  readonly controlsM: Float64Array;
  readonly levels: ReadonlyMap<PeggedTrack, readonly Level[]>;
}

/** Tracks that cross on the flat differ in height by less than this. */
const FLAT_M = 0.1;
const LEAST_REPORTED_KM = 0.05;

function levelName(level: Level): Message {
  if (level === "surface") return msg("on the ground");
  return level === "tunnel" ? msg("in a tunnel") : msg("on a viaduct");
}

function lengthKm({ levels }: SolvedHeights, counts: (peg: Peg, level: Level) => boolean): number {
  let lengthM = 0;
  for (const [{ pegs, stepM }, own] of levels) {
    lengthM += stepM * pegs.filter((peg, index) => index > 0 && counts(peg, own[index]!)).length;
  }
  return lengthM / 1000;
}

function reportLevels(notes: Notes, solved: SolvedHeights): void {
  const lengthsBy = (source: Peg["source"]): Record<Level, number> => {
    const of = (wanted: Level): number =>
      lengthKm(solved, (peg, level) => peg.source === source && level === wanted);
    return { tunnel: of("tunnel"), surface: of("surface"), elevated: of("elevated") };
  };
  const mapped = lengthsBy("data");
  const guessed = lengthsBy("guess");
  if (mapped.tunnel + mapped.surface + mapped.elevated > 0) {
    notes.taken.push(msg(
      "Levels: {tunnel:1} km of track in tunnel, {surface:1} km on the ground and {elevated:1} km on bridges. Depths and heights follow from their layers",
      mapped,
    ));
  }
  if (guessed.tunnel + guessed.surface + guessed.elevated > 0) {
    const note = msg(
      "Levels, which the data does not give: {tunnel:1} km of track in tunnel, {surface:1} km on the ground and {elevated:1} km on viaducts",
      guessed,
    );
    notes.guessed.push({ ...note, flag: "--level" });
  }
  const movedKm = lengthKm(solved, (peg, level) => peg.source !== "guess" && peg.level !== level);
  if (movedKm >= LEAST_REPORTED_KM) {
    notes.changes.push(msg(
      "{length:1} km of track is at another level than was given: ramps, flyovers, and tunnels or bridges too short to leave the ground for",
      { length: movedKm },
    ));
  }
  const moved = new Map<string, Message>();
  for (const [{ pegs }, own] of solved.levels) {
    pegs.forEach(({ platform, level, source }, index) => {
      if (!platform || source === "guess" || level === own[index]) return;
      const station = platform.site.name;
      moved.set(
        station,
        msg(
          "{station} has a platform {built} and not {given}, since the gradients do not allow that",
          {
            station,
            built: levelName(own[index]!),
            given: levelName(level),
          },
        ),
      );
    });
  }
  notes.changes.push(...moved.values());
}

function reportCrossings(
  notes: Notes,
  layout: TrackPlan,
  { flyovers, flats, controlsM }: SolvedHeights,
): void {
  const placeOf = (
    { nearest: { own, other } }: Overlap,
  ): Record<"first" | "second" | "station", string> => {
    const point = own.on.track.line.at(own.atM);
    const station = minBy(layout.platforms, ({ site }) => apartM(site, point))?.site.name ?? "";
    return { first: own.on.track.name, second: other.on.track.name, station };
  };
  const gapsM = ({ pairings }: Overlap): number[] =>
    pairings.map(({ own, other }) =>
      Math.abs(heightAtM(own, controlsM) - heightAtM(other, controlsM))
    );

  const crossings = flats.filter(({ isCrossing }) => isCrossing);
  const over = flyovers.filter(({ overlap }) => isRunningCrossing(overlap)).length;
  const flat = flats.filter(isRunningCrossing).length;
  if (over + flat > 0) {
    notes.guessed.push(
      msg(
        "Crossings of running tracks: {over:,} with one over the other, and {flat:,} on the flat",
        {
          over,
          flat,
        },
      ),
    );
  }
  for (const overlap of crossings) {
    if (
      wantedOrder(overlap) === 0 || pegsOf(overlap.nearest).some(({ source }) => source !== "data")
    ) continue;
    notes.changes.push(msg(
      "Near {station}, the tracks {first} and {second} cross on the flat: there is no room for the ramps that their layers need",
      placeOf(overlap),
    ));
  }
  const nearMisses = [
    ...flyovers.map(({ overlap }) => [overlap, Math.min(...gapsM(overlap))] as const)
      .filter(([, gapM]) => gapM < CLEARANCE_M.least),
    ...crossings.map((overlap) => [overlap, Math.max(...gapsM(overlap))] as const)
      .filter(([, gapM]) => gapM > FLAT_M),
  ];
  for (const [overlap, gap] of nearMisses) {
    notes.warnings.push(msg(
      "Near {station}, the tracks {first} and {second} cross {gap:1} m apart in height, which is neither flat nor clear",
      { ...placeOf(overlap), gap },
    ));
  }
}

export function reportHeights(notes: Notes, layout: TrackPlan, solved: SolvedHeights): void {
  reportLevels(notes, solved);
  reportCrossings(notes, layout, solved);
}
