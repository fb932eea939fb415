import type { Stretch, TrackPlan } from "../layout/layout.ts";
import type { LineTrains } from "../layout/line_train.ts";
import { sum } from "../maths/statistics.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import type { Brief } from "../survey/brief.ts";
import { findEncounters } from "./encounters.ts";
import { islandPairings } from "./island_pairings.ts";
import type { LongSection } from "./long_section.ts";
import type { Overlap } from "./overlaps.ts";
import { pegTracks } from "./peg_tracks.ts";
import { heightAtM } from "./pegs.ts";
import { reportHeights } from "./report_heights.ts";
import { settleEncounters } from "./settle_encounters.ts";
import { solveHeights } from "./solve_heights.ts";
import { levelSpans, trueLevels } from "./true_levels.ts";

export interface NetworkHeights {
  /** By track. */
  readonly sections: ReadonlyMap<string, LongSection>;
  /** Where a track crosses or leaves another at one height. */
  readonly shared: readonly Stretch[];
}

function stretchesOf({ pairings }: Overlap): Stretch[] {
  return (["own", "other"] as const).map((side) => {
    const placesM = pairings.map((pairing) => pairing[side].atM).sort((a, b) => a - b);
    return { track: pairings[0]![side].on.track.name, fromM: placesM[0]!, toM: placesM.at(-1)! };
  });
}

/** Gives every track its long section, so that all of them fit each other and the ground. */
export function findHeights(
  { choices, notes }: Brief,
  layout: TrackPlan,
  trains: LineTrains,
  ground: NaturalGround,
): NetworkHeights {
  const pegged = pegTracks(layout, trains, choices, ground);
  const unknownCount = sum([...pegged.values()].map(({ pegs }) => pegs.length + 1));
  const settlement = settleEncounters(
    pegged,
    unknownCount,
    findEncounters(pegged),
    islandPairings(layout, pegged),
  );
  const controlsM = solveHeights(pegged, unknownCount, settlement);
  const levels = trueLevels(pegged.values(), settlement, controlsM);
  reportHeights(notes, layout, { ...settlement, controlsM, levels });
  const sections = new Map<string, LongSection>();
  for (const [on, own] of levels) {
    sections.set(on.track.name, {
      levels: levelSpans(on, own),
      heightM: (atM) => heightAtM({ on, atM }, controlsM),
    });
  }
  return { sections, shared: settlement.flats.flatMap(stretchesOf) };
}
