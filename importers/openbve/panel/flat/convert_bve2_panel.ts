import { clamp, type Point, RADIANS_PER_DEGREE } from "../../../../geometry/mod.ts";
import { MessageError, msg } from "../../../../packs/mod.ts";
import { tag } from "../../../writing/xml.ts";
import type { PanelContext } from "../source/panel_context.ts";
import { PanelSection } from "../source/panel_section.ts";
import {
  BVE2_ELEMENTS,
  NEEDLE_RADIUS_PX,
  NEEDLE_SHAPES,
  type NeedleShape,
} from "./bve2_elements.ts";
import { convertEach } from "./convert_each.ts";
import { type FlatLayer, rectangleAt } from "./flat_layer.ts";
import { panelPicture } from "./panel_picture.ts";
import { requireWindow } from "./require_window.ts";
import { FOCAL_SHARE, writePanel } from "./write_panel.ts";

/** The screen of BVE 2, at whose foot the picture stands. */
const WIDTH_PX = 480;
const HEIGHT_PX = 440;
const USUAL_PICTURE_HEIGHT_PX = 200;
const USUAL_PITCH_RAD = -11 * RADIANS_PER_DEGREE;

function needleSvg(shape: NeedleShape): string {
  const side = 2 * NEEDLE_RADIUS_PX;
  const viewBox = `${-NEEDLE_RADIUS_PX} ${-NEEDLE_RADIUS_PX} ${side} ${side}`;
  return tag("svg", { xmlns: "http://www.w3.org/2000/svg", width: side, height: side, viewBox }, [
    tag("path", { d: NEEDLE_SHAPES[shape], fill: "#fff" }),
  ]);
}

/** From the screen's middle. OpenBVE takes `Yaw` and `Pitch` as slopes, though its manual has degrees. */
function aheadOffset(view: PanelSection | undefined): Point {
  const focalPx = FOCAL_SHARE * WIDTH_PX;
  const slopeOf = (key: string): number => clamp(view?.number(key) ?? 0, -1, 1);
  return [
    -focalPx * slopeOf("yaw"),
    focalPx * Math.tan(Math.atan(slopeOf("pitch")) + USUAL_PITCH_RAD),
  ];
}

/** Our `<panel>` for the sections of a `panel.cfg`. Throws a `MessageError` if they make none. */
export function convertBve2Panel(
  sections: readonly PanelSection[],
  file: string,
  context: PanelContext,
): string {
  const { output, prefix } = context.conversion;
  const main = sections.find(({ name }) => name === "panel") ?? new PanelSection("panel", { file });
  const usual = new PanelSection(main.name, main.place);
  usual.values.set("background", "panel.bmp");
  const background = panelPicture(main, "background", context) ??
    panelPicture(usual, "background", context);
  const needles = new Map<string, NeedleShape>();
  const needleSrc = (shape: NeedleShape): string => {
    const src = `${prefix}/pictures/needles/${shape}.svg`;
    needles.set(src, shape);
    return src;
  };
  const elements = sections.filter(({ name }) => name !== "panel" && name !== "view");
  const layers: FlatLayer[] = convertEach(elements, BVE2_ELEMENTS, { ...context, needleSrc });
  if (background) {
    layers.push({ element: "picture", at: [0, 0], depth: 0, attributes: { src: background.src } });
  }
  if (layers.length === 0) throw new MessageError(msg("it has no picture that can be read"));
  for (const [src, shape] of needles) output.write(src, needleSvg(shape));

  const top = (background?.height ?? USUAL_PICTURE_HEIGHT_PX) - HEIGHT_PX;
  const [right, down] = aheadOffset(sections.find(({ name }) => name === "view"));
  const ahead: Point = [WIDTH_PX / 2 + right, top + HEIGHT_PX / 2 + down];
  requireWindow(background, ahead);
  return writePanel({
    bounds: rectangleAt([0, top], Math.max(WIDTH_PX, background?.width ?? 0), HEIGHT_PX),
    resolution: WIDTH_PX,
    middleX: WIDTH_PX / 2,
    ahead,
  }, layers);
}
