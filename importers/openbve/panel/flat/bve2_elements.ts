/** The elements of a `panel.cfg`, the panel of BVE 2. Each kind has its own depth. */
import { clamp, type Point, RADIANS_PER_DEGREE } from "../../../../geometry/mod.ts";
import { hexOf } from "../../conversion/byte_colour.ts";
import type { ByteColour } from "../../media/pictures/raster.ts";
import type { PanelContext } from "../source/panel_context.ts";
import type { PanelSection } from "../source/panel_section.ts";
import type { ElementConverter } from "./convert_each.ts";
import { type FlatLayer, handleArea, rectangleAt, squareAround } from "./flat_layer.ts";
import { between, bracketed, constantOf, digitOf, figure, scaled } from "./formulas.ts";
import { panelPicture } from "./panel_picture.ts";
import { expressionOfSubject } from "./subjects.ts";

export interface Bve2Context extends PanelContext {
  /** A needle that points up from its middle, in white. */
  needleSrc(shape: NeedleShape): string;
}

/** Each is drawn about 0, 0, for a dial of radius `NEEDLE_RADIUS_PX`. */
export const NEEDLE_SHAPES = {
  pointer: "M0-32L1.7-2A3 3 0 0 1 1.7 2.5L2 8H-2L-1.7 2.5A3 3 0 0 1-1.7-2Z",
  hour: "M0-21L1.8-18V4H-1.8V-18Z",
  minute: "M0-31L1.3-28V5H-1.3V-28Z",
  second: "M-0.5-32H0.5V8H-0.5Z",
};
export type NeedleShape = keyof typeof NEEDLE_SHAPES;
export const NEEDLE_RADIUS_PX = 32;

const BLACK: ByteColour = [0, 0, 0];
const WHITE: ByteColour = [255, 255, 255];
const USUAL_RADIUS_PX = 16;
const KPA_PER_KGF_CM2 = 98.0665;
const PRESSURES: readonly (readonly [RegExp, string])[] = [
  [/^(bc|1|ブレーキシリンダ)$/, "bc"],
  [/^(sap|2|直通管)$/, "sap"],
  [/^(bp|3|ブレーキ管|制動管)$/, "bp"],
  [/^(er|4|(釣り合い|つりあい|ツリアイ)空気(溜め|ダメ))$/, "er"],
  [/^(mr|5|元空気(溜め|ダメ))$/, "mr"],
];
/** In km/h, for each state of the ATC from 1. The other states lie at the foot of the dial. */
const ATC_SPEEDS = [0, 15, 25, 45, 55, 65, 75, 90, 100, 110, 120];

function radiusOf(section: PanelSection): number {
  return clamp(Math.abs(section.number("radius", USUAL_RADIUS_PX)), 1, 1000);
}

/** A dial's face behind its needles, and its cover over them. */
function dialPictures(section: PanelSection, context: PanelContext): FlatLayer[] {
  const [x, y] = section.point("center");
  return Object.entries({ background: 3, cover: 6 }).flatMap(([key, depth]): FlatLayer | [] => {
    const picture = panelPicture(section, key, context);
    if (!picture) return [];
    const at: Point = [x - picture.width / 2, y - picture.height / 2];
    return { element: "picture", at, depth, attributes: { src: picture.src } };
  });
}

interface Hand {
  readonly shape: NeedleShape;
  readonly colour: ByteColour;
  readonly turn: string;
  readonly depth: number;
}

function handOf(section: PanelSection, hand: Hand, context: Bve2Context): FlatLayer {
  const at = section.point("center");
  const radius = radiusOf(section);
  return {
    element: "picture",
    at,
    depth: hand.depth,
    attributes: {
      "src": context.needleSrc(hand.shape),
      "pivot-x": NEEDLE_RADIUS_PX,
      "pivot-y": NEEDLE_RADIUS_PX,
      "scale": figure(radius / NEEDLE_RADIUS_PX),
      "tint": hexOf(hand.colour),
      "turn": hand.turn,
      "smooth": 0.05,
      "damping": hand.shape === "pointer" ? undefined : 0.4,
    },
    sight: { ...squareAround(at, radius), need: "gauge" },
  };
}

/** A needle; or for a ring of lights, the cover of those that are out. */
function pointerOf(
  section: PanelSection,
  hand: Omit<Hand, "shape">,
  lastDeg: number,
  context: Bve2Context,
): FlatLayer {
  const needle = handOf(section, { ...hand, shape: "pointer" }, context);
  if (section.number("type") !== 1) return needle;
  const attributes = {
    radius: radiusOf(section),
    colour: hexOf(hand.colour),
    from: between(hand.turn, -180, 180),
    to: figure(lastDeg),
  };
  return { ...needle, element: "sector", attributes };
}

function pressureGauge(section: PanelSection, context: Bve2Context): FlatLayer[] {
  const unitKpa = /^(1|kg)/i.test(section.text("unit") ?? "") ? KPA_PER_KGF_CM2 : 1;
  const leastKpa = section.number("minimum") * unitKpa;
  const mostKpa = section.number("maximum", 1000) * unitKpa;
  const lastDeg = 180 - section.number("angle", 45);
  const keys = section.number("type") === 1 ? ["upperneedle"] : ["lowerneedle", "upperneedle"];
  const pointers = keys.flatMap((key, order) => {
    const written = section.text(key)?.split(/[,:]/, 1)[0]?.trim().toLowerCase() ?? "";
    const subject = PRESSURES.find(([pattern]) => pattern.test(written))?.[1];
    if (!subject) return [];
    const kpa = expressionOfSubject(subject, section, context);
    const turn = scaled(kpa, [leastKpa, mostKpa], [-lastDeg, lastDeg]);
    const colour = section.colour(key, 1) ?? BLACK;
    return pointerOf(section, { colour, turn, depth: 4 + order }, lastDeg, context);
  });
  return [...dialPictures(section, context), ...pointers];
}

/** A strip of square marks, of which one is shown, beside the speed that it stands for. */
function atcMarks(
  section: PanelSection,
  degreesAt: (kmh: number) => number,
  context: PanelContext,
): FlatLayer[] {
  const picture = panelPicture(section, "atc", context);
  if (!picture) return [];
  const { src, width, height: side } = picture;
  const state = expressionOfSubject("atc", section, context);
  const [x, y] = section.point("center");
  const radius = section.number("atcradius");
  const count = Math.min(Math.floor(width / side), ATC_SPEEDS.length + 2);
  return Array.from({ length: count }, (_, frame): FlatLayer => {
    const kmh = ATC_SPEEDS[frame - 1];
    const angleRad = (kmh === undefined ? 180 : degreesAt(kmh)) * RADIANS_PER_DEGREE;
    return {
      element: "picture",
      at: [x - side / 2 + radius * Math.sin(angleRad), y - side / 2 - radius * Math.cos(angleRad)],
      depth: 4,
      attributes: { src, width: side, frame, show: `${bracketed(state)} = ${frame}` },
    };
  }).filter(({ attributes }) => constantOf(String(attributes.show)) !== 0);
}

function speedometer(section: PanelSection, context: Bve2Context): FlatLayer[] {
  const mostKmh = section.number("maximum") || 120;
  const lastDeg = 180 - section.number("angle", 60);
  const turn = scaled("SPEED", [0, mostKmh], [-lastDeg, lastDeg]);
  const colour = section.colour("needle") ?? (section.number("type") === 1 ? BLACK : WHITE);
  return [
    ...dialPictures(section, context),
    ...atcMarks(section, (kmh) => lastDeg * ((2 * kmh) / mostKmh - 1), context),
    pointerOf(section, { colour, turn, depth: 5 }, lastDeg, context),
  ];
}

function watch(section: PanelSection, context: Bve2Context): FlatLayer[] {
  const colour = section.colour("needle") ?? BLACK;
  const hands: Hand[] = [
    { shape: "hour", colour, turn: "TIME / 120", depth: 4 },
    { shape: "minute", colour, turn: "floor(TIME / 60) * 6", depth: 5 },
    { shape: "second", colour, turn: "floor(TIME) * 6", depth: 6 },
  ];
  return [
    ...dialPictures(section, context),
    ...hands.map((hand) => handOf(section, hand, context)),
  ];
}

/** Three digits, from the last column of a strip that has 0 to 9 and then a blank. */
function digitalIndicator(section: PanelSection, context: PanelContext): FlatLayer[] {
  const picture = panelPicture(section, "number", context);
  if (!picture) return [];
  const [x, y] = section.point("corner");
  const [writtenWidth, height] = section.point("size");
  const width = Math.min(writtenWidth, picture.width);
  const columns = width >= 1 ? Math.floor(picture.width / width) : 1;
  const unit = section.text("unit") ?? "";
  const subject = /^(1|mph)/i.test(unit) ? "mph" : /^(2|m\/s)/i.test(unit) ? "ms" : "kmph";
  const speed = expressionOfSubject(subject, section, context);
  return [2, 1, 0].map((power, order) => {
    const at: Point = [x + order * width, y];
    const digit = digitOf(speed, power);
    const frame = columns > 1 ? `(${digit}) * ${columns} + ${columns - 1}` : digit;
    return {
      element: "picture",
      at,
      depth: 7,
      attributes: { src: picture.src, width, height, frame },
      sight: { ...rectangleAt(at, width, height), need: "gauge" },
    };
  });
}

/** It is lit while the doors are shut. */
function pilotLamp(section: PanelSection, context: PanelContext): FlatLayer[] {
  const shut = bracketed(expressionOfSubject("door", section, context));
  return Object.entries({ turnon: "=", turnoff: "<" }).flatMap(([key, test]): FlatLayer | [] => {
    const src = panelPicture(section, key, context)?.src;
    if (src === undefined) return [];
    const attributes = { src, show: `${shut} ${test} 1` };
    return { element: "picture", at: section.point("corner"), depth: 2, attributes };
  });
}

/** A strip from full power, through neutral, to the emergency brake. */
function brakeIndicator(section: PanelSection, context: PanelContext): FlatLayer[] {
  const picture = panelPicture(section, "image", context);
  if (!picture) return [];
  const { powerNotches, hasSingleHandle } = context.driver;
  const at = section.point("corner");
  const width = Math.trunc(section.number("width"));
  const power = bracketed(expressionOfSubject("power", section, context));
  const brake = bracketed(expressionOfSubject("brake", section, context));
  const outline = rectangleAt(at, width, picture.height);
  return [{
    element: "picture",
    at,
    depth: 1,
    attributes: { src: picture.src, width, frame: `${powerNotches} - ${power} + ${brake}` },
    sight: { ...outline, need: "gauge" },
  }, ...handleArea(hasSingleHandle ? "master" : "train-brake", outline)];
}

export const BVE2_ELEMENTS: Readonly<Record<string, ElementConverter<Bve2Context>>> = {
  pressuregauge: pressureGauge,
  speedometer,
  watch,
  digitalindicator: digitalIndicator,
  pilotlamp: pilotLamp,
  brakeindicator: brakeIndicator,
};
