import { cos, sin } from "../../geometry/mod.ts";
import type { Problems, SourceLocation } from "../diagnostics/problems.ts";
import { checkName } from "../expression/check_variables.ts";
import { xmlName } from "../schema/declare.ts";
import type { Element } from "../schema/schema.ts";
import type {
  CabPanel,
  PanelArea,
  PanelPicture,
  PanelRectangle,
  PanelSector,
} from "../world/cab_panel.ts";
import { controlName } from "../world/controls.ts";
import { checkedExpression } from "./checked_expression.ts";

function expressionsOf<Name extends string, Written extends Record<Name, string | undefined>>(
  written: Written & SourceLocation,
  names: readonly Name[],
  problems: Problems,
): Pick<Written, Name> {
  return Object.fromEntries(names.map((name) => {
    const text: string | undefined = written[name];
    return [name, text && checkedExpression(text, written, xmlName(name), problems)];
  })) as Pick<Written, Name>;
}

function rectangleOf({ x, y, width, height }: Element<"panelView" | "panelArea">): PanelRectangle {
  return { corner: [x, y], size: [width, height] };
}

/** Nothing if its file could not be found. */
function pictureOf(written: Element<"panelPicture">, problems: Problems): PanelPicture[] {
  const live = expressionsOf(written, ["show", "turn", "frame", "shiftX", "shiftY"], problems);
  return written.src.file === undefined ? [] : [{
    ...live,
    kind: "picture",
    file: written.src.file,
    nightFile: written.night?.file,
    at: [written.x, written.y],
    pivot: [written.pivotX, written.pivotY],
    scale: written.scale,
    tint: written.tint,
    frameWidth: written.width,
    frameHeight: written.height,
    smoothS: written.smooth,
    damping: written.damping,
  }];
}

function sectorOf(written: Element<"panelSector">, problems: Problems): PanelSector {
  return {
    ...expressionsOf(written, ["show", "from", "to"], problems),
    kind: "sector",
    at: [written.x, written.y],
    radius: written.radius,
    colour: written.colour,
  };
}

function areaOf(written: Element<"panelArea">, problems: Problems): PanelArea {
  const control = controlName(written.control);
  checkName({ kind: "control", name: control }, written, "control", problems);
  return { ...rectangleOf(written), ...expressionsOf(written, ["show"], problems), control };
}

export function linkCabPanel(written: Element<"panel">, problems: Problems): CabPanel {
  const { width, height, ahead, view } = written;
  return {
    size: [width, height],
    focalPx: ((width / 2) * cos(written.fov / 2)) / sin(written.fov / 2),
    ahead: ahead ? [ahead.x, ahead.y] : [width / 2, height / 2],
    view: view ? rectangleOf(view) : { corner: [0, 0], size: [width, height] },
    light: checkedExpression(written.light, written, "light", problems),
    layers: written.layers.flatMap((layer): CabPanel["layers"] =>
      "src" in layer ? pictureOf(layer, problems) : [sectorOf(layer, problems)]
    ),
    areas: written.areas.map((area) => areaOf(area, problems)),
  };
}
