import { type Curve, sampleCurve } from "../../../geometry/mod.ts";
import { type Span, stepsOf } from "../design/spans.ts";
import type { PlanPoint } from "../maths/polyline.ts";
import { type LaidLayout, rightRailDirection } from "./layout.ts";
import { tag, textTag } from "../../writing/xml.ts";

const WIDTH = 1280;
const HEIGHT = 720;
/** Room for names at the sides, and for the title and the credit. */
const MARGIN = { x: 170, y: 100 };
const PAPER = "#141a23";
const INK = "#f2f4f7";
const FAINT = "#9aa6b5";
const FONT_PX = 15;

export interface Caption {
  readonly title: string;
  readonly colour: string;
  readonly attribution: string;
}

interface Box {
  readonly x: number;
  readonly z: number;
  readonly width: number;
}

function pointsOf(curve: Curve, span: Span): PlanPoint[] {
  return [span.fromM, ...stepsOf(span, 25).map(({ toM }) => toM)].map((atM) =>
    sampleCurve(curve, atM)
  );
}

/** Puts each name at the first place round its station that is clear of the line and of the names before. */
function labelsOf(
  names: readonly string[],
  marks: readonly PlanPoint[],
  line: readonly PlanPoint[],
): string[] {
  const boxes: Box[] = [];
  return names.map((name, index) => {
    const mark = marks[index]!;
    const width = [...name].reduce(
      (sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.58) * FONT_PX,
      0,
    );
    const tries = [14, 30, 48, 68].flatMap((reach) =>
      [0, 4, 7, 1, 3, 5, 6, 2].map((eighth) => {
        const across = Math.cos((eighth * Math.PI) / 4);
        const down = Math.sin((eighth * Math.PI) / 4);
        const shift = Math.abs(across) < 0.1 ? width / 2 : across < 0 ? width : 0;
        const tip = { x: mark.x + reach * across, z: mark.z + (reach + 4) * down };
        return { x: tip.x - shift, z: tip.z, width, tip, reach };
      })
    );
    const touches = (box: Box, other: Box): boolean =>
      Math.abs(box.z - other.z) < FONT_PX + 1 && box.x < other.x + other.width + 4 &&
      other.x < box.x + box.width + 4;
    const box = tries.find((each) =>
      each.x > 0 && each.x + width < WIDTH &&
      ![...boxes, ...line.map((point) => ({ ...point, width: 0 }))].some((other) =>
        touches(each, other)
      )
    ) ?? tries[0]!;
    boxes.push(box);
    const leader = tag("line", {
      x1: mark.x,
      y1: mark.z,
      x2: box.tip.x,
      y2: box.tip.z,
      stroke: FAINT,
      opacity: 0.5,
    });
    return (box.reach > 14 ? leader : "") +
      textTag("text", name, { x: box.x, y: box.z + FONT_PX / 3 });
  });
}

/** The line from above, with north at the top. Open track has a pale core. */
export function planSvg(layout: LaidLayout, { title, colour, attribution }: Caption): string {
  const { design: { levels, platformsM, lengthM }, stations } = layout;
  const curve = layout.curves.get(layout.bounds[rightRailDirection(layout)])!;
  const whole = pointsOf(curve, { fromM: 0, toM: lengthM });
  const xs = whole.map(({ x }) => x);
  const zs = whole.map(({ z }) => z);
  const west = Math.min(...xs);
  const east = Math.max(...xs);
  const north = Math.min(...zs);
  const south = Math.max(...zs);
  const scale = Math.min(
    (WIDTH - 2 * MARGIN.x) / (east - west),
    (HEIGHT - 2 * MARGIN.y) / (south - north),
  );
  const drawn = ({ x, z }: PlanPoint): PlanPoint => ({
    x: WIDTH / 2 + (x - (west + east) / 2) * scale,
    z: HEIGHT / 2 + (z - (north + south) / 2) * scale,
  });
  const stroke = (points: readonly PlanPoint[], paint: string, width: number): string =>
    tag("polyline", {
      points: points.map(drawn).map(({ x, z }) => `${x.toFixed(1)},${z.toFixed(1)}`).join(" "),
      stroke: paint,
      "stroke-width": width,
    });
  const marks = platformsM.map((atM) => drawn(sampleCurve(curve, atM)));
  const barKm = [0.2, 0.5, 1, 2, 5, 10, 20].find((km) => km * 1000 * scale > 70) ?? 50;
  const open = levels.filter(({ level }) => level !== "tunnel");
  const size = { width: WIDTH, height: HEIGHT };
  return tag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
  }, [
    tag("rect", { ...size, fill: PAPER }),
    tag("g", { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" }, [
      stroke(whole, FAINT, 10),
      stroke(whole, colour, 8),
      ...open.map((span) => stroke(pointsOf(curve, span), INK, 2.5)),
      tag("path", {
        d: `M40 ${HEIGHT - 66}v6h${(barKm * 1000 * scale).toFixed(1)}v-6`,
        stroke: FAINT,
      }),
    ]),
    tag("g", { fill: INK, "font-family": "sans-serif", "font-size": FONT_PX }, [
      ...labelsOf(stations, marks, whole.map(drawn)),
      ...marks.map(({ x, z }) =>
        tag("circle", { cx: x, cy: z, r: 6, stroke: PAPER, "stroke-width": 2 })
      ),
      textTag("text", title, { x: 40, y: 56, "font-size": 28, "font-weight": "bold" }),
      textTag("text", `${barKm} km`, { x: 46, y: HEIGHT - 68, fill: FAINT }),
      textTag("text", attribution, { x: 40, y: HEIGHT - 28, fill: FAINT, "font-size": 13 }),
    ]),
  ]) + "\n";
}
