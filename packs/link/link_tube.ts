import { distance, type Shape } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";

const SAME_POINT_M = 1e-5;

export function linkTube(written: Element<"tube">, problems: Problems): Shape | undefined {
  if (written.broken) return undefined;
  const corners = written.points
    .map(({ x, y, z, rounding }) => ({ point: [x, y, z] as const, roundingM: rounding }))
    .filter(({ point }, index, all) =>
      index === 0 || distance(point, all[index - 1]!.point) > SAME_POINT_M
    );
  return corners.length > 1
    ? { kind: "tube", corners, radiusM: written.radius, sides: written.sides }
    : problems.error(
      written,
      msg("A <tube> needs two different points, and these are all at one place"),
    );
}
