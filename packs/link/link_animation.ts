import type { Problems } from "../diagnostics/problems.ts";
import { compileExpression } from "../expression/expression.ts";
import { compileTemplate } from "../expression/template.ts";
import { checkName, variableFault } from "../expression/check_variables.ts";
import type { Colour } from "../schema/declare.ts";
import type { Element } from "../schema/schema.ts";
import {
  ANIMATION_CHANNELS,
  type PanelContent,
  type PartAnimation,
  type PartState,
} from "../world/part_animation.ts";
import { controlName } from "../world/controls.ts";
import { paint } from "../world/material.ts";
import type { ShapePart } from "../world/model.ts";
import { checkedExpression, checkVariables } from "./checked_expression.ts";
import { colourOf } from "./link_material.ts";
import { transformOf } from "./transform_of.ts";

const LIGHT_BOARD = 0.6;
const DARK_GLASS = paint([0.03, 0.035, 0.04], 0.3);

function partStateOf(written: Element<"partState">, problems: Problems): PartState {
  const { value, every } = written;
  const name = written.name.toUpperCase();
  const fault = variableFault(name);
  if (fault) problems.error(written, fault, "name");
  const variables = compileExpression(value).variables.filter(({ name }) => name !== "ELAPSED");
  checkVariables({ variables }, written, "value", problems);
  return { name, value, everyS: every };
}

export function partAnimationOf(written: Element<"part">, problems: Problems): PartAnimation {
  const channels = ANIMATION_CHANNELS.flatMap((channel) => {
    const text = written[channel];
    return text === undefined
      ? []
      : [[channel, checkedExpression(text, written, channel, problems)]];
  });
  const control = written.control && controlName(written.control);
  if (control) checkName({ kind: "control", name: control }, written, "control", problems);
  const { smooth, damping } = written;
  const states = written.states.map((state) => partStateOf(state, problems));
  return { ...Object.fromEntries(channels), smoothS: smooth, damping, states, control };
}

/** Black on a light colour, and white on a dark one. */
function inkOn([red, green, blue]: Colour): Colour {
  return 0.3 * red + 0.59 * green + 0.11 * blue > LIGHT_BOARD ? [0, 0, 0] : [1, 1, 1];
}

function faceOf(
  written: Element<"readout" | "screen" | "monitor">,
  problems: Problems,
  paint: Colour | undefined,
): PanelContent {
  if (written.element === "monitor") return { kind: "monitor" };
  if (written.element === "screen") return { kind: "screen", file: written.src.file };
  const { text, ink, board } = written;
  checkVariables(compileTemplate(text), written, "text", problems);
  return {
    kind: "readout",
    text,
    ink: ink ? colourOf(ink) : paint ? inkOn(paint) : [1, 0.7, 0.15],
    board: board ? colourOf(board) : paint ?? DARK_GLASS.diffuse.value,
  };
}

export function linkPanel(
  written: Element<"readout" | "screen" | "monitor">,
  problems: Problems,
  paint?: Colour,
): ShapePart {
  return {
    kind: "shape",
    shape: { kind: "panel", widthM: written.size.x, heightM: written.size.y },
    transform: transformOf(written),
    material: DARK_GLASS,
    face: faceOf(written, problems, paint),
  };
}
