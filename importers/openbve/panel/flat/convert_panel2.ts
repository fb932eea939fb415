import { clamp, type Point } from "../../../../geometry/mod.ts";
import { MessageError, msg } from "../../../../packs/mod.ts";
import type { PanelContext } from "../source/panel_context.ts";
import type { PanelSection } from "../source/panel_section.ts";
import { convertEach } from "./convert_each.ts";
import type { FlatLayer, Rectangle } from "./flat_layer.ts";
import { PANEL2_ELEMENTS, pictureOf } from "./panel2_elements.ts";
import { requireWindow } from "./require_window.ts";
import { windscreenDrops } from "./windscreen_drops.ts";
import { writePanel } from "./write_panel.ts";

const USUAL_PX = 1024;
const LEAST_PX = 100;
const MOST_PX = 20_000;

function within(px: number): number {
  return clamp(px, -MOST_PX, MOST_PX);
}

function boundsOf(main: PanelSection): Rectangle {
  const left = within(main.number("left"));
  const top = within(main.number("top"));
  const right = Math.max(left + LEAST_PX, within(main.number("right", USUAL_PX)));
  const bottom = Math.max(top + LEAST_PX, within(main.number("bottom", USUAL_PX)));
  return { left, top, right, bottom };
}

/**
 * Many a panel has a sheet of its plug-in's keys beside the cab, which a wide window would bring into
 * sight. So it ends where its main picture, its first view and the lamps in front of those have
 * all ended.
 */
function withoutNotes(
  bounds: Rectangle,
  cabRight: number,
  layers: readonly FlatLayer[],
): Rectangle {
  // A lamp's picture is often padded on its right, to a power of two.
  const lampRights = layers.flatMap(({ sight, depth }) => {
    if (!sight || depth < 0) return [];
    return sight.need === "gauge" ? sight.right : (sight.left + sight.right) / 2;
  });
  const right = Math.max(cabRight, ...lampRights);
  return { ...bounds, right: clamp(right, bounds.left + LEAST_PX, bounds.right) };
}

/** Our `<panel>` for the elements of a `panel2.cfg` or a flat `panel.xml`. Throws a `MessageError` if they make none. */
export function convertPanel2(sections: readonly PanelSection[], context: PanelContext): string {
  const main = sections.find(({ name }) => name === "this");
  if (!main) throw new MessageError(msg("it has no [This]"));
  const written = boundsOf(main);
  const resolution = clamp(main.number("resolution", USUAL_PX), LEAST_PX, MOST_PX);
  const [middleX] = main.point("center");
  const [aheadX, aheadY] = main.point("origin", [0, USUAL_PX / 2]);
  const background = pictureOf(main, context);
  requireWindow(background, [aheadX, aheadY]);
  const layers = [
    ...background ? [{ ...background, at: [0, 0] as Point, depth: 0 }] : [],
    ...convertEach(sections.filter(({ name }) => name !== "this"), {
      ...PANEL2_ELEMENTS,
      windscreen: (section) => windscreenDrops(section, written, context),
    }, context),
  ];
  if (layers.length === 0) throw new MessageError(msg("it has no picture that can be read"));

  // A first view that overhangs the main picture by a few pixels does so by mistake.
  const viewRight = Math.max(resolution, middleX + 0.48 * resolution);
  const bounds = withoutNotes(written, Math.max(background?.width ?? Infinity, viewRight), layers);
  if (bounds.right < written.right) {
    const what = msg("The far right of a panel, where it has no instrument");
    context.conversion.report.leftOut(what, main.place);
  }
  const shown = layers.filter(({ attributes }) => attributes.show !== "0");
  const ahead: Point = [within(aheadX), within(aheadY)];
  return writePanel({ bounds, resolution, middleX, ahead }, shown);
}
