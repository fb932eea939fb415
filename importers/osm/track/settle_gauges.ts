/** A line has one train, so all the track that it is linked to has one gauge. */
import { msg } from "../../../packs/mod.ts";
import type { PlanTrack, TrackPlan } from "../../network/layout/layout.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Line } from "../../network/survey/survey.ts";
import type { MapItinerary } from "../graph/itinerary.ts";
import { edgeOf, lengthOfStepsM } from "../graph/map_graph.ts";
import { gaugesOfM } from "../graph/tags.ts";
import { linkedGroups } from "./groups.ts";

export const STANDARD_GAUGE_M = 1.435;

/** The gauge that most of their track has, if any is tagged. What has only others is told of. */
function commonestM(
  lines: ReadonlySet<Line>,
  itineraries: readonly MapItinerary[],
  { notes }: Brief,
): number | undefined {
  const steps = itineraries.filter(({ pattern }) => lines.has(pattern.line))
    .flatMap(({ runs }) => runs.flatMap((run) => run.steps));
  const tagged = Array.from(
    new Set(steps.map(edgeOf)),
    (edge) => ({ edge, gaugesM: gaugesOfM(edge.way.tags) }),
  )
    .filter(({ gaugesM }) => gaugesM.length > 0);
  const lackingM = (gaugeM: number): number =>
    lengthOfStepsM(
      tagged.filter(({ gaugesM }) => !gaugesM.includes(gaugeM)).map(({ edge }) => edge),
    );
  const gaugeM = minBy(new Set(tagged.flatMap(({ gaugesM }) => gaugesM)), lackingM);
  if (gaugeM !== undefined && lackingM(gaugeM) > 0) {
    notes.changes.push(
      msg(
        "All the track of {lines} has a gauge of {gauge} m, though {length:,} m of it is mapped with another",
        {
          lines: Array.from(lines, ({ label }) => label).join(", "),
          gauge: String(gaugeM),
          length: Math.round(lackingM(gaugeM)),
        },
      ),
    );
  }
  return gaugeM;
}

export function settleGauges(
  brief: Brief,
  layout: TrackPlan,
  itineraries: readonly MapItinerary[],
): TrackPlan {
  const linesOn = new Map<string, Set<Line>>();
  for (const [{ line }, { runs }] of layout.courses) {
    for (const { track } of runs.flat()) {
      linesOn.set(track, (linesOn.get(track) ?? new Set()).add(line));
    }
  }
  const linesOf = ({ name }: PlanTrack): Line[] => [...linesOn.get(name) ?? []];
  const linksOf = (track: PlanTrack): unknown[] => [
    track.name,
    ...[track.start, track.end].flatMap((junction) => junction?.track ?? []),
    ...linesOf(track),
  ];
  const tracks = new Map(layout.tracks);
  for (const group of linkedGroups(layout.tracks.values(), linksOf)) {
    const gaugeM = commonestM(new Set(group.flatMap(linesOf)), itineraries, brief) ??
      brief.fitting?.gaugeM ?? group[0]!.gaugeM;
    for (const track of group) tracks.set(track.name, { ...track, gaugeM });
  }
  return { ...layout, tracks };
}
