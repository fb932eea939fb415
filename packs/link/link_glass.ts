import { IDENTITY, RADIANS_PER_DEGREE, translation } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { type Wiper, WIPER_LAG_S } from "../world/glass.ts";
import type { Material } from "../world/material.ts";
import { type Model, modelOf, type ShapePart } from "../world/model.ts";
import { checkedExpression } from "./checked_expression.ts";
import { transformOf } from "./transform_of.ts";

function wiperOf(written: Element<"wiper">, problems: Problems): Wiper {
  const { x, y, inner, outer, from, to } = written;
  const sweepRad = Math.abs(to - from);
  if (!written.broken && inner >= outer) {
    problems.error(written, msg("A wiper's `inner` must be less than its `outer`"), "inner");
  }
  if (!written.broken && (sweepRad === 0 || sweepRad >= 2 * Math.PI)) {
    problems.error(written, msg("A wiper must swing by more than 0°, and by less than 360°"), "to");
  }
  const travel = checkedExpression(written.travel, written, "travel", problems);
  return { pivot: [x, y], innerM: inner, outerM: outer, fromRad: from, toRad: to, travel };
}

/** The part that swings a wiper's shapes. */
function armOf({ pivot: [x, y], fromRad, toRad, travel }: Wiper, shapes: Model): Model {
  const degrees = (angleRad: number): string => (angleRad / RADIANS_PER_DEGREE).toFixed(3);
  const roll = `${degrees(fromRad)} + (${degrees(toRad - fromRad)}) * (${travel})`;
  return { ...shapes, transform: translation([x, y, 0]), live: { roll, smoothS: WIPER_LAG_S } };
}

/** `arms` has the shapes of each of its wipers. */
export function linkGlass(
  written: Element<"glass">,
  material: Material | undefined,
  arms: readonly Model[],
  problems: Problems,
): Model {
  const size = { widthM: written.size.x, heightM: written.size.y };
  const wipers = written.wipers.map((wiper) => wiperOf(wiper, problems));
  const pane: ShapePart = {
    kind: "shape",
    shape: { kind: "panel", ...size },
    transform: IDENTITY,
    material,
  };
  const parts = [
    ...material ? [pane] : [],
    ...wipers.map((wiper, order) => armOf(wiper, arms[order]!)),
  ];
  return {
    ...modelOf(parts, { transform: transformOf(written) }),
    glass: { ...size, dirt: written.dirt, wipers },
  };
}
