/** Settles where each depot lies and how big it is, from the track that is there without it. */
import { atan2, samplePosition, sampleTangent } from "../../../geometry/mod.ts";
import { locationOf, Problems } from "../../diagnostics/problems.ts";
import { msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import { TrackIndex } from "../../space/track_index.ts";
import type { RailPlace } from "../../world/track.ts";
import { type LinkedTrack, linkTrack } from "../track/link_track.ts";
import { SAME_PLACE_M } from "../track/rail_places.ts";
import { drawYard, railsOfYard, type Yard, type YardSite } from "./draw_yard.ts";
import { findFouling } from "./find_fouling.ts";

/** A yard, with the `<track>` that lays it. */
export interface SitedYard extends Yard {
  readonly track: Element<"track">;
}

/** What a road and a lead have, beyond the longest train. */
const ROAD_SPARE_M = 20;
const LEAD_SPARE_M = 40;
/** Room for a signal at each end of a wash. */
const BESIDE_WASH_M = 30;
const SAMPLE_M = 4;

function trackOf(yard: Yard, line: Element<"track">): Element<"track"> {
  const rails = railsOfYard(yard);
  return { ...line, ...locationOf(yard.written), bed: "ballast", drawn: true, rails };
}

/** How much of a yard would be foul of the line, its lead's own switch included. */
function countFouls(
  site: YardSite,
  place: RailPlace,
  line: Element<"track">,
  bare: LinkedTrack,
  index: TrackIndex,
): number {
  const sample = bare.places.sample(place, site.written.direction);
  const [x, y, z] = samplePosition(sample);
  const [east, , south] = sampleTangent(sample);
  const heading = atan2(east, -south);
  const start = { ...site.start, rail: undefined, at: undefined, x, y, z, heading };
  const { track } = linkTrack(
    [trackOf(drawYard({ ...site, start }), line)],
    new Set(),
    new Problems(),
  );
  let fouls = 0;
  for (const rail of track.rails) {
    for (let atM = SAMPLE_M; atM < rail.curve.lengthM; atM += SAMPLE_M) {
      if (findFouling(index, rail, atM).length > 0) fouls++;
    }
  }
  return fouls;
}

/** Whether it has a yard of its own to lay. One that is written by halves is reported. */
function laysYard(written: Element<"depot">, problems: Problems): boolean {
  const { rail, roads, sidings, sheds, wash } = written;
  if (written.broken) return false;
  if (rail !== undefined && roads !== undefined) return true;
  if (rail !== undefined || roads !== undefined || sidings.length === 0) {
    problems.error(written, msg('A <depot> needs both rail="…" and roads="…", or else a <road>'));
    return false;
  }
  for (const building of [...sheds, ...wash ? [wash] : []]) {
    problems.error(building, msg('This stands on rails that the <depot> lays: it needs roads="…"'));
  }
  return false;
}

/** `longestM` gives the length of the longest train that a depot must take. */
export function siteYards(
  depots: readonly Element<"depot">[],
  tracks: readonly Element<"track">[],
  longestM: (depot: Element<"depot">) => number,
  problems: Problems,
): SitedYard[] {
  const laying = depots.filter((written) => laysYard(written, problems));
  if (laying.length === 0) return [];
  const bare = linkTrack(tracks, new Set(), new Problems());
  const index = new TrackIndex(bare.track);
  const lines = tracks.flatMap((track) => track.rails.map(() => track));

  return laying.flatMap((written): SitedYard[] => {
    const { direction, wash } = written;
    // What is wrong with the place is reported when the lead is laid.
    const rail = bare.places.rail(written);
    const railM = rail === undefined ? 0 : bare.places.curve(rail).lengthM;
    const endM = direction === "forward" ? railM : 0;
    const atM = written.at ?? endM;
    const isRing = rail !== undefined && bare.places.curve(rail).isRing;
    const isAtEnd = !isRing && Math.abs(atM - endM) <= SAME_PLACE_M;
    if (written.side === "both" && !isAtEnd && rail !== undefined) {
      const message = msg(
        'Only at the end of a rail can the roads lie on both sides: expected "left" or "right"',
      );
      problems.error(written, message, "side");
    }
    const washM = wash?.length ?? 0;
    const trainM = Math.ceil(longestM(written));
    const site: YardSite = {
      written,
      start: {
        ...locationOf(written),
        element: "start",
        x: undefined,
        y: undefined,
        z: undefined,
        heading: undefined,
        permille: undefined,
        rail: written.rail,
        at: atM,
        direction,
        offset: 0,
      },
      isAtEnd,
      side: written.side ?? (isAtEnd ? "both" : "right"),
      roadCount: written.roads!,
      roadM: written.length ?? trainM + ROAD_SPARE_M,
      leadM: Math.max(
        written.lead ?? trainM + LEAD_SPARE_M + washM,
        wash ? washM + BESIDE_WASH_M : 0,
      ),
    };
    const line = lines[rail ?? 0];
    if (!line) return problems.error(written, msg("There is no <track> for it to leave")) ?? [];

    const place = bare.isWhole ? bare.places.place({ ...written, at: atM }) : undefined;
    const sides = place && written.side === undefined
      ? new Set([site.side, "right", "left"] as const)
      : [];
    let best = { site, fouls: Infinity };
    for (const side of sides) {
      const fouls = countFouls({ ...site, side }, place!, line, bare, index);
      if (fouls < best.fouls) best = { site: { ...site, side }, fouls };
      if (fouls === 0) break;
    }
    const yard = drawYard(best.site);
    return [{ ...yard, track: trackOf(yard, line) }];
  });
}
