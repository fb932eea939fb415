/** The elements of a `panel2.cfg`, which a flat `panel.xml` has too. */
import { clamp, type Point, RADIANS_PER_DEGREE } from "../../../../geometry/mod.ts";
import { msg } from "../../../../packs/mod.ts";
import type { Attributes } from "../../../writing/xml.ts";
import { hexOf } from "../../conversion/byte_colour.ts";
import type { Coverage } from "../../media/pictures/raster.ts";
import { controlMovedBy, controlTouched } from "../source/controls.ts";
import type { PanelContext } from "../source/panel_context.ts";
import type { PanelSection } from "../source/panel_section.ts";
import type { ElementConverter } from "./convert_each.ts";
import {
  areaOf,
  type FlatLayer,
  handleArea,
  type Rectangle,
  rectangleAt,
  squareAround,
} from "./flat_layer.ts";
import { between, bracketed, constantOf, figure, scaled, simplified } from "./formulas.ts";
import { panelPicture } from "./panel_picture.ts";
import { expressionOfFunction, expressionOfSubject, functionOfSubject } from "./subjects.ts";

type Range = readonly [number, number];

/** A clock's hands do not go back at the full hour, so a damped one never swings round. */
const CLOCK_DIVISORS = new Map([["hour", 3600], ["min", 60], ["sec", 1]]);
const LONGEST_SMOOTH_S = 60;

function subjectOf(section: PanelSection): string {
  return section.text("subject")?.toLowerCase() ?? "true";
}

function subjectValue(section: PanelSection, context: PanelContext): string {
  return expressionOfSubject(subjectOf(section), section, context);
}

/** A `Function` stands in for the subject, and for all the scaling of that. */
function functionValue(section: PanelSection, context: PanelContext): string | undefined {
  const text = section.text("function");
  return text && expressionOfFunction(text, section, context);
}

function functionAngle(section: PanelSection, context: PanelContext): string | undefined {
  const radians = functionValue(section, context);
  return radians && scaled(radians, [0, Math.PI], [0, 180]);
}

function controlOf(section: PanelSection, { driver }: PanelContext): string | undefined {
  const text = section.text("function") ?? functionOfSubject(subjectOf(section), driver.cars);
  return controlMovedBy(text ?? "", driver);
}

function valuesOf(section: PanelSection): Range {
  return [section.number("minimum"), section.number("maximum", 1000)];
}

function anglesOf(section: PanelSection): Range {
  return [section.number("initialangle", -120), section.number("lastangle", 120)];
}

/** A handle need not be in sight, and nor need what never moves. */
function sightOf(outline: Rectangle, reading: string, control?: string): FlatLayer["sight"] {
  return { ...outline, need: !control && constantOf(reading) === undefined ? "gauge" : "lamp" };
}

interface PlacedPicture extends FlatLayer {
  readonly width: number;
  readonly height: number;
  readonly coverage: Coverage;
}

export function pictureOf(section: PanelSection, context: PanelContext): PlacedPicture | undefined {
  const day = panelPicture(section, "daytimeimage", context);
  return day && {
    element: "picture",
    at: section.point("location"),
    depth: section.number("layer"),
    attributes: { src: day.src, night: panelPicture(section, "nighttimeimage", context)?.src },
    width: day.width,
    height: day.height,
    coverage: day.coverage,
  };
}

function extended(layer: FlatLayer, attributes: Attributes, sight?: FlatLayer["sight"]): FlatLayer {
  return { ...layer, attributes: { ...layer.attributes, ...attributes }, sight };
}

function pilotLamp(section: PanelSection, context: PanelContext): FlatLayer[] {
  const state = functionValue(section, context);
  const show = state ? `round(${state}) = 0` : `${bracketed(subjectValue(section, context))} = 1`;
  const picture = pictureOf(section, context);
  if (!picture) return [];
  const isPartOfCab = !state && subjectOf(section) === "true";
  const outline = rectangleAt(picture.at, picture.width, picture.height);
  return [
    extended(
      picture,
      { show: constantOf(show) === 1 ? undefined : simplified(show) },
      isPartOfCab ? undefined : { ...outline, need: "lamp" },
    ),
  ];
}

function springOf(section: PanelSection): Attributes {
  const frequency = Math.abs(section.number("naturalfreq"));
  if (frequency === 0 || !section.text("dampingratio")) return {};
  return {
    smooth: Math.min(LONGEST_SMOOTH_S, 1 / frequency).toFixed(4),
    damping: clamp(Math.abs(section.number("dampingratio")), 0.01, 100),
  };
}

function needleTurn(section: PanelSection, context: PanelContext): string {
  const divisor = CLOCK_DIVISORS.get(subjectOf(section));
  const clock = divisor &&
    (section.isTrue("smoothed") ? `TIME / ${divisor}` : `floor(TIME / ${divisor})`);
  const turn = functionAngle(section, context) ??
    scaled(clock || subjectValue(section, context), valuesOf(section), anglesOf(section));
  return section.isTrue("backstop") ? between(turn, ...anglesOf(section)) : turn;
}

function needle(section: PanelSection, context: PanelContext): FlatLayer[] {
  const turn = needleTurn(section, context);
  const picture = pictureOf(section, context);
  if (!picture) return [];
  const [pivotX, pivotY] = section.point("origin", [picture.width / 2, picture.height / 2]);
  const scale = (pivotY && section.number("radius") / pivotY) || 1;
  const radius = Math.abs(scale * pivotY);
  const halfTurnDeg = scale < 0 ? 180 : 0;
  const colour = section.colour("color");
  const control = controlOf(section, context);
  const layer = extended(picture, {
    "pivot-x": pivotX,
    "pivot-y": pivotY,
    "scale": figure(clamp(Math.abs(scale), 0.0001, 1000)),
    "tint": colour?.some((part) => part < 255) ? hexOf(colour) : undefined,
    "turn": halfTurnDeg ? simplified(`${turn} + ${halfTurnDeg}`) : turn,
    ...springOf(section),
  });
  if (constantOf(turn) !== undefined) return [layer];
  if (!control || radius < 1) {
    // One that swings from far off the panel is a wiper or a sliding pointer, and has no dial.
    const hasDial = radius < 300 && section.number("layer") >= 0;
    return [{
      ...layer,
      sight: hasDial ? sightOf(squareAround(layer.at, radius), turn) : undefined,
    }];
  }
  const [first, last] = anglesOf(section);
  const midwayRad = ((first + last) / 2 + halfTurnDeg) * RADIANS_PER_DEGREE;
  const grip: Point = [
    layer.at[0] + 0.7 * radius * Math.sin(midwayRad),
    layer.at[1] - 0.7 * radius * Math.cos(midwayRad),
  ];
  return [layer, areaOf(control, squareAround(grip, 0.3 * radius))];
}

function digitalNumber(section: PanelSection, context: PanelContext): FlatLayer[] {
  const frame = functionValue(section, context) ?? subjectValue(section, context);
  const picture = pictureOf(section, context);
  if (!picture) return [];
  const height = Math.trunc(section.number("interval"));
  const outline = rectangleAt(picture.at, picture.width, height);
  const control = controlOf(section, context);
  const layer = extended(picture, { height, frame }, sightOf(outline, frame, control));
  return control ? [layer, ...handleArea(control, outline)] : [layer];
}

/** It covers a ring of lights, from the reading to the last angle. */
function digitalGauge(section: PanelSection, context: PanelContext): FlatLayer[] {
  const [first, last] = anglesOf(section);
  const step = Math.abs(section.number("step"));
  const stepped = (value: string): string =>
    step ? `floor(${bracketed(value)} / ${figure(step)}) * ${figure(step)}` : value;
  const fromBelow = functionAngle(section, context);
  const angle = fromBelow
    ? `${fromBelow} - 180`
    : scaled(stepped(subjectValue(section, context)), valuesOf(section), [first, last]);
  const reading = between(angle, first, last);
  const at = section.point("location");
  const radius = Math.abs(section.number("radius"));
  return [{
    element: "sector",
    at,
    depth: section.number("layer"),
    attributes: {
      radius,
      colour: hexOf(section.colour("color") ?? [255, 255, 255]),
      from: first <= last ? reading : figure(last),
      to: first <= last ? figure(last) : reading,
    },
    sight: sightOf(squareAround(at, radius), reading),
  }];
}

/** OpenBVE moves where the picture is read from, so the picture itself goes the other way. */
function linearGauge(section: PanelSection, context: PanelContext): FlatLayer[] {
  const picture = pictureOf(section, context);
  if (!picture) return [];
  const values: Range = [section.number("minimum"), section.number("maximum")];
  const travel = 1 - section.number("width") / picture.width;
  const share = functionValue(section, context) ??
    between(scaled(subjectValue(section, context), values, [0, travel]), 0, travel);
  const [across, down] = section.point("direction", [1, 0]);
  const shift = (px: number): string | undefined =>
    px === 0 ? undefined : scaled(share, [0, 1], [0, -px]);
  return [
    extended(
      picture,
      { "shift-x": shift(across * picture.width), "shift-y": shift(down * picture.height) },
      sightOf(rectangleAt(picture.at, picture.width, picture.height), share),
    ),
  ];
}

function timetable({ place }: PanelSection, { conversion }: PanelContext): FlatLayer[] {
  conversion.report.approximated(msg("A panel's timetable, for which the game's stands in"), place);
  return [];
}

function touch(section: PanelSection, { driver, conversion }: PanelContext): FlatLayer[] {
  const control = controlTouched(section, driver, conversion.report);
  const outline = rectangleAt(section.point("location"), ...section.point("size"));
  return control ? [{ ...areaOf(control, outline), sight: { ...outline, need: "lamp" } }] : [];
}

export const PANEL2_ELEMENTS: Readonly<Record<string, ElementConverter>> = {
  pilotlamp: pilotLamp,
  needle,
  digitalnumber: digitalNumber,
  digitalgauge: digitalGauge,
  lineargauge: linearGauge,
  timetable,
  touch,
};
