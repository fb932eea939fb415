import { clamp } from "../../../../geometry/mod.ts";
import type { PanelContext } from "../source/panel_context.ts";
import { PanelSection } from "../source/panel_section.ts";
import type { FlatLayer, Rectangle } from "./flat_layer.ts";
import { figure } from "./formulas.ts";
import { panelPicture } from "./panel_picture.ts";

const MOST_DROPS = 200;
const DROP_PX = 16;
const DROP = `<svg xmlns="http://www.w3.org/2000/svg" width="${DROP_PX}" height="${DROP_PX}">
  <ellipse cx="8" cy="8.5" rx="4" ry="5" fill="#cde" fill-opacity="0.2" stroke="#123" stroke-opacity="0.25"/>
  <circle cx="7" cy="10.5" r="1.2" fill="#fff" fill-opacity="0.6"/>
</svg>
`;
/** Multiples of these spread evenly between 0 and 1, and not in step with each other. */
const GOLDEN_STEP = 0.618034;
const SILVER_STEP = 0.414214;
/** Each drop comes at its own moment of this cycle, and has gone at its end. */
const CYCLE_S = 10;
const WIPED_CYCLE_S = 2;

/** A `[Windscreen]`: drops that gather in the rain, and that the wiper keeps few. */
export function windscreenDrops(
  section: PanelSection,
  bounds: Rectangle,
  context: PanelContext,
): FlatLayer[] {
  const { output, prefix } = context.conversion;
  const [left, top] = section.point("topleft", [bounds.left, bounds.top]);
  const [right, bottom] = section.point("bottomright", [bounds.right, bounds.bottom]);
  const count = clamp(Math.trunc(section.number("numberofdrops", 16)), 0, MOST_DROPS);
  const sizePx = clamp(section.number("dropsize", DROP_PX), 1, 200);
  const pictures = (section.text("daytimedrops") ?? "").split(",").slice(0, MOST_DROPS).flatMap(
    (written) => {
      const one = new PanelSection(section.name, section.place);
      one.values.set("file", written.trim());
      return panelPicture(one, "file", context) ?? [];
    },
  );
  const plain = { src: `${prefix}/pictures/rain/drop.svg`, width: DROP_PX };
  if (pictures.length === 0) output.write(plain.src, DROP);

  return Array.from({ length: count }, (_, index) => {
    const { src, width } = pictures[index % pictures.length] ?? plain;
    const phase = figure(Math.round(100 * ((index * SILVER_STEP) % 1)) / 100);
    const gathered = `(TIME / ${CYCLE_S} + ${phase}) % 1 > 0.1`;
    const wiped = `(TIME * WIPER / ${WIPED_CYCLE_S}) % 1 > 0.5 + ${phase}`;
    return {
      element: "picture",
      at: [
        left + ((right - left) * index) / count,
        top + (bottom - top) * ((index * GOLDEN_STEP) % 1),
      ],
      depth: section.number("layer"),
      attributes: {
        src,
        scale: figure(sizePx / width),
        show: `(RAIN | SNOW) & !TUNNEL & if(WIPER, ${wiped}, ${gathered})`,
      },
    };
  });
}
