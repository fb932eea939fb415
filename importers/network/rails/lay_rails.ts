import { mapFile, tag } from "../../writing/xml.ts";
import { findHeights } from "../heights/find_heights.ts";
import { cantsOf } from "../layout/cant.ts";
import type { TrackPlan } from "../layout/layout.ts";
import type { LineTrains } from "../layout/line_train.ts";
import type { LaidRail, LaidRailway, NaturalGround } from "../railway/laid_railway.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import { crowdedEnds } from "./crowded_ends.ts";
import { flatStretches } from "./flat_stretches.ts";
import { freeEnds } from "./free_ends.ts";
import { layRail } from "./lay_rail.ts";
import { limitsXml } from "./rail_limits.ts";
import { topSpeeds } from "./top_speeds.ts";

function bedOf({ track, levels }: LaidRail): string {
  const isBallasted = levels.every(({ level }) => level === "surface") &&
    !track.line.points.some(({ isStreet }) => isStreet);
  return isBallasted ? "ballast" : "slab";
}

/** Gives a layout its heights and cant, and writes it as rails with their buffers and limits. */
export function layRails(
  brief: Brief,
  layout: TrackPlan,
  trains: LineTrains,
  ground: NaturalGround,
): { laid: LaidRailway; files: WrittenFiles } {
  const { sections, shared } = findHeights(brief, layout, trains, ground);
  const flat = flatStretches(layout, shared);
  const crowded = crowdedEnds(layout);
  const topSpeedOf = topSpeeds(layout, trains);
  const rails = new Map<string, LaidRail>();
  const paths: { rail: LaidRail; xml: string }[] = [];
  for (const track of layout.tracks.values()) {
    const path = layRail(track, {
      section: sections.get(track.name)!,
      cantsRad: cantsOf(track, flat.get(track.name) ?? []),
      crowded: crowded.get(track) ?? [],
      trainKmh: topSpeedOf(track),
    }, rails);
    rails.set(track.name, path.rail);
    paths.push(path);
  }

  const kinds = Map.groupBy(paths, ({ rail }) => `${rail.track.gaugeM} ${bedOf(rail)}`);
  const tracks = [...kinds.values()].map((kind) => {
    const { rail } = kind[0]!;
    const attributes = { gauge: String(rail.track.gaugeM), bed: bedOf(rail) };
    return tag("track", attributes, kind.map(({ xml }) => xml));
  });
  const buffers = freeEnds(rails).map(({ rail, atM }) =>
    tag("buffer", { rail: rail.track.name, at: Math.floor(atM * 100) / 100 })
  );
  const files = new Map([
    ["track.xml", mapFile([...tracks, "", ...buffers])],
    ["limits.xml", mapFile([...rails.values()].flatMap(limitsXml))],
  ]);
  return { laid: { layout, rails, ground }, files };
}
