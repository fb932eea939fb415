/** Lays the track of a map. A railway that the map draws as one line is left to the corridors. */
import { msg } from "../../../packs/mod.ts";
import { noteSide } from "../../network/corridors/report_corridors.ts";
import type { TrackPlan } from "../../network/layout/layout.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Notes, TripPattern } from "../../network/survey/survey.ts";
import type { RoutedMap } from "../graph/itinerary.ts";
import { TrackSides } from "../graph/sides.ts";
import { edgeOf, lengthOfStepsM, pointOf, type TrackStep } from "../graph/map_graph.ts";
import { addCorridors } from "./add_corridors.ts";
import { drawnAsOne } from "./drawn_as_one.ts";
import { linkedGroups } from "./groups.ts";
import { layItineraries } from "./lay_itineraries.ts";
import { addTails, passagesOf, type TrainPassage } from "./passages.ts";
import { reportGuesses } from "./report_track.ts";
import { settleGauges } from "./settle_gauges.ts";
import { BUFFER_CLEAR_M, guessedPlatformM } from "./guess_span.ts";

/** A railway is one line if this share of it is. */
const ONE_LINE_SHARE = 0.9;
/** It is doubled in place if it has mapped platforms this near its stops, so that they are kept. */
const BESIDE_M = 15;

/** Patterns that share track, or are linked by others that do. */
interface MappedRailway {
  readonly passages: readonly TrainPassage[];
  readonly patterns: readonly TripPattern[];
  readonly edges: ReadonlySet<TrackStep>;
  readonly doubled: ReadonlySet<TrackStep>;
}

function railwayOf(
  passages: readonly TrainPassage[],
  sides: TrackSides,
  { platforms }: RoutedMap,
): MappedRailway {
  return {
    passages,
    patterns: passages.map(({ itinerary }) => itinerary.pattern),
    edges: new Set(passages.flatMap(({ steps }) => steps.map(edgeOf))),
    doubled: drawnAsOne(passages, sides, platforms),
  };
}

function isCorridor(
  { passages, edges, doubled }: MappedRailway,
  { platforms }: RoutedMap,
): boolean {
  return lengthOfStepsM(doubled) >= ONE_LINE_SHARE * lengthOfStepsM(edges) &&
    passages.every(({ itinerary: { runs, pattern } }) =>
      runs.every(({ to }) => platforms.near(pointOf(to), pattern.line.mode, BESIDE_M).length === 0)
    );
}

function linesIn(railways: readonly MappedRailway[]): string {
  return [...new Set(railways.flatMap(({ patterns }) => patterns).map(({ line }) => line.label))]
    .join(", ");
}

/** The survey's patterns that have no itinerary are laid as corridors too. */
export function layMapped(brief: Brief, map: RoutedMap): TrackPlan {
  const { notes } = brief;
  addTails(
    map.graph,
    map.itineraries,
    (mode) => guessedPlatformM(brief, mode) / 2 + BUFFER_CLEAR_M + 2,
  );
  const sides = new TrackSides(map.graph);
  const all = linkedGroups(map.itineraries.flatMap(passagesOf), ({ steps }) => steps.map(edgeOf))
    .map((passages) => railwayOf(passages, sides, map));
  let railways = all.filter((railway) => !isCorridor(railway, map));
  if (railways.length < all.length) {
    const lines = linesIn(all.filter((railway) => !railways.includes(railway)));
    notes.guessed.push(msg("Both tracks of {lines}, which the map draws as one line", { lines }));
  }

  let mapped: TrackPlan | undefined;
  while (!mapped && railways.length > 0) {
    const told: Notes = { taken: [], guessed: [], warnings: [], changes: [] };
    const passages = railways.flatMap((railway) => railway.passages);
    const doubled = new Set(railways.flatMap((railway) => [...railway.doubled]))
      .difference(new Set(passages.flatMap(({ reversing }) => reversing.map(edgeOf))));
    const barred = new Set(
      all.flatMap((railway) => railways.includes(railway) ? [] : [...railway.edges]),
    );
    const layout = layItineraries({ ...brief, notes: told }, map, passages, { doubled, barred });
    const failed = railways.filter((railway) =>
      railway.patterns.some((pattern) => !layout.courses.has(pattern))
    );
    if (failed.length === 0) {
      mapped = layout;
      for (const kind of ["taken", "guessed", "warnings", "changes"] as const) {
        for (const note of told[kind]) notes[kind].push(note);
      }
    } else {
      const lines = linesIn(failed);
      notes.warnings.push(
        msg(
          "The mapped switches of {lines} could not be built, so plain double track follows the line",
          { lines },
        ),
      );
      railways = railways.filter((railway) => !failed.includes(railway));
    }
  }
  if (mapped && !brief.choices.keep) noteSide(mapped.keeps, map.isSideMapped, notes);
  const bridged = all.flatMap((railway) => railways.includes(railway) ? [] : [...railway.edges]);
  reportGuesses(brief, bridged.filter(({ way }) => !way.isTail), new Set());
  return settleGauges(brief, addCorridors(brief, map.itineraries, mapped), map.itineraries);
}
