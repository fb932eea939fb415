/** The network from above, with north at the top. */
import { tag, textTag } from "../../writing/xml.ts";
import type { Stretch, TrackPlan } from "../layout/layout.ts";
import { apartM, type PlanPoint } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Line, StationSite, Survey } from "../survey/survey.ts";
import { placeLabels } from "./place_labels.ts";

const WIDTH = 1280;
const HEIGHT = 720;
/** Room for names at the sides, and for the title and the credit. */
const MARGIN = { x: 170, y: 76 };
const PAPER = "#141a23";
const INK = "#f2f4f7";
const FAINT = "#9aa6b5";
const PLAIN_COLOUR = "#2f74c0";
const STEP_PX = 4;
/** With more stations than this, all is drawn finer. */
const FEW_STATIONS = 70;
const BARS_KM = [0.2, 0.5, 1, 2, 5, 10, 20, 50, 100];

function frameOf(
  points: readonly PlanPoint[],
): { scale: number; drawn(point: PlanPoint): PlanPoint } {
  const extent = (axis: "x" | "z"): { middle: number; size: number } => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    return { middle: (values[0]! + values.at(-1)!) / 2, size: values.at(-1)! - values[0]! || 1 };
  };
  const across = extent("x");
  const down = extent("z");
  const scale = Math.min((WIDTH - 2 * MARGIN.x) / across.size, (HEIGHT - 2 * MARGIN.y) / down.size);
  return {
    scale,
    drawn: ({ x, z }) => ({
      x: WIDTH / 2 + (x - across.middle) * scale,
      z: HEIGHT / 2 + (z - down.middle) * scale,
    }),
  };
}

/** The track of each line, from one station to the next, with each pair of stations taken once. */
function runsByLine({ courses }: TrackPlan): Map<Line, (readonly Stretch[])[]> {
  const lines = Map.groupBy(courses, ([{ line }]) => line);
  return new Map(
    lines.entries().map(([line, held]) => {
      const runs = held.flatMap(([{ stops }, course]) =>
        course.runs.map((run, index) => {
          const ends = [stops[index]!.site.name, stops[index + 1]!.site.name].sort();
          return [ends.join("\n"), run] as const;
        })
      );
      return [line, [...new Map(runs).values()]];
    }),
  );
}

/** Termini first, as their names matter most. */
function byImportance({ stations, patterns }: Survey): StationSite[] {
  const ends = patterns.toSorted((a, b) => b.stops.length - a.stops.length)
    .flatMap(({ stops }) => [stops[0]!.site, stops.at(-1)!.site]);
  return [...new Set([...ends, ...stations])];
}

export function planSvg(survey: Survey, { layout }: LaidRailway): string {
  const { scale, drawn } = frameOf(
    [...layout.tracks.values()].flatMap(({ line }) => line.stepsM(200).map((atM) => line.at(atM))),
  );
  const pointsOf = ({ track, fromM, toM }: Stretch): PlanPoint[] => {
    const count = Math.max(1, Math.ceil((Math.abs(toM - fromM) * scale) / STEP_PX));
    const { line } = layout.tracks.get(track)!;
    return Array.from(
      { length: count + 1 },
      (_, step) => drawn(line.at(fromM + ((toM - fromM) * step) / count)),
    );
  };
  const lines = [...runsByLine(layout)].map(([line, runs]) => ({
    colour: line.colour ?? PLAIN_COLOUR,
    paths: runs.map((run) =>
      run.flatMap(pointsOf).filter((point, index, all) =>
        index === 0 || index === all.length - 1 || apartM(point, all[index - 1]!) > 0.1
      )
    ),
  }));
  const outline = (paths: readonly (readonly PlanPoint[])[]): string =>
    paths.map((path) => `M${path.map(({ x, z }) => `${x.toFixed(1)},${z.toFixed(1)}`).join(" ")}`)
      .join("");

  const isCrowded = survey.stations.length > FEW_STATIONS;
  const fontPx = isCrowded ? 11 : 14;
  const linePx = isCrowded ? 3 : 6;
  const marks = byImportance(survey).map((site) => ({ ...drawn(site), text: site.name }));
  const obstacles = lines.flatMap(({ paths }) => paths.flat());
  const labels = placeLabels(marks, { widthPx: WIDTH, fontPx, obstacles });
  const barKm = BARS_KM.find((km) => km * 1000 * scale > 70) ?? BARS_KM.at(-1)!;
  const credit = survey.credits.map(({ attribution }) => attribution).join(" ");
  const size = { width: WIDTH, height: HEIGHT };
  return tag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
  }, [
    tag("rect", { ...size, fill: PAPER }),
    tag("g", { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" }, [
      ...lines.map(({ paths }) =>
        tag("path", { d: outline(paths), stroke: FAINT, "stroke-width": linePx + 1 })
      ),
      ...lines.map(({ paths, colour }) =>
        tag("path", { d: outline(paths), stroke: colour, "stroke-width": linePx })
      ),
      tag("path", {
        d: `M40 ${HEIGHT - 66}v6h${(barKm * 1000 * scale).toFixed(1)}v-6`,
        stroke: FAINT,
      }),
    ]),
    tag("g", { fill: INK, "font-family": "sans-serif", "font-size": fontPx }, [
      ...marks.map(({ x, z }) =>
        tag("circle", { cx: x, cy: z, r: linePx * 0.7, stroke: PAPER, "stroke-width": linePx / 4 })
      ),
      ...labels.map(({ x, z, text }) => textTag("text", text, { x, y: z })),
      textTag("text", survey.title, { x: 40, y: 52, "font-size": 28, "font-weight": "bold" }),
      textTag("text", `${barKm} km`, { x: 46, y: HEIGHT - 68, fill: FAINT, "font-size": 14 }),
      textTag("text", credit, { x: 40, y: HEIGHT - 28, fill: FAINT, "font-size": 13 }),
    ]),
  ]) + "\n";
}
