/** Lays the track of a map. A railway that the map draws as one line is left to the corridors. */
import { msg } from "../../../packs/mod.ts";
import { layCorridors } from "../../network/corridors/lay_corridors.ts";
import type { Layout } from "../../network/layout/layout.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Notes, TripPattern } from "../../network/survey/survey.ts";
import type { RoutedMap } from "../graph/itinerary.ts";
import { edgeOf, lengthOfStepsM, pointOf } from "../graph/track_graph.ts";
import { drawnAsOne } from "./drawn_as_one.ts";
import { linkedGroups } from "./groups.ts";
import { layItineraries } from "./lay_itineraries.ts";
import { mergedLayouts } from "./merge_layouts.ts";
import { addTails, passagesOf, type TrainPassage } from "./passages.ts";
import { BUFFER_CLEAR_M, guessedPlatformM } from "./guess_span.ts";

/** A railway is one line if this share of it is. */
const ONE_LINE_SHARE = 0.9;
/** It is doubled in place if it has mapped platforms this near its stops, so that they are kept. */
const BESIDE_M = 15;

function linesIn(patterns: readonly TripPattern[]): string {
  return [...new Set(patterns.map(({ line }) => line.label))].join(", ");
}

function patternsOf(passages: readonly TrainPassage[]): TripPattern[] {
  return passages.map(({ itinerary }) => itinerary.pattern);
}

/** The survey's patterns that have no itinerary are laid as corridors too. */
export function layMapped(brief: Brief, map: RoutedMap): Layout {
  const { notes, survey } = brief;
  addTails(
    map.graph,
    map.itineraries,
    (mode) => guessedPlatformM(brief, mode) / 2 + BUFFER_CLEAR_M + 2,
  );
  let railways = linkedGroups(map.itineraries.flatMap(passagesOf), ({ steps }) => steps.map(edgeOf))
    .map((passages) => ({ passages, doubled: drawnAsOne(passages) }))
    .filter(({ passages, doubled }) => {
      const wholeM = lengthOfStepsM(new Set(passages.flatMap(({ steps }) => steps.map(edgeOf))));
      const hasPlatforms = passages.some(({ itinerary: { runs, pattern } }) =>
        runs.some(({ to }) =>
          map.platforms.near(pointOf(to), pattern.line.mode, BESIDE_M).length > 0
        )
      );
      if (hasPlatforms || lengthOfStepsM(doubled) < ONE_LINE_SHARE * wholeM) return true;
      notes.guessed.push(
        msg("Both tracks of {lines}, which the map draws as one line", {
          lines: linesIn(patternsOf(passages)),
        }),
      );
      return false;
    });

  let mapped: Layout | undefined;
  while (!mapped && railways.length > 0) {
    const told: Notes = { taken: [], guessed: [], warnings: [], changes: [] };
    const passages = railways.flatMap((railway) => railway.passages);
    const doubled = new Set(railways.flatMap((railway) => [...railway.doubled]))
      .difference(new Set(passages.flatMap(({ reversing }) => reversing.map(edgeOf))));
    const layout = layItineraries({ ...brief, notes: told }, map, passages, doubled);
    const failed = railways.filter((railway) =>
      patternsOf(railway.passages).some((pattern) => !layout.courses.has(pattern))
    );
    if (failed.length === 0) {
      mapped = layout;
      for (const kind of ["taken", "guessed", "warnings", "changes"] as const) {
        for (const note of told[kind]) notes[kind].push(note);
      }
    } else {
      const lines = linesIn(failed.flatMap(({ passages }) => patternsOf(passages)));
      notes.warnings.push(
        msg(
          "The mapped switches of {lines} could not be built, so plain double track follows the line",
          { lines },
        ),
      );
      railways = railways.filter((railway) => !failed.includes(railway));
    }
  }
  const rest = survey.patterns.filter((pattern) => !mapped?.courses.has(pattern));
  if (mapped && rest.length === 0) return mapped;
  const corridors = layCorridors({
    ...brief,
    choices: { ...brief.choices, keep: mapped?.keeps ?? brief.choices.keep },
  }, rest);
  return mapped ? mergedLayouts(mapped, corridors) : corridors;
}
